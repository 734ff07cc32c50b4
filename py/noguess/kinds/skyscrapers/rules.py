"""The rules of Skyscrapers."""

from collections.abc import Sequence
from dataclasses import dataclass

from noguess.engine.kind import Size
from noguess.engine.model.geometry import Json
from noguess.engine.model.latin import LatinPuzzle
from noguess.engine.model.propagator import Propagator
from noguess.engine.model.puzzle import Mark, Values
from noguess.engine.model.ticks import Tick
from noguess.engine.model.validation import empty_grid, items, number_between
from noguess.kinds.skyscrapers import checks
from noguess.kinds.skyscrapers.board import SkyBoard
from noguess.kinds.skyscrapers.clues import SIDES, EdgeClue, line_clues, view, visible


@dataclass(frozen=True, kw_only=True)
class Skyscrapers(LatinPuzzle):
    kind = "skyscrapers"

    marks: tuple[EdgeClue, ...] = ()

    def features(self) -> Json:
        sides = {side: [0] * self.rows for side in SIDES}
        for side, line, seen in self.marks:
            sides[side][line] = seen
        return sides

    def obeys(self, grid: Sequence[Sequence[int]]) -> bool:
        return checks.obeys(self.features(), grid)

    def propagators(self) -> list[Propagator]:
        return checks.propagators(self.features())

    def board(self, marks: Sequence[EdgeClue], tick: Tick) -> SkyBoard:
        return SkyBoard(self.rows, line_clues(self.rows, marks), tick)

    def marks_true_of(self, solution: Values) -> list[Mark]:
        return list(every_clue(self.rows, solution))


def every_clue(size: int, square: Values) -> list[EdgeClue]:
    return [
        EdgeClue(side, line, visible([square[cell] for cell in view(size, side, line)]))
        for side in SIDES
        for line in range(size)
    ]


def blank(size: int) -> Skyscrapers:
    return Skyscrapers(rows=size, cols=size, givens=empty_grid(size, size))


def read_features(data: Json, size: Size) -> Skyscrapers:
    n = size[0]
    clues = [
        EdgeClue(side, line, number_between(seen, 0, n, f'clue {line + 1} of "{side}"'))
        for side in SIDES
        if data.get(side) not in (None, [])
        for line, seen in enumerate(items(data[side], f'"{side}"', n, "clues"))
    ]
    return blank(n).with_clues(clue for clue in clues if clue.seen)
