"""A few cells' candidates, cut out of the board's integer so that a table keyed by them stays small."""

from collections.abc import Sequence
from operator import lshift

from noguess.engine.model.candidates import Group, Mask, Space, State, group_set
from noguess.engine.model.geometry import Cell

#: For each of some cells, bit v - 1 is set while it may hold v.
CellOptions = tuple[int, ...]


class Window:
    def __init__(self, space: Space, cells: Sequence[Cell]) -> None:
        self._has_houses = bool(space.geometry.houses)
        self._groups = groups = [space.cell_groups[cell] for cell in cells]
        self._start = start = min([group.start for group in groups])
        #: The cells' own fields. Every fact of theirs has a bit there, so it serves as a shorter `scope`.
        self.fields = sum([group.field for group in groups])
        #: `state & unfilled` is 0 once all the cells are placed.
        self.unfilled = group_set(groups)
        self._fields = self.fields >> start
        self._shifts = [(group.start - start, group.full) for group in groups]
        self._offsets = [shift for shift, _ in self._shifts]
        self.scope = space.scope(cells)
        self.highest = max([len(group.facts) for group in groups])

    def key(self, state: State) -> int:
        """Equal for two states just when these cells have the same candidates in both."""
        return state >> self._start & self._fields

    def options(self, key: int) -> CellOptions:
        return tuple([key >> shift & full for shift, full in self._shifts])

    def mask(self, options: Sequence[int]) -> Mask:
        """The facts that these options stand for."""
        if not self._has_houses:
            return sum(map(lshift, options, self._offsets)) << self._start  # a fact then has just this one bit
        mask = 0
        for at, bits in enumerate(options):
            if bits:
                mask |= self._groups[at].mask(bits)
        return mask

    def lost(self, options: CellOptions, kept: CellOptions) -> Mask:
        """The facts of those options that are not kept."""
        mask = 0
        for at, group in enumerate(self._groups):
            if bits := options[at] ^ kept[at]:
                mask |= group.mask(bits)
        return mask


class HouseWindow:
    """The places that a house has for each value in some of its cells."""

    def __init__(self, places: Sequence[Group], facts: Mask) -> None:
        """`places` are the house's groups, and `facts` those of the cells."""
        self._start, self._stride = places[0].start, len(places) + 1
        self._guards = group_set(places) >> self._start
        self._lows = self._guards >> len(places)
        self._fields = facts >> self._start & self._guards - self._lows | self._guards

    def lacking(self, state: State) -> int:
        """Bit v - 1 is set if the house needs v, and none of these cells can take it."""
        held = state >> self._start & self._fields
        placeless, values = held & self._guards & ~((held | self._guards) - self._lows), 0
        while placeless:
            end = placeless.bit_length()
            values |= 1 << end // self._stride - 1
            placeless ^= 1 << end - 1
        return values
