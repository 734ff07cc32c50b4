"""A trade is a few cells of a Latin square that can take other values with every house still whole.

A board is unique only if some clue breaks each trade, and that is far quicker to see than what a ladder makes of it.
"""

from collections.abc import Iterator
from itertools import combinations

from noguess.engine.model.geometry import Cell, Geometry, House
from noguess.engine.model.puzzle import Values

#: The other value of each of its cells.
Trade = dict[Cell, int]

#: Cages nearly always break a trade of more cells than this.
MOST_CELLS = 8


def small_trades(geometry: Geometry, solution: Values) -> list[Trade]:
    """Those in which two parallel lines swap some of their values."""
    lines = [house for house in geometry.houses if house.is_line]
    pairs = ((one, other) for one, other in combinations(lines, 2) if one.citation.name == other.citation.name)
    swaps = (trade for pair in pairs for trade in _swaps(*pair, solution) if len(trade) <= MOST_CELLS)
    regions = [house.cells for house in geometry.houses if not house.is_line]
    region_of = {cell: index for index, cells in enumerate(regions) for cell in cells}

    def keeps_regions(trade: Trade) -> bool:
        before = {(region_of[cell], solution[cell]) for cell in trade}
        return before == {(region_of[cell], value) for cell, value in trade.items()}

    return [*{frozenset(x.items()): x for x in swaps if not regions or keeps_regions(x)}.values()]


def _swaps(one: House, other: House, solution: Values) -> Iterator[Trade]:
    facing = {solution[cell]: (cell, twin) for cell, twin in zip(one.cells, other.cells, strict=True)}
    while facing:
        trade, value = {}, next(iter(facing))
        while value in facing:
            cell, twin = facing.pop(value)
            trade[twin], value = value, solution[twin]
            trade[cell] = value
        yield trade
