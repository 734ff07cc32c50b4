"""The candidates of a whole board, as one integer.

A *fact* is one value in one cell. A *group* is a set of facts of which exactly one is true: the values of a
cell, or the places for a value in a house. The integer, a *state*, has a field for every group: a bit for each
of its facts, then a guard bit that stays set until the group's digit is placed. So a fact has a bit in each of
its groups, and every mask here holds them all.

The trick: subtracting 1 from all fields at once finds each field's lowest bit, and borrows from the guard of an
empty one. That finds every single and every dead end on the board in a handful of operations.

Only the engine reads that layout. Other code combines masks with `&`, `|` and `^`, and calls the methods here.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache, partial
from itertools import islice
from operator import itemgetter
from typing import Any, TypeVar

from noguess.engine.model.geometry import Cell, Citation, Geometry, House

K = TypeVar("K")
V = TypeVar("V")

Fact = int  # the position of its bit in its cell's field
Mask = int  # a set of facts
State = int
GroupSet = int  # the groups' guard bits
DEAD: State = 0

_BITS_IN_A_TABLE = 1 << 26


def bits_of(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def union(masks: Iterable[int]) -> int:
    whole = 0
    for mask in masks:
        whole |= mask
    return whole


class Memo(dict[K, V]):
    """A table filled on demand, and emptied when full, so that a huge board costs only what it uses."""

    def __init__(self, compute: Callable[[K], V], capacity: int) -> None:
        self._compute, self._capacity = compute, capacity

    def __missing__(self, key: K) -> V:
        if len(self) >= self._capacity:
            self.clear()
        value = self[key] = self._compute(key)
        return value


_bits_in = Memo[int, tuple[int, ...]](lambda options: (*bits_of(options),), 4096)


@cache
def _spaced(stride: int) -> Memo[int, int]:
    """By some bits, the same bits set this far apart."""
    return Memo(lambda options: sum([1 << stride * bit for bit in bits_of(options)]), 4096)


class Group:
    def __init__(self, space: "Space", start: int, facts: Sequence[Fact], house: House | None) -> None:
        self.space, self.start, self.facts, self.house = space, start, facts, house
        self.full = (1 << len(facts)) - 1
        self.field = self.full << start
        #: A blocked cell has a group with no facts, which takes no bits.
        self.guard: GroupSet = 1 << (start + len(facts)) if facts else 0
        #: For a cell: the bits that its value 1 has in its houses.
        self.in_houses, self._spaced = 0, _spaced(len(facts) + 1)

    @cached_property
    def scope(self) -> Mask:
        # With no houses, a fact has just the bit in its cell's field.
        return self.space.mask(self.facts) if self.space.geometry.houses else self.field

    @property
    def own_house(self) -> House:
        """For a group that is known to be the places for a value."""
        assert self.house
        return self.house

    def left(self, state: State) -> list[Fact]:
        return [*map(self.facts.__getitem__, _bits_in[(state & self.field) >> self.start])]

    def options(self, state: State) -> int:
        """Bit i is set while `facts[i]` is left. In a cell's group, that is bit v - 1 for the value v."""
        return state >> self.start & self.full

    def mask(self, options: int) -> Mask:
        """These options of a cell.

        The trick: a house has its values' fields side by side, so one product lays the options into all its houses.
        """
        return options << self.start | self._spaced[options] * self.in_houses

    def least(self, state: State) -> int:
        """A cell's least value left; 0 if there is none."""
        options = state >> self.start & self.full
        return (options & -options).bit_length()

    def greatest(self, state: State) -> int:
        """A cell's greatest value left; 0 if there is none."""
        return (state >> self.start & self.full).bit_length()


def group_set(groups: Iterable[Group]) -> GroupSet:
    return sum(group.guard for group in groups)


