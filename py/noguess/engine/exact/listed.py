"""A rule on a few cells, as a list of all its ways, for the exact solver.

The trick: each value of each cell has an integer with a bit for every way that uses it.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import Any

from noguess.engine.exact.in_order import Step
from noguess.engine.exact.sets import value_bits
from noguess.engine.model.propagator import Domains

#: The most cells whose ways are listed.
MOST_LISTED = 4
#: A first state, a step and a test of the last state.
Reading = tuple[Hashable, Step, Callable[[Any], object]]


@dataclass(frozen=True, eq=False)
class _Ways:
    total: int
    #: By cell, and then by a value's bit: the ways that use it.
    having: list[dict[int, int]]


@lru_cache(maxsize=1024)
def _ways(cells: int, state: Hashable, step: Step, ends: Callable[[Any], object], highest: int) -> _Ways:
    """With any repeats at all, so that every shape shares them."""
    if not cells:
        return _Ways(int(bool(ends(state))), [])
    bits = value_bits((1 << highest) - 1)
    total, having = 0, [dict.fromkeys(bits, 0) for _ in range(cells)]
    for bit in bits:
        if (after := step(state, bit.bit_length())) is not None:
            rest = _ways(cells - 1, after, step, ends, highest)
            having[0][bit] = (1 << rest.total) - 1 << total
            for own, theirs in zip(having[1:], rest.having, strict=True) if rest.total else ():
                for value, ways in theirs.items():
                    own[value] |= ways << total
            total += rest.total
    return _Ways(total, having)


@lru_cache(maxsize=1024)
def _allowed(ways: _Ways, apart: tuple[tuple[int, int], ...]) -> int:
    """Those in which these pairs of cells differ."""
    allowed = (1 << ways.total) - 1
    for one, other in apart:
        for bit, using in ways.having[one].items():
            allowed &= ~(using & ways.having[other][bit])
    return allowed


class Listed:
    """The rule is read as `InOrder` reads it. Rules share their ways if they have the very same `step` and `ends`."""

    def __init__(self, cells: Sequence[int], rivals: Sequence[set[int]], reading: Reading, highest: int) -> None:
        ways, pairs = _ways(len(cells), *reading, highest), combinations(range(len(cells)), 2)
        self.cells, self._having = cells, [*zip(cells, ways.having, strict=True)]
        self._allowed = _allowed(ways, tuple([(i, j) for i, j in pairs if cells[i] in rivals[cells[j]]]))

    def narrow(self, domains: Domains) -> Sequence[int] | None:
        alive = self._allowed
        for cell, having in self._having:
            using = 0
            for bit in value_bits(domains[cell]):
                using |= having[bit]
            alive &= using
        if not alive:
            return None
        changed = []
        for cell, having in self._having:
            kept = domain = domains[cell]
            if domain & (domain - 1):
                for bit in value_bits(domain):
                    if not having[bit] & alive:
                        kept ^= bit
                if kept != domain:
                    domains[cell] = kept
                    changed.append(cell)
        return changed
