"""The rules of Futoshiki."""

from collections.abc import Sequence
from dataclasses import dataclass

from noguess.engine.kind import Size
from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.geometry import Json, Spot, as_lists
from noguess.engine.model.latin import LatinPuzzle
from noguess.engine.model.propagator import Propagator
from noguess.engine.model.puzzle import Mark, Values, folded
from noguess.engine.model.ticks import Tick
from noguess.engine.model.validation import empty_grid, items, shown, whole_number
from noguess.kinds.futoshiki import checks
from noguess.kinds.futoshiki.board import SignBoard
from noguess.kinds.futoshiki.signs import Sign, every_sign, sign_sets


@dataclass(frozen=True, kw_only=True)
class Futoshiki(LatinPuzzle):
    kind = "futoshiki"

    marks: tuple[Sign, ...] = ()

    def features(self) -> Json:
        return {"less": as_lists(self.marks)}

    def obeys(self, grid: Sequence[Sequence[int]]) -> bool:
        return checks.obeys(self.marks, grid)

    def propagators(self) -> list[Propagator]:
        return checks.propagators(self.marks, self.rows)

    def board(self, marks: Sequence[Sign], tick: Tick) -> SignBoard:
        return SignBoard(self.rows, sign_sets(self.rows), 0, tick).adding(marks)[0]

    def marks_true_of(self, solution: Values) -> list[Mark]:
        grid = folded(solution, self.cols)
        return [x for x in every_sign(self.rows) if grid[x[0][0]][x[0][1]] < grid[x[1][0]][x[1][1]]]


def blank(size: int) -> Futoshiki:
    return Futoshiki(rows=size, cols=size, givens=empty_grid(size, size))


def read_features(data: Json, size: Size) -> Futoshiki:
    pairs = [] if data.get("less") is None else items(data["less"], '"less"')
    return blank(size[0]).with_clues({_sign(pair, f'sign {i + 1} of "less"', size[0]) for i, pair in enumerate(pairs)})


def _sign(pair: object, what: str, size: int) -> Sign:
    smaller, larger = (_spot(cell, f"a cell of {what}", size) for cell in items(pair, what, 2, "cells"))
    if abs(smaller[0] - larger[0]) + abs(smaller[1] - larger[1]) != 1:
        raise PuzzleError(
            f"{what} joins {list(smaller)} and {list(larger)}, which don't touch: it needs two neighbours"
        )
    return Sign(smaller, larger)


def _spot(cell: object, what: str, size: int) -> Spot:
    row, col = (whole_number(number, f"each half of {what}") for number in items(cell, what, 2, "numbers"))
    if not (0 <= row < size and 0 <= col < size):
        raise PuzzleError(
            f"{what} is [{shown(row)}, {shown(col)}], out of range: rows and columns go from 0 to {size - 1}"
        )
    return row, col