class Space:
    """Where each fact of a geometry lives in the integer. It shares the layout and masks of a narrower one."""

    def __init__(self, geometry: Geometry) -> None:
        self.geometry = geometry
        self._narrower = space_of(geometry.narrower) if geometry.narrower else None
        if self._narrower:
            vars(self).update(vars(self._narrower) | vars(self))
        else:
            self._lay_out()
        capacity = _BITS_IN_A_TABLE // len(self.fact_at)
        #: The facts that cannot be true together with a fact.
        self.conflicts = Memo(self._conflicts, capacity)
        #: `state & placing[fact]` places it.
        self.placing = Memo(self._placing, capacity)
        #: The facts that a placed fact strikes from other cells, by the house or line along which it does.
        self.sights = Memo(self._sights, capacity)
        self._cached: dict[object, Callable[..., Any]] = {}

    def _lay_out(self) -> None:
        """All that the cells and houses settle, whatever else a cell sees."""
        geometry = self.geometry
        #: The space of the houses alone. Tables that lean on nothing else are kept there, for all that share it.
        self.bare = self
        self.cell_of: list[Cell] = []
        self.value_of: list[int] = []
        #: Both are looked up by `bit_length()`, which is a bit's position plus one.
        self.fact_at: list[Fact] = [-1]
        self.group_at: dict[int, Group] = {}
        self.lows = self.guards = 0
        self._positions: dict[Fact, list[int]] = {}
        self.groups_of: dict[Fact, list[Group]] = {}

        self.cell_groups = [self._add_cell(cell) for cell in geometry.cells]
        self.cell_fields = ((1 << len(self.fact_at) - 1) - 1) ^ self.guards
        self.cell_guards = self.guards
        # The quickest way to gather bits is to pick them out of a binary string. A blocked cell has no guard, so it
        # picks index 0, which is a leading zero.
        self._width = self.cell_guards.bit_length() + 1
        self._pick_guards = itemgetter(*(-group.guard.bit_length() for group in reversed(self.cell_groups)))
        self.value_groups = {house: self._add_house(house) for house in geometry.houses}
        self.house_guards = self.guards ^ self.cell_guards
        self.blank: State = (1 << len(self.fact_at) - 1) - 1

        capacity = _BITS_IN_A_TABLE // len(self.fact_at)
        self.bit = Memo(self._bit, capacity)
        self._lacking = Memo[int, Mask](lambda facts: self.blank ^ self.mask(bits_of(facts)), capacity)

    def cached(self, make: Callable[..., V], capacity: int | None = None) -> Callable[..., V]:
        """`make`, given this space as its first argument. Its results are kept only for as long as the space is."""
        if make not in self._cached:
            self._cached[make] = lru_cache(capacity)(partial(make, self))
        return self._cached[make]

    def _add_cell(self, cell: Cell) -> Group:
        start, size = len(self.cell_of), self.geometry.highest[cell]
        if not size:
            return Group(self, start, (), None)
        self.cell_of += [cell] * (size + 1)
        self.value_of += range(1, size + 2)
        return self._add_group(range(start, start + size), None)

    def _add_house(self, house: House) -> list[Group]:
        starts = [self.cell_groups[cell].start for cell in house.cells]
        for position, cell in enumerate(house.cells, len(self.fact_at) - 1):
            self.cell_groups[cell].in_houses |= 1 << position
        return [self._add_group([start + i for start in starts], house) for i in range(len(starts))]

    def _add_group(self, facts: Sequence[Fact], house: House | None) -> Group:
        group = Group(self, len(self.fact_at) - 1, facts, house)
        for position, fact in enumerate(facts, group.start):
            self._positions.setdefault(fact, []).append(position)
            self.groups_of.setdefault(fact, []).append(group)
        self.fact_at += [*facts, -1]
        self.group_at[len(self.fact_at) - 1] = group
        self.lows |= 1 << group.start
        self.guards |= group.guard
        return group

    def _bit(self, fact: Fact) -> Mask:
        return sum(1 << position for position in self._positions[fact])

    def _sights(self, fact: Fact) -> list[tuple[Citation, Mask]]:
        value, highest = self.value_of[fact], self.geometry.highest
        known = self._narrower.sights[fact] if self._narrower else []
        return known + [
            (citation, self.mask([self.fact(cell, value) for cell in cells if value <= highest[cell]]))
            for citation, cells in islice(self.geometry.sight(self.cell_of[fact], value), len(known), None)
        ]

    def _conflicts(self, fact: Fact) -> Mask:
        rest_of_cell = self.cell_groups[self.cell_of[fact]].scope ^ self.bit[fact]
        return rest_of_cell | union([seen for _, seen in self.sights[fact]])

    def _placing(self, fact: Fact) -> Mask:
        if self._narrower and not self.geometry.sees_further(self.cell_of[fact]):
            return self._narrower.placing[fact]
        return self.blank ^ self.conflicts[fact] ^ group_set(self.groups_of[fact])

    def fact(self, cell: Cell, value: int) -> Fact:
        return self.cell_groups[cell].start + value - 1

    def mask(self, facts: Iterable[Fact]) -> Mask:
        mask, bit = 0, self.bit
        for fact in facts:
            mask |= bit[fact]
        return mask

    def solution_mask(self, values: Sequence[int]) -> Mask:
        return self.mask(self.fact(cell, value) for cell, value in enumerate(values) if value)

    def scope(self, cells: Iterable[Cell]) -> Mask:
        return union([self.cell_groups[cell].scope for cell in cells])

    def facts(self, mask: Mask) -> list[Fact]:
        found, mask = [], mask & self.cell_fields
        while mask:
            found.append(fact := mask.bit_length() - 1)
            mask ^= 1 << fact
        return found[::-1]

    def cells(self, mask: Mask) -> list[Cell]:
        return list(dict.fromkeys(self.cell_of[fact] for fact in self.facts(mask)))

    def cells_among(self, groups: GroupSet) -> int:
        """A bit for each cell whose own group is among these."""
        return int("".join(self._pick_guards(f"{groups & self.cell_guards:0{self._width}b}")), 2)

    def values(self, mask: Mask, cell: Cell) -> list[int]:
        return [self.value_of[fact] for fact in self.cell_groups[cell].left(mask)]

    def without(self, state: State, facts: int) -> State:
        """Strike facts that are given by their bits in the cells' own fields alone."""
        cell_of, groups, lacking = self.cell_of, self.cell_groups, self._lacking
        while facts:
            in_one_cell = facts & groups[cell_of[facts.bit_length()]].field
            state &= lacking[in_one_cell]
            facts ^= in_one_cell
        return state

    def count(self, mask: Mask) -> int:
        return (mask & self.cell_fields).bit_count()

    def count_open(self, state: State) -> int:
        """How many cells are empty."""
        return (state & self.cell_guards).bit_count()

    def cells_of(self, facts: Iterable[Fact]) -> list[Cell]:
        return [self.cell_of[fact] for fact in facts]

    def citation_between(self, fact: Fact, other: Fact) -> Citation:
        """The house or line along which two facts in different cells can't both be true."""
        return next(citation for citation, seen in self.sights[fact] if seen & self.bit[other])

    def against_all(self, state: State, facts: Iterable[Fact]) -> Mask:
        """The candidates that conflict with every one of these facts."""
        for fact in facts:
            state &= self.conflicts[fact]
        return state

    def is_open(self, state: State, cell: Cell) -> bool:
        return bool(state & self.cell_groups[cell].guard)

    def is_solved(self, state: State) -> bool:
        return state != DEAD and not state & self.guards

    def start(self, values: Sequence[int]) -> State:
        """The state with these values placed; 0 leaves a cell open."""
        state = self.blank
        for cell, value in enumerate(values):
            if value:
                state &= self.placing[self.fact(cell, value)]
        return state

    def candidates(self, state: State) -> list[list[int]]:
        return [self.values(state, cell) for cell in self.geometry.cells]

    def by_cell(self, strikes: Mask, needed: Mask) -> list[Mask]:
        """The strikes in each cell that has a needed one."""
        return [strikes & self.cell_groups[cell].scope for cell in self.cells(needed)]

    def open_cells(self, state: State, *, at_most: int | None = None, changed: Mask | None = None) -> Iterator[Group]:
        """The groups of the empty cells: all, or those with few values left, or with a fact among the changed."""
        return self.open_among(self.cell_guards, state, at_most=at_most, changed=changed)

    def open_values(self, state: State, *, at_most: int | None = None, changed: Mask | None = None) -> Iterator[Group]:
        """The same, for the places of each value that a house still needs."""
        return self.open_among(self.house_guards, state, at_most=at_most, changed=changed)

    def open_among(
        self, groups: GroupSet, state: State, *, at_most: int | None = None, changed: Mask | None = None
    ) -> Iterator[Group]:
        groups &= state if at_most is None else self.at_most(at_most, state)
        return self.groups(groups if changed is None else groups & self.touched(changed))

    def touched_among(self, groups: GroupSet, changed: Mask) -> Iterator[Group]:
        """Those of the groups, open or not, that have a fact among the changed."""
        return self.groups(groups & self.touched(changed))

    def flag(self, house: House) -> Mask:
        """A mask of no facts that stands for the house itself. Among the changed facts, it says "it has a new rule"."""
        return group_set(self.value_groups[house])

    def groups(self, guards: GroupSet) -> Iterator[Group]:
        # The highest bit is far quicker to find and to clear than the lowest.
        found, group_at = [], self.group_at
        while guards:
            found.append(group := group_at[guards.bit_length()])
            guards ^= group.guard
        return reversed(found)

    def touched(self, mask: Mask) -> GroupSet:
        """The groups that have a fact in the mask."""
        return ((mask | self.guards) - self.lows) & self.guards

    def at_most(self, count: int, state: State) -> GroupSet:
        """The open groups with no more than `count` facts left."""
        guards, lows, rest = self.guards, self.lows, state
        for _ in range(count):
            rest &= (rest | guards) - lows
        unplaced = state & guards
        return unplaced ^ (unplaced & ((rest | guards) - lows))

    def placed(self, state: State, since: State) -> Mask:
        """The bits, in the cells' own fields only, of the facts that have been placed since an earlier state."""
        return state & sum(group.field for group in self.groups((state ^ since) & self.cell_guards))

    def place_singles(self, state: State, singles: GroupSet) -> State:
        """Place the last fact of each of these groups."""
        fact_at, group_at, placing = self.fact_at, self.group_at, self.placing
        while singles:
            last = state & group_at[singles.bit_length()].field
            if not last:
                return DEAD
            state &= placing[fact_at[last.bit_length()]]
            singles &= state
        return state

    def settle(self, state: State) -> State:
        """Place singles until none is left. A group with no fact left makes the state `DEAD`."""
        guards, lows = self.guards, self.lows
        while state:
            lowered, unplaced = state - lows, state & guards
            if lowered & guards != unplaced:
                return DEAD
            plural = ((state & lowered | guards) - lows) & unplaced
            if plural == unplaced:
                break
            state = self.place_singles(state, plural ^ unplaced)
        return state


def space_of(geometry: Geometry) -> Space:
    space: Space = geometry.kept_space or Space(geometry)
    geometry.kept_space = space
    return space
