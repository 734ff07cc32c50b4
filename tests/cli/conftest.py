import json
from typing import NamedTuple

import pytest

from noguess.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    errors: list[str]

    @property
    def results(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Runs a command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        out, errors = capsys.readouterr()
        return Ran(status, out, errors.splitlines())

    return run
