"""Cells that add up to a total, for the exact solver."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

from noguess.engine.exact.sets import NOTHING_TAKEN, lacking, narrowed, value_bits
from noguess.engine.model.propagator import Domains, Propagator, Slow

#: Bit s is set if the sum s can be made.
Sums = int
#: A bit for each cell.
CellSet = int
#: The most cells of a total that is worked out from others. A larger one costs more than it prunes.
_MOST_IMPLIED = 6


class DifferAndAddUp:
    """The cells all differ, and add up to the total."""

    def __init__(self, cells: Sequence[int], total: int, highest: int) -> None:
        self.cells, self._sums, self._highest = cells, 1 << total if total >= 0 else 0, highest

    def narrow(self, domains: Domains) -> Sequence[int] | None:
        held = tuple([domains[cell] for cell in self.cells])
        supported = _making(held, self._sums, self._highest)
        return () if supported == held else narrowed(domains, self.cells, supported)


class SignedTotal(Slow):
    """Some groups of cells add up to `total` more than some others do. The cells of a group all differ."""

    def __init__(self, plus: Sequence[Sequence[int]], minus: Sequence[Sequence[int]], total: int, highest: int) -> None:
        self.cells: Sequence[int] = [cell for group in (*plus, *minus) for cell in group]
        self._groups = [(1, group) for group in plus] + [(-1, group) for group in minus]
        # Sums start from here, so that none is ever below 0.
        offset = highest * sum(map(len, minus))
        self._start, self._end, self._highest = 1 << offset, 1 << offset + total if offset + total >= 0 else 0, highest

    def narrow(self, domains: Domains) -> Sequence[int] | None:
        passed, reached = [], self._start
        for sign, group in self._groups:
            held = tuple([domains[cell] for cell in group])
            own = _sums_of(held, self._highest)
            passed.append((sign, group, held, own, reached))
            grown = 0
            for each in own:
                grown |= reached << each if sign > 0 else reached >> each
            reached = grown
        if not (alive := reached & self._end):
            return None
        changed: list[int] = []
        for sign, group, held, own, reached in reversed(passed):
            shrunk, useful = 0, []
            for each in own:
                if before := reached & (alive >> each if sign > 0 else alive << each):
                    shrunk |= before
                    useful.append(1 << each)
            if len(useful) < len(own):
                changed += narrowed(domains, group, _making(held, sum(useful), self._highest)) or ()
            alive = shrunk
        return changed


def adding_up(plus: Sequence[Sequence[int]], minus: Sequence[Sequence[int]], total: int, highest: int) -> Propagator:
    """The cells of each group all differ."""
    alone = len(plus) == 1 and not minus
    return DifferAndAddUp(plus[0], total, highest) if alone else SignedTotal(plus, minus, total, highest)


@cache
def _sets_by_sum(size: int, highest: int) -> dict[int, int]:
    sets: dict[int, int] = {}
    for taken in range(1 << highest):
        if taken.bit_count() == size:
            total = sum(bit.bit_length() for bit in value_bits(taken))
            sets[total] = sets.get(total, 0) | 1 << taken
    return sets


def _sets_after_each(held: Sequence[int], highest: int) -> list[int]:
    reached = [NOTHING_TAKEN]
    for domain in held:
        grown, sets = 0, reached[-1]
        for bit in value_bits(domain):
            grown |= (sets & lacking(bit, highest)) << bit
        reached.append(grown)
    return reached


@lru_cache(maxsize=4096)
def _sums_of(held: tuple[int, ...], highest: int) -> tuple[int, ...]:
    if len(held) <= 2:
        sums = _pair_sums(*held) if held[1:] else held[0] << 1
        return tuple([bit.bit_length() - 1 for bit in value_bits(sums)])
    reached = _sets_after_each(held, highest)[-1]
    return tuple([total for total, sets in _sets_by_sum(len(held), highest).items() if sets & reached])


def _pair_sums(one: int, other: int) -> Sums:
    sums = 0
    for bit in value_bits(one):
        sums |= (other & ~bit) * bit
    return sums << 2


def _pair_making(one: int, other: int, sums: Sums) -> tuple[int, int]:
    firsts = seconds = 0
    for bit in value_bits(one):
        if partners := sums >> bit.bit_length() + 1 & other & ~bit:
            firsts |= bit
            seconds |= partners
    return firsts, seconds


@lru_cache(maxsize=512)
def _sets_making(size: int, sums: Sums, highest: int) -> int:
    return sum([sets for total, sets in _sets_by_sum(size, highest).items() if sums >> total & 1])


@lru_cache(maxsize=8192)
def _making(held: tuple[int, ...], sums: Sums, highest: int) -> tuple[int, ...]:
    """Each cell's values that are used by some way to make one of these sums."""
    if len(held) <= 2:
        return _pair_making(held[0], held[1], sums) if held[1:] else (held[0] & sums >> 1,)
    alive = _sets_making(len(held), sums, highest)
    reached, supported = _sets_after_each(held, highest), [0] * len(held)
    for at in reversed(range(len(held))):
        shrunk = 0
        for bit in value_bits(held[at]):
            if before := alive >> bit & reached[at] & lacking(bit, highest):
                shrunk |= before
                supported[at] |= bit
        alive = shrunk
    return tuple(supported)


def implied_totals(
    totals: Sequence[tuple[Sequence[int], int]], areas: Iterable[CellSet], side: int
) -> Iterator[tuple[tuple[int, ...], int]]:
    """What whole houses tell of the cells that the totals leave over in them, or that stick out of them.

    Each area is some houses that share no cell. A search that knows only the totals finds this out far too late.
    """
    known = [(cell_set(cells), total) for cells, total in totals]
    covered = cell_set(cell for cells, _ in totals for cell in cells)
    for area in areas:
        if (area & ~covered).bit_count() > _MOST_IMPLIED:
            continue
        inside, crossing, rest = area, [], area.bit_count() * (side + 1) // 2
        for cells, total in known:
            if not (within := cells & inside):
                continue
            if within == cells:
                inside, rest = inside ^ cells, rest - total
            else:
                crossing.append((cells, total))
        if 0 < inside.bit_count() <= _MOST_IMPLIED and inside != area:
            yield _cells_in(inside), rest
        taken = area ^ inside
        for cells, total in crossing:
            if not cells & taken:
                taken, rest = taken | cells, rest - total
        if taken & area == area and 0 < (taken ^ area).bit_count() <= _MOST_IMPLIED:
            yield _cells_in(taken ^ area), -rest


def cell_set(cells: Iterable[int]) -> CellSet:
    return sum({1 << cell for cell in cells})


def _cells_in(cells: CellSet) -> tuple[int, ...]:
    """The ladder has its own, since the solver shares no code with it."""
    found = []
    while cells:
        found.append((cells & -cells).bit_length() - 1)
        cells &= cells - 1
    return tuple(found)
