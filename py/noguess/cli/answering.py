"""solve, grade, hint and convert: one answer for each puzzle of the input."""

import argparse
from collections.abc import Callable, Iterator
from functools import partial

from noguess import api
from noguess.cli import reports
from noguess.cli.arguments import Subparsers, add_input, add_parser, add_puzzle_format, add_timeout
from noguess.cli.inputs import read_input
from noguess.cli.output import Failure, emit, written
from noguess.cli.progress import with_progress
from noguess.engine.model.errors import GaveUp, PuzzleError
from noguess.engine.model.puzzle import Json, Puzzle
from noguess.formats import json_text

Question = Callable[[Puzzle, float], Json]
Report = Callable[[Puzzle, Json], str]
Answer = Callable[[Puzzle, argparse.Namespace], str]


def add_commands(subparsers: Subparsers) -> None:
    questions: list[tuple[str, str, Question, Report]] = [
        ("solve", "find the solution, and say whether it is the only one", api.solve_report, reports.solved),
        ("grade", "give the tier, the effort and every step of the solve", _grade, reports.graded),
        ("hint", "explain the next digit, from the player's entries and notes", _hint, reports.hinted),
    ]
    for name, summary, question, report in questions:
        parser = add_parser(subparsers, name, summary)
        add_input(parser)
        parser.add_argument("--format", choices=["text", "json"], default="text", help="(default: text)")
        add_timeout(parser)
        parser.set_defaults(run=partial(_run, partial(_ask, question, report)))

    parser = add_parser(subparsers, "convert", "write the same puzzle in another format")
    add_input(parser)
    add_puzzle_format(parser)
    add_timeout(parser)
    parser.set_defaults(run=partial(_run, written))


def _grade(puzzle: Puzzle, timeout: float) -> Json:
    return api.grade(puzzle, timeout=timeout).to_json()


def _hint(puzzle: Puzzle, timeout: float) -> Json:
    return api.hint(puzzle, timeout=timeout).to_json()


def _ask(question: Question, report: Report, puzzle: Puzzle, options: argparse.Namespace) -> str:
    result = question(puzzle, options.timeout)
    return json_text.write(result) if options.format == "json" else report(puzzle, result)


def _run(answer: Answer, options: argparse.Namespace) -> int:
    return emit(with_progress(_answers(answer, options), None, "puzzles"), options.format)


def _answers(answer: Answer, options: argparse.Namespace) -> Iterator[str | Failure]:
    for reading in read_input(options.input):
        try:
            yield answer(reading, options) if isinstance(reading, Puzzle) else reading
        except (PuzzleError, GaveUp) as failure:
            yield failure
