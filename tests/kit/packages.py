"""Kinds from outside the package: registered in this process, or installed for another."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import noguess
from noguess.kinds import KINDS

ROOT = Path(__file__).parents[2]


def register(monkeypatch, kind):
    monkeypatch.setitem(KINDS._all(), kind.name, kind)  # noqa: SLF001
    return kind


def install(folder):
    """Suguru by pip, and the tests' own kind as a bare module with an entry point."""
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-build-isolation", "--no-index"]
    subprocess.run([*pip, "--target", folder, ROOT / "docs" / "suguru"], check=True)
    shutil.copy(Path(__file__).with_name("cagedots.py"), folder)
    offer(folder, "cagedots", "cagedots:CAGEDOTS")
    return folder


def offer(folder, name, target):
    info = folder / f"{name}-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[noguess.kinds]\n{name} = {target}\n")
    (info / "RECORD").write_text(f"{target.partition(':')[0]}.py,,\n")


def run(folder, *arguments):
    """Python, with the packages in that folder installed."""
    path = os.pathsep.join(map(str, (Path(noguess.__file__).parents[1], folder)))
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": path}, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done
