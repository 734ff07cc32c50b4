"""Checks as propagators for the exact solver."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, combinations, pairwise
from operator import not_, or_, sub

from noguess.engine.exact import in_order
from noguess.engine.exact.houses import AllDifferent, NoRepeats, cells_by_region, each_line_once
from noguess.engine.exact.listed import MOST_LISTED, Listed
from noguess.engine.exact.predicates import Pair, Predicate
from noguess.engine.exact.sets import rivals_in, stretches
from noguess.engine.exact.totals import CellSet, adding_up, cell_set, implied_totals
from noguess.engine.model.propagator import Propagator
from noguess.rules.constraints.checks import AddsUp, Check, Differ, Holds, InOrder


def propagators_of(checks: Sequence[Check], side: int, regions: Sequence[int]) -> list[Propagator]:
    """The board's rows, columns and regions must be given to the solver too: these lean on them."""
    boxes, areas, in_houses = _houses(side, tuple(regions))
    apart = [check.cells for check in checks if isinstance(check, Differ)]
    rivals = [*map(or_, in_houses, rivals_in(apart, side * side))] if apart else in_houses
    totals = [(check.cells, check.total) for check in checks if isinstance(check, AddsUp) and not check.minus]
    implied = dict(implied_totals(totals, areas, side)) if totals else {}
    houses = [(cells, side * (side + 1) // 2) for cells in apart if len(cells) == side]
    implied |= dict(_beside_diagonals([*totals, *houses], boxes, side))
    # The propagator of a total keeps its cells apart too.
    summed = {tuple(cells) for cells, _ in totals if len(cells) < side}
    needed = [check for check in checks if not (isinstance(check, Differ) and tuple(check.cells) in summed)]
    return [_propagator(check, rivals, side) for check in (*needed, *(AddsUp(*each) for each in implied.items()))]


def _beside_diagonals(
    totals: Sequence[tuple[Sequence[int], int]], boxes: Sequence[Sequence[int]], side: int
) -> Iterator[tuple[tuple[int, ...], int]]:
    """Where totals along parallel diagonals cover whole regions, the sum of their other cells."""
    for step in (side - 1, side + 1):
        covered, total = set[int](), 0
        for cells, own in totals:
            if {abs(b - a) for a, b in pairwise(cells)} == {step} and covered.isdisjoint(cells):
                covered, total = covered.union(cells), total + own
        whole = [box for box in boxes if covered.issuperset(box)]
        if whole and (rest := covered.difference(*whole)):
            by_region = tuple(cell for box in boxes for cell in box if cell in rest)
            yield by_region, total - len(whole) * side * (side + 1) // 2


@lru_cache(maxsize=4)
def _houses(side: int, regions: tuple[int, ...]) -> tuple[list[list[int]], list[CellSet], list[set[int]]]:
    """The regions; each run of rows or of columns, and each one or two regions; and each cell's rivals."""
    lines, boxes = [line.cells for line in each_line_once(side)], cells_by_region([regions])
    parallels = lines[:side], lines[side:]
    runs = [each[first:end] for each in parallels for first, end in combinations(range(side + 1), 2)]
    areas = [cell_set(chain(*houses)) for houses in (*runs, *combinations(boxes, 1), *combinations(boxes, 2))]
    return boxes, areas, rivals_in([*lines, *boxes], side * side)


def _propagator(check: Check, rivals: Sequence[set[int]], side: int) -> Propagator:
    match check:
        case Differ(cells):
            return AllDifferent(cells) if len(cells) == side else NoRepeats(cells)
        case AddsUp(cells, total, 0) if len(cells) <= MOST_LISTED:
            return Listed(cells, rivals, (total, sub, not_), side)
        case AddsUp(cells, total, minus):
            return adding_up(_groups(cells[minus:], rivals), _groups(cells[:minus], rivals), total, side)
        case InOrder(cells, start, step, ends) if len(cells) <= MOST_LISTED:
            return Listed(cells, rivals, (start, step, ends), side)
        case InOrder(cells, start, step, ends):
            return in_order.InOrder(stretches(cells, rivals), start, step, ends, side)
        case Holds([one, other], test):
            return Pair((one, other), test, side, differ=other in rivals[one])
        case Holds(cells, test):
            return Predicate(cells, test, rivals)


def _groups(cells: Sequence[int], rivals: Sequence[set[int]]) -> list[list[int]]:
    """The cells in any order, in a few groups within which all differ."""
    groups: list[list[int]] = []
    for cell in cells:
        for group in groups:
            if rivals[cell].issuperset(group):
                group.append(cell)
                break
        else:
            groups.append([cell])
    return groups
