"""All the signs of a board in one integer, so that they can all be applied at once.

The trick: the cells' fields lie side by side in a state, so one shift carries every cell's values to its right-hand
neighbour, and another to the one below. There are four planes, one for each direction in which the larger cell may
lie, and a sign fills its smaller cell's field in one of them.
"""

from functools import cache

from noguess.engine.model.candidates import State, latin_space
from noguess.kinds.futoshiki.signs import Sign, every_sign

Signs = int


class Planes:
    def __init__(self, size: int) -> None:
        self.space = space = latin_space(size)
        self.across, self.down, self.plane = size + 1, size * (size + 1), size * size * (size + 1)
        self.lows = space.lows & space.cell_fields
        #: Shifts that spread a field's highest bit down, each with the bits that stay in their own field.
        self.spreads = [(by, self.lows * ((1 << size - by) - 1)) for by in (1, 2, 4, 8) if by < size]
        self.of_sign: dict[Sign, Signs] = {}
        self.along = [0] * (2 * size)
        for sign in every_sign(size):
            (row, col), (smaller, larger) = sign.smaller, sign.cells(size)
            plane = (1, -1, size, -size).index(larger - smaller)
            self.of_sign[sign] = space.cell_groups[smaller].field << plane * self.plane
            self.along[row if plane < 2 else size + col] |= self.of_sign[sign]
        self._sign_at = {mask.bit_length(): sign for sign, mask in self.of_sign.items()}

    def listed(self, signs: Signs) -> list[Sign]:
        found = []
        while signs:
            found.append(self._sign_at[signs.bit_length()])
            signs ^= self.of_sign[found[-1]]
        return sorted(found)

    def split(self, signs: Signs) -> tuple[int, int, int, int]:
        plane, fields = self.plane, self.space.cell_fields
        return signs & fields, signs >> plane & fields, signs >> 2 * plane & fields, signs >> 3 * plane

    def bounded(self, state: State, right: int, left: int, below: int, above: int) -> State:
        """Apply every sign's two bounds until none has more to strike."""
        space, across, down, lows = self.space, self.across, self.down, self.lows
        fields, guards = space.cell_fields, space.cell_guards
        values = before = state & fields
        while True:
            to_least = values ^ ((values | guards) - lows)
            to_greatest = values
            for by, within in self.spreads:
                to_greatest |= to_greatest >> by & within
            from_greatest = fields ^ (to_greatest >> 1 & fields)
            too_small = (to_least & right) << across | (to_least & left) >> across
            too_small |= (to_least & below) << down | (to_least & above) >> down
            too_large = from_greatest >> across & right | from_greatest << across & left
            too_large |= from_greatest >> down & below | from_greatest << down & above
            if not (struck := values & (too_small | too_large)):
                return space.without(state, before ^ values)
            values ^= struck


planes = cache(Planes)
