"""Grids of pencil marks, as forums paste them and SudoCue saves them."""

from collections.abc import Iterator, Sequence

from noguess.engine.model.errors import refused
from noguess.engine.model.puzzle import Puzzle, flat, folded
from noguess.formats.aside import with_aside
from noguess.formats.heading import kind_named_by
from noguess.formats.json_text import to_puzzle
from noguess.formats.notation.lines import Line, LineError
from noguess.formats.notation.spellings import File
from noguess.formats.typed.sections import is_constraint_line
from noguess.kinds.sudoku import SUDOKU
from noguess.kinds.sudoku.formats.positions import CELLS, cells_in, digits_in, position, value_in
from noguess.kinds.sudoku.formats.typed import USUAL
from noguess.text.message import say

#: Fewer cells with several digits are more likely slips in a typed grid.
_FEWEST_NOTED = 4
#: Simple Sudoku copies the givens and the position along with the marks.
_MOST_PLAIN = 2


def _cells(text: str) -> list[str]:
    """A # starts a comment, unless it flags a cell."""
    return [] if text.startswith("#") and not text[1:2].isdigit() else cells_in(text)


def _grids(lines: Sequence[str]) -> Sequence[Sequence[str]]:
    cells = flat(map(_cells, lines))
    return () if len(cells) % CELLS else folded(cells, CELLS)


def _is_pencilled(grid: Sequence[str]) -> bool:
    """Numbers that label regions soon repeat a digit, and rows of a solution have all nine out of order."""
    groups = map(digits_in, grid)
    are_sets = all(x and len(set(x)) == len(x) and (len(x) < USUAL or x == sorted(x)) for x in groups)
    return are_sets and sum(not value_in(cell) for cell in grid) >= _FEWEST_NOTED


def _holds(text: str) -> bool:
    lines = text.split("\n")
    return any(map(_is_pencilled, _grids(lines))) and all(kind_named_by(line) in (None, SUDOKU) for line in lines)


def _read(lines: list[Line]) -> Iterator[Puzzle]:
    """A lone digit is a given, unless a u marks it as the user's, or the plain puzzle stands beside it and lacks it."""
    beside = [line for line in lines if not _cells(line.text)]
    if rule := next((line for line in beside if is_constraint_line(line.text)), None):
        raise LineError(say("constraints are not read beside pencil marks; give just the givens"), rule.number)
    grids = _grids([line.text for line in lines])
    plain = [[*map(value_in, grid)] for grid in grids if not _is_pencilled(grid)]
    if len(unsolved := [grid for grid in plain if 0 in grid]) > _MOST_PLAIN:
        raise refused("the text holds several puzzles; give one at a time")
    for grid in filter(_is_pencilled, grids):
        values = [*map(value_in, grid)]
        if any(digit not in (0, value) for each in unsolved for digit, value in zip(each, values, strict=True)):
            raise refused("the grid beside the pencil marks has other digits; give one puzzle at a time")
        lone = [0 if cell.startswith("u") else value for cell, value in zip(grid, values, strict=True)]
        givens = max(unsolved, key=lambda each: each.count(0), default=lone)
        notes = [[] if value_in(cell) else digits_in(cell) for cell in grid]
        yield with_aside(to_puzzle(position(givens, values, notes=notes)), beside)


PENCIL_MARKS = File(holds=_holds, read=_read)
