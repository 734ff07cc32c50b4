"""A few cells' candidates, cut out of the board's integer so that a table keyed by them stays small."""

from collections.abc import Sequence
from operator import lshift

from noguess.engine.model.candidates import Mask, Space, State, bits_of
from noguess.engine.model.geometry import Cell

#: For each of some cells, bit v - 1 is set while it may hold v.
CellOptions = tuple[int, ...]


class Window:
    def __init__(self, space: Space, cells: Sequence[Cell]) -> None:
        self._space, self._groups = space, [space.cell_groups[cell] for cell in cells]
        self._start = min(group.start for group in self._groups)
        self._fields = sum(group.field for group in self._groups) >> self._start
        self._shifts = [(group.start - self._start, group.full) for group in self._groups]
        self._offsets = [shift for shift, _ in self._shifts]
        self.scope = space.scope(cells)
        self.highest = max(space.geometry.highest[cell] for cell in cells)

    def key(self, state: State) -> int:
        """Equal for two states just when these cells have the same candidates in both."""
        return state >> self._start & self._fields

    def options(self, key: int) -> CellOptions:
        return tuple([key >> shift & full for shift, full in self._shifts])

    def mask(self, options: Sequence[int]) -> Mask:
        """The facts that these options stand for."""
        if self._space.geometry.houses:
            pairs = zip(self._groups, options, strict=True)
            return self._space.mask(group.facts[i] for group, bits in pairs for i in bits_of(bits))
        return sum(map(lshift, options, self._offsets)) << self._start  # with no houses, a fact has just this one bit
