"""The rules of Skyscrapers."""

from collections.abc import Sequence
from dataclasses import dataclass

from noguess.engine.exact.propagators import Domains, Propagator, all_different
from noguess.engine.kind import Size
from noguess.engine.model.geometry import Cell, Json
from noguess.engine.model.latin import LatinPuzzle, is_latin
from noguess.engine.model.puzzle import Mark, Values, flat
from noguess.engine.model.ticks import Tick
from noguess.engine.model.validation import empty_grid, items, number_between
from noguess.kinds.skyscrapers.board import SkyBoard
from noguess.kinds.skyscrapers.clues import SIDES, EdgeClue, line_clues, view, visible
from noguess.kinds.skyscrapers.tables import table


class Visibility:
    """Keeps the heights that some arrangement of the line uses."""

    def __init__(self, cells: Sequence[Cell], near: int, far: int) -> None:
        self.cells = cells
        total, having = table(len(cells), near, far)
        self._all = (1 << total) - 1
        self._by_position = [
            [(1 << i, mask) for i, mask in enumerate(masks) if mask] for masks in zip(*having, strict=True)
        ]

    def narrow(self, domains: Domains) -> Sequence[Cell] | None:
        barred = 0
        for cell, heights in zip(self.cells, self._by_position, strict=True):
            domain = domains[cell]
            for height, arrangements in heights:
                if not domain & height:
                    barred |= arrangements
        fitting = self._all ^ barred
        if not fitting:
            return None
        changed = []
        for cell, heights in zip(self.cells, self._by_position, strict=True):
            domain = domains[cell]
            if domain & (domain - 1):
                used = sum([height for height, arrangements in heights if domain & height and arrangements & fitting])
                if used != domain:
                    domains[cell] = used
                    changed.append(cell)
        return changed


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
        heights = flat(grid)
        return is_latin(grid) and all(
            visible(heights[cell] for cell in view(self.rows, side, line)) == seen for side, line, seen in self.marks
        )

    def propagators(self) -> list[Propagator]:
        lines = zip(self.geometry.houses, line_clues(self.rows, self.marks), strict=True)
        return [*(Visibility(line.cells, *ends) for line, ends in lines if any(ends)), *all_different(self.geometry)]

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
