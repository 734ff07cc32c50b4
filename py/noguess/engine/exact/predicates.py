"""Any predicate on a few cells, for the exact solver."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import prod

from noguess.engine.exact.sets import narrowed, value_bits
from noguess.engine.model.propagator import Domains

#: A predicate waits until its cells have no more combinations than this.
MOST_TRIED = 7000
_MOST_REMEMBERED = 2000


class Predicate:
    """Keeps the values that pass the predicate together with some values of the other cells."""

    def __init__(self, cells: Sequence[int], holds: Callable[..., object], rivals: Sequence[set[int]]) -> None:
        self.cells, self._holds = cells, holds
        self._earlier = [[i for i in range(at) if cells[i] in rivals[cell]] for at, cell in enumerate(cells)]
        #: The widest domains that were gone through, and the ways that passed, each value as its bit.
        self._tried, self._passed = (0,) * len(cells), list[tuple[int, ...]]()
        self._supported: dict[tuple[int, ...], tuple[int, ...]] = {}

    def narrow(self, domains: Domains) -> Sequence[int] | None:
        held = tuple([domains[cell] for cell in self.cells])
        supported = self._supported.get(held) or self._find(held)
        return () if supported == held else narrowed(domains, self.cells, supported)

    def _find(self, held: tuple[int, ...]) -> tuple[int, ...]:
        if any(domain & ~tried for domain, tried in zip(held, self._tried, strict=True)):
            if prod(map(int.bit_count, held)) > MOST_TRIED:
                return held
            self._tried, self._passed = held, self._passing(held)
        ways = self._passed
        for at, (domain, tried) in enumerate(zip(held, self._tried, strict=True)):
            ways = ways if domain == tried else [way for way in ways if way[at] & domain]
        if len(self._supported) >= _MOST_REMEMBERED:
            self._supported.clear()
        found = tuple([sum(set(bits)) for bits in zip(*ways, strict=True)]) or (0,) * len(held)
        return self._supported.setdefault(held, found)

    def _passing(self, held: Sequence[int]) -> list[tuple[int, ...]]:
        ways: list[tuple[int, ...]] = [()]
        for domain, earlier in zip(held, self._earlier, strict=True):
            ways = [(*way, bit) for way in ways for bit in value_bits(domain & ~sum({way[i] for i in earlier}))]
        return [way for way in ways if self._holds(*map(int.bit_length, way))]


class Pair:
    """A predicate on two cells."""

    def __init__(self, cells: Sequence[int], holds: Callable[..., object], highest: int, *, differ: bool) -> None:
        self.cells, self._partners = cells, _partners(holds, highest, differ)

    def narrow(self, domains: Domains) -> Sequence[int] | None:
        one, other = domains[self.cells[0]], domains[self.cells[1]]
        firsts = seconds = 0
        for bit in value_bits(one):
            if partners := self._partners[bit] & other:
                firsts |= bit
                seconds |= partners
        return () if (firsts, seconds) == (one, other) else narrowed(domains, self.cells, (firsts, seconds))


@lru_cache(maxsize=256)
def _partners(holds: Callable[..., object], highest: int, differ: bool) -> dict[int, int]:
    """By the bit of the first cell's value, the second's values that pass with it."""
    values = range(1, highest + 1)
    return {1 << a - 1: sum([1 << b - 1 for b in values if (a != b or not differ) and holds(a, b)]) for a in values}
