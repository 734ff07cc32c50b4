"""A sign between two neighbouring cells."""

from functools import cache
from typing import NamedTuple

from noguess.engine.model.geometry import Cell, Rule, Spot
from noguess.engine.model.puzzle import Values


class Sign(NamedTuple):
    smaller: Spot
    larger: Spot

    @property
    def rule(self) -> Rule:
        return Rule("sign", (self.smaller, self.larger))

    def cells(self, size: int) -> tuple[Cell, Cell]:
        return self.smaller[0] * size + self.smaller[1], self.larger[0] * size + self.larger[1]

    def verdict(self, values: Values, size: int) -> bool | None:
        smaller, larger = (values[cell] for cell in self.cells(size))
        return smaller < larger if smaller and larger else None


@cache
def every_sign(size: int) -> list[Sign]:
    """Both ways along every edge."""
    across = [((r, c), (r, c + 1)) for r in range(size) for c in range(size - 1)]
    down = [((r, c), (r + 1, c)) for r in range(size - 1) for c in range(size)]
    return [sign for one, other in across + down for sign in (Sign(one, other), Sign(other, one))]
