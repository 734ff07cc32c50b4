"""Leaves out the solutions that stand among the puzzles of an input."""

import re
from collections.abc import Iterable, Iterator

from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.puzzle import Puzzle

Reading = Puzzle | PuzzleError

_CAPTION = re.compile(r"\b(?:solution|answer|solved|soluci[oó]n)|lösung|解答|答え", re.IGNORECASE)


def is_solution(grid: Reading, puzzles: Iterable[Reading | None]) -> bool:
    """Whether a grid is only one of these puzzles, filled in."""
    return isinstance(grid, Puzzle) and any(
        isinstance(each, Puzzle)
        and (each.kind, each.rows, each.cols) == (grid.kind, grid.rows, grid.cols)
        and each.givens != grid.givens
        and each.is_solved_by(grid.givens)
        for each in puzzles
    )


def is_filled(reading: Reading) -> bool:
    return isinstance(reading, Puzzle) and reading.obeys(reading.givens)


def is_captioned(reading: Reading) -> bool:
    """Whether it is a filled grid that is called a solution, perhaps of a puzzle that is not there."""
    return isinstance(reading, Puzzle) and bool(_CAPTION.search(reading.aside or "")) and is_filled(reading)


def without_captioned(readings: Iterable[Reading]) -> Iterator[Reading]:
    """Without the captioned solutions, unless the input holds nothing else."""
    solutions: list[Reading] = []
    has_others = False
    for reading in readings:
        if not is_captioned(reading):
            has_others = True
            yield reading
        elif not has_others:
            solutions.append(reading)
    if not has_others:
        yield from solutions
