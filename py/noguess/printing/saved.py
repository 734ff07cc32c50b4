"""The puzzles of a book, saved beside it as JSON Lines, so that any later release prints the same book.

Each line is a puzzle that every command reads. Its "book" key has what was printed of it, and what it was made for.
"""

import json
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.geometry import as_lists
from noguess.engine.model.puzzle import Puzzle
from noguess.kinds import from_json
from noguess.printing.problems import Idea, Problem

_FORMAT = 1


class Saved(NamedTuple):
    #: Such as "7 KIND 6 hard": the recipe's seed and the sort of board. Empty for one of the publisher's own.
    made_for: str
    problem: Problem


def saved_beside(pdf: Path) -> Path:
    return pdf.with_suffix(".puzzles.jsonl")


def read_saved(path: Path) -> list[Saved]:
    if not path.exists():
        return []
    try:
        return [_read(line) for line in path.read_text(encoding="utf-8-sig").split("\n") if line.strip()]
    except (ValueError, KeyError, TypeError) as error:
        cause = f" ({error})" if isinstance(error, PuzzleError) else ""
        raise PuzzleError(f"{path} is not a book's puzzles as noguess saves them{cause}: move it, or mend it") from None


def saved_text(saved: Iterable[Saved]) -> str:
    return "".join(json.dumps(_line(*each), ensure_ascii=False, separators=(",", ":")) + "\n" for each in saved)


def _line(made_for: str, problem: Problem) -> object:
    book = {"format": _FORMAT, "for": made_for, "tier": problem.tier, "effort": problem.effort}
    book |= {"idea": problem.idea._asdict(), "key": as_lists(problem.solved.entries)}
    return replace(problem.puzzle, title=problem.title or None).to_json() | {"book": book}


def _read(line: str) -> Saved:
    data = json.loads(line)
    book = data["book"]
    if book["format"] != _FORMAT:
        raise PuzzleError("it was saved by a newer version")
    puzzle, solved = from_json(data), from_json(data | {"title": None, "entries": book["key"]})
    _check_key(solved)
    idea = Idea(*(str(book["idea"][part]) for part in Idea._fields))
    problem = Problem(puzzle.bare(), solved, puzzle.title or "", str(book["tier"]), int(book["effort"]), idea)
    return Saved(str(book["for"]), problem)


def _check_key(solved: Puzzle) -> None:
    if not solved.is_solved_by(solved.entries or solved.givens):
        raise PuzzleError("an answer does not solve its puzzle")
