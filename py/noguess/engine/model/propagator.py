"""A rule in the form that the exact solver reads."""

from collections.abc import Sequence
from typing import Protocol

#: For each cell in reading order, bit v - 1 is set while it may hold v. A blocked cell has none.
Domains = list[int]


class Propagator(Protocol):
    #: It runs again when one of these changes.
    cells: Sequence[int]

    def narrow(self, domains: Domains) -> Sequence[int] | None:
        """Remove what the rule forbids, and return the cells that changed; None if the rule can't be met."""


class Slow:
    """Marks a propagator that waits until the others have nothing more to remove."""
