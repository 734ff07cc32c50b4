"""Rules as the exact solver sees them. It keeps a small mask for each cell, and shares no code with the ladder."""

from collections.abc import Sequence
from typing import Protocol

from noguess.engine.model.geometry import Cell, Geometry

Domains = list[int]  # for each cell, bit v - 1 is set while it may hold v


class Propagator(Protocol):
    #: It runs again when one of these changes.
    cells: Sequence[Cell]

    def narrow(self, domains: Domains) -> Sequence[Cell] | None:
        """Remove what the rule forbids, and return the cells that changed; None if the rule can't be met."""


class AllDifferent:
    """The cells hold 1 to their number, once each."""

    def __init__(self, cells: Sequence[Cell]) -> None:
        self.cells = cells
        self._every_value = (1 << len(cells)) - 1

    def narrow(self, domains: Domains) -> Sequence[Cell] | None:
        taken = once = twice = 0
        undecided = []
        for cell in self.cells:
            domain = domains[cell]
            if domain & (domain - 1):
                twice |= once & domain
                once |= domain
                undecided.append(cell)
            elif taken & domain:
                return None
            else:
                taken |= domain
        if once | taken != self._every_value:
            return None
        lonely = once & ~(twice | taken)
        if not lonely and not once & taken:
            return ()
        changed = []
        for cell in undecided:
            domain = domains[cell]
            forced = domain & lonely
            narrowed = forced or domain & ~taken
            if not narrowed or forced & (forced - 1):
                return None
            if narrowed != domain:
                domains[cell] = narrowed
                changed.append(cell)
        return changed


def all_different(geometry: Geometry) -> list[Propagator]:
    return [AllDifferent(house.cells) for house in geometry.houses]
