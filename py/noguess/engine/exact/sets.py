"""The sets of values that some cells may hold between them, for the propagators of cells that differ.

The trick: one integer has a bit for every set. A set is numbered by its own mask, so shifting the integer left by a
value's bit adds that value to all of the sets at once.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

#: The integer that holds the empty set alone.
NOTHING_TAKEN = 1


@cache
def lacking(value_bit: int, highest: int) -> int:
    """The sets without this value."""
    return sum(1 << taken for taken in range(1 << highest) if not taken & value_bit)


@lru_cache(maxsize=1024)
def value_bits(domain: int) -> tuple[int, ...]:
    return tuple(1 << shift for shift in range(domain.bit_length()) if domain >> shift & 1)


def stretches(cells: Iterable[int], rivals: Sequence[set[int]]) -> list[list[int]]:
    """The cells in order, cut into runs within which all differ. `rivals` has those that each differs from."""
    runs: list[list[int]] = []
    for cell in cells:
        if not runs or not rivals[cell].issuperset(runs[-1]):
            runs.append([])
        runs[-1].append(cell)
    return runs


def rivals_in(groups: Iterable[Sequence[int]], cells: int) -> list[set[int]]:
    """For each cell, those that share a group with it."""
    rivals: list[set[int]] = [set() for _ in range(cells)]
    for group in groups:
        for cell in group:
            rivals[cell].update(group)
            rivals[cell].remove(cell)
    return rivals


def narrowed(domains: list[int], cells: Sequence[int], supported: Sequence[int]) -> list[int] | None:
    """Put in the cells' new domains, and answer as `Propagator.narrow` does."""
    if not all(supported):
        return None
    changed = []
    for cell, domain in zip(cells, supported, strict=True):
        if domains[cell] != domain:
            domains[cell] = domain
            changed.append(cell)
    return changed
