"""The list of commands, and what a failed one says."""

from collections.abc import Sequence
from functools import partial
from importlib import import_module

import noguess
from noguess.cli.output import complain
from noguess.cli.parser import Parser
from noguess.engine.model.errors import GaveUp, PuzzleError

#: Each command's module and summary. Only the module of the one that runs is imported, for its `set_up_NAME`.
_COMMANDS = {
    "generate": ("generating", "make puzzles of exactly the tier asked for"),
    "daily": ("generating", "make the day's puzzles"),
    "solve": ("answering", "find the solution, and say whether it is the only one"),
    "grade": ("answering", "give the tier, the effort and every step of the solve"),
    "hint": ("answering", "explain the next digit, from the player's entries and notes"),
    "why": ("answering", "give the shortest argument against one value in one cell"),
    "convert": ("answering", "write the same puzzle in another format"),
    "print": ("printing", "make a PDF booklet with solutions, or a folder of SVGs"),
    "book": ("books", "make a finished book from a recipe"),
    "stats": ("stats", "measure the tiers and the generators"),
    "survey": ("surveying", "measure the tiers that a kind reaches, and write its examples"),
    "site": ("hosting", "write the static site to a folder"),
    "serve": ("hosting", "build the site and serve it on localhost"),
}


def run(arguments: Sequence[str] | None) -> int:
    try:
        options = _parser().parse_args(arguments)
        status: int = options.run(options)
    except BrokenPipeError:
        raise
    except (PuzzleError, GaveUp, OSError) as error:
        return complain(error)
    return status


def _parser() -> Parser:
    parser = Parser(
        prog="noguess",
        description="Make, solve, explain and print logic puzzles that never need a guess.",
        epilog="Exit status: 0 when every input got an answer, 1 when a search gave up, 2 for bad input or flags.",
    )
    parser.add_argument("--version", action="version", version=f"noguess {noguess.__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, (module, summary) in _COMMANDS.items():
        description = f"{summary[0].upper()}{summary[1:]}."
        subparsers.add_parser(name, help=summary, description=description, add_flags=partial(_set_up, module, name))
    return parser


def _set_up(module: str, name: str, parser: Parser) -> None:
    getattr(import_module(f"noguess.cli.{module}"), f"set_up_{name}")(parser)
