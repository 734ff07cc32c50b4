"""The list of commands, and what a failed one says."""

import argparse
import re
from collections.abc import Sequence
from typing import NoReturn

import noguess
from noguess.cli import answering, books, generating, hosting, printing, stats, surveying
from noguess.cli.output import complain
from noguess.engine.model.errors import GaveUp, PuzzleError


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # The message may quote an argument of any length.
        message = re.sub(r"(\S{60})\S{20,}", r"\1…", message)
        raise PuzzleError(f"{message} (see {self.prog} --help)")


def run(arguments: Sequence[str] | None) -> int:
    try:
        options = _parser().parse_args(arguments)
        status: int = options.run(options)
    except BrokenPipeError:
        raise
    except (PuzzleError, GaveUp, OSError) as error:
        return complain(error)
    return status


def _parser() -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = _Parser(
        prog="noguess",
        description="Make, solve, explain and print logic puzzles that never need a guess.",
        epilog="Exit status: 0 when every input got an answer, 1 when a search gave up, 2 for bad input or flags.",
    )
    parser.add_argument("--version", action="version", version=f"noguess {noguess.__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in (generating, answering, printing, books, stats, surveying, hosting):
        module.add_commands(subparsers)
    return parser
