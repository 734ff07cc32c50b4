"""The rules once more, for `obeys` and the exact solver. They check the ladder, so they share no code with it."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate

from noguess.engine.exact.propagators import each_line_once
from noguess.engine.exact.rules import FullGrid, is_latin
from noguess.engine.model.propagator import Domains, Propagator

#: By side, as in the JSON.
Clues = Mapping[str, Sequence[int]]


def obeys(clues: Clues, grid: FullGrid) -> bool:
    cols = list(zip(*grid, strict=True))
    views = {"left": grid, "right": [row[::-1] for row in grid], "top": cols, "bottom": [col[::-1] for col in cols]}
    return is_latin(grid) and all(
        clue in (0, len(set(accumulate(line, max))))
        for side, lines in views.items()
        for clue, line in zip(clues[side], lines, strict=True)
    )


def propagators(clues: Clues) -> list[Propagator]:
    lines = each_line_once(len(clues["top"]))
    ends = zip(lines, [*clues["left"], *clues["top"]], [*clues["right"], *clues["bottom"]], strict=True)
    return [*(Visibility(line.cells, first, last) for line, first, last in ends if first or last), *lines]


@cache
def _orders(size: int, first: int | None, last: int | None) -> tuple[int, list[dict[int, int]]]:
    """How many orders show so many towers from each end (None for any number), and which of them have each height.

    The orders are numbered. For each position, a height's bit in a domain maps to a bit for each order that has it
    there. Take away the tower of height 1, which hides none and is seen only at an end, and a shorter line is left.
    """
    if size == 1:
        return (1, [{1: 1}]) if {first, last} <= {1, None} else (0, [])
    count, having = 0, [dict[int, int]() for _ in range(size)]
    for shortest in range(size):
        shorter_count, shorter = _orders(
            size - 1, first and first - (shortest == 0), last and last - (shortest == size - 1)
        )
        if shorter_count:
            having[shortest][1] = (2**shorter_count - 1) << count
            for here, there in zip(having[:shortest] + having[shortest + 1 :], shorter, strict=True):
                for height, orders in there.items():
                    here[2 * height] = here.get(2 * height, 0) | orders << count
            count += shorter_count
    return count, having


class Visibility:
    """Keeps the heights that some order of the line uses."""

    def __init__(self, cells: Sequence[int], first: int, last: int) -> None:
        self.cells = cells
        count, having = _orders(len(cells), first or None, last or None)
        self._all = (1 << count) - 1
        self._by_cell = [(cell, list(heights.items())) for cell, heights in zip(cells, having, strict=True)]

    def narrow(self, domains: Domains) -> Sequence[int] | None:
        barred = 0
        for cell, heights in self._by_cell:
            domain = domains[cell]
            for height, orders in heights:
                if not domain & height:
                    barred |= orders
        fitting = self._all ^ barred
        if not fitting:
            return None
        changed = []
        for cell, heights in self._by_cell:
            domain = domains[cell]
            if domain & (domain - 1):
                used = sum([height for height, orders in heights if domain & height and orders & fitting])
                if used != domain:
                    domains[cell] = used
                    changed.append(cell)
        return changed
