"""build.py, with its commands recorded and not run."""

import subprocess

import pytest

import build


def test_only_the_tests_need_playwright(tmp_path, monkeypatch):
    ran = []

    def run(command, **_):
        if any("playwright" in str(word) for word in command):
            raise subprocess.CalledProcessError(1, command)
        ran.append(command[2])

    monkeypatch.setattr(build, "VENV", tmp_path)
    monkeypatch.setattr(subprocess, "run", run)
    monkeypatch.setattr("sys.argv", ["build.py", "--serve"])
    build.main()
    assert ran[-2:] == ["pip", "noguess"]
    with pytest.raises(subprocess.CalledProcessError):
        build.install("test")
