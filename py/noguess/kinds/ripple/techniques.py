"""Ripple Effect's techniques. Most say that a value is in one of a few cells, which all rule out another."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from noguess.engine.deduce.technique import Board, Reason, Technique
from noguess.engine.model.candidates import Fact, Group, Mask, Space, State
from noguess.engine.model.geometry import House, Rule, lines
from noguess.engine.model.tiers import Tier
from noguess.engine.model.words import a, cell_name, cell_names, counted, line_name, sentence, spelled
from noguess.kinds.ripple.capacity import room


def _rule_between(space: Space, fact: Fact, other: Fact) -> Rule:
    return next(rule for rule, seen in space.sights[fact] if seen & space.bit[other])


def _region(group: Group) -> Rule:
    assert group.house
    return group.house.rule


def _cells(space: Space, facts: Sequence[Fact]) -> list[int]:
    return [space.cell_of[fact] for fact in facts]


def _seen_by_all(space: Space, state: State, facts: Sequence[Fact]) -> Mask:
    for fact in facts:
        state &= space.rivals[fact]
    return state


class Pointing(Technique[Board, Group]):
    id = "pointing"
    name = "Pointing"
    tier = Tier.MEDIUM
    explanation = (
        "A region must have its value somewhere. If every cell that could hold it is too close to one cell outside, "
        "that outside cell can't have the same value."
    )
    piecemeal = True

    def sites(self, board: Board, state: State, changed: Mask) -> Iterator[Group]:
        space = board.space
        fresh = space.touched(changed) & state
        return space.groups(fresh ^ (fresh & space.cell_guards))

    def strikes(self, board: Board, state: State, site: Group) -> Mask:
        return _seen_by_all(board.space, state, site.left(state))

    def explain(self, board: Board, state: State, site: Group, strikes: Mask) -> Reason:
        space, homes = board.space, site.left(state)
        (target,) = space.facts(strikes)
        value, cells = space.value_of[target], _cells(space, homes)
        places = (
            f"goes in {cell_names(space.geometry, cells, 'or')}"
            if len(cells) <= 4
            else f"has {spelled(len(cells))} places"
        )
        text = (
            f"This region's {value} {places}. {'Either way' if len(homes) == 2 else 'Wherever it goes,'} it is too "
            f"close to {cell_name(space.geometry, space.cell_of[target])}, so that cell can't be {a(value)}."
        )
        uses = [_region(site), *(_rule_between(space, home, target) for home in homes)]
        return Reason(text, uses, [space.cell_of[target], *cells], len(homes))


class Twins(NamedTuple):
    """Two cells that can't both be false in `one` and `other`, because their only other values clash."""

    one: Fact
    other: Fact
    clash: tuple[Fact, Fact]
    scope: Mask


class PairAcrossRegions(Technique[Board, Twins]):
    id = "cross-pair"
    name = "Pair across regions"
    tier = Tier.HARD
    explanation = (
        "Two nearby cells have the same two values left, and can't both take one of them. Then at least one takes "
        "the other value, which rules it out of any cell that is too close to both."
    )
    piecemeal = True
    expense = 5

    def sites(self, board: Board, state: State, changed: Mask) -> Iterator[Twins]:
        space = board.space
        alike: dict[int, list[Group]] = {}
        for group in space.groups(space.at_most(2, state) & space.cell_guards):
            alike.setdefault(state >> group.start & group.full, []).append(group)
        for values, groups in alike.items():
            low, high = (values & -values).bit_length() - 1, values.bit_length() - 1
            for one, other in combinations(groups, 2):
                for kept, clashing in ((low, high), (high, low)):
                    clash = one.start + clashing, other.start + clashing
                    if space.rivals[clash[0]] & space.bit[clash[1]]:
                        yield Twins(one.start + kept, other.start + kept, clash, one.scope | other.scope)

    def strikes(self, board: Board, state: State, site: Twins) -> Mask:
        space = board.space
        allowed = space.mask((site.one, site.other, *site.clash))
        if state & (site.scope ^ allowed):
            return 0
        seen = _seen_by_all(space, state, (site.one, site.other))
        return seen ^ (seen & site.scope)

    def explain(self, board: Board, state: State, site: Twins, strikes: Mask) -> Reason:
        space, pair = board.space, (site.one, site.other)
        (target,) = space.facts(strikes)
        value, clashing = space.value_of[site.one], space.value_of[site.clash[0]]
        low, high = sorted((value, clashing))
        text = (
            f"The cells in {cell_names(space.geometry, _cells(space, pair))} are each {low} or {high}. They can't both "
            f"be {clashing}, so one of them is {value}. Either way, that rules out {a(value)} in "
            f"{cell_name(space.geometry, space.cell_of[target])}."
        )
        uses = [_rule_between(space, *site.clash), *(_rule_between(space, fact, target) for fact in pair)]
        return Reason(text, uses, _cells(space, (target, *pair)), 2)


class RegionPair(NamedTuple):
    one: Group
    other: Group

    @property
    def scope(self) -> Mask:
        return self.one.scope | self.other.scope


class TwoRegions(Technique[Board, RegionPair]):
    id = "two-regions"
    name = "Two regions, one value"
    tier = Tier.EXPERT
    explanation = (
        "Two nearby regions both need a value, and each has at most three places for it. Go through the ways to place "
        "both. A cell that is too close to one or the other every time can't have that value."
    )
    piecemeal = True
    expense = 20
    MOST_HOMES = 3

    def sites(self, board: Board, state: State, changed: Mask) -> Iterator[RegionPair]:
        space = board.space
        few = space.at_most(self.MOST_HOMES, state)
        few ^= few & space.cell_guards
        for one in space.groups(few & space.touched(changed)):
            few ^= one.guard
            reach = 0
            for home in one.left(state):
                reach |= space.rivals[home]
            value = space.value_of[one.facts[0]]
            for other in space.groups(few & space.touched(reach & state)):
                if space.value_of[other.facts[0]] == value:
                    yield RegionPair(one, other)

    def _ways(self, space: Space, state: State, site: RegionPair) -> list[tuple[Fact, Fact]]:
        ones, others = site.one.left(state), site.other.left(state)
        if max(len(ones), len(others)) > self.MOST_HOMES:
            return []
        return [(one, other) for one in ones for other in others if not space.rivals[one] & space.bit[other]]

    def strikes(self, board: Board, state: State, site: RegionPair) -> Mask:
        space = board.space
        ways = self._ways(space, state, site)
        for one, other in ways:
            state &= space.rivals[one] | space.rivals[other]
        return state if ways else 0

    def explain(self, board: Board, state: State, site: RegionPair, strikes: Mask) -> Reason:
        space, (target,) = board.space, board.space.facts(strikes)
        value, cell = space.value_of[site.one.facts[0]], space.cell_of[target]
        homes = [*site.one.left(state), *site.other.left(state)]
        barred = [x for x in homes if space.rivals[target] & space.bit[x]]
        spared = [x for x in homes if x not in barred]
        uses = [_region(site.one), _region(site.other)]
        uses += [_rule_between(space, target, x) for x in barred if space.cell_of[x] != cell]
        uses += [_rule_between(space, x, y) for x, y in combinations(spared, 2) if space.rivals[x] & space.bit[y]]
        struck = space.value_of[target]
        text = (
            f"These two regions each need {a(value)}. {sentence(a(struck))} in {cell_name(space.geometry, cell)} would "
            f"leave no way to place both {value}s far enough apart, so that cell can't be {a(struck)}."
        )
        return Reason(text, uses, _cells(space, (target, *homes)), len(self._ways(space, state, site)))


class Crowd(NamedTuple):
    """The regions that can put a value only on one line."""

    line: House
    groups: Sequence[Group]

    @property
    def scope(self) -> Mask:
        return sum(group.scope for group in self.groups)


class Lines(Technique[Board, Crowd]):
    id = "lines"
    name = "Room along a line"
    tier = Tier.EXPERT
    explanation = (
        "Count the regions that must put a value on one line, and how many of that value the line has room for. "
        "A candidate that would leave too little room is ruled out."
    )
    piecemeal = True
    expense = 30
    rare = True
    #: With the line itself, that is as many rules as an expert step may cite.
    MOST_REGIONS = 11

    def sites(self, board: Board, state: State, changed: Mask) -> Iterator[Crowd]:
        space, geometry = board.space, board.space.geometry
        crowds: dict[tuple[int, int], list[Group]] = {}
        for group in space.groups((state & space.guards) ^ (state & space.cell_guards)):
            homes = group.left(state)
            rows, cols = (set(side) for side in zip(*map(geometry.spot, _cells(space, homes)), strict=True))
            if len(rows) == 1 or len(cols) == 1:
                index = min(rows) if len(rows) == 1 else geometry.rows + min(cols)
                crowds.setdefault((index, space.value_of[homes[0]]), []).append(group)
        every_line = lines(geometry.rows, geometry.cols)
        for (index, _), groups in crowds.items():
            if 1 < len(groups) <= self.MOST_REGIONS:
                yield Crowd(every_line[index], groups)

    def _room_without(self, space: Space, state: State, site: Crowd, target: Fact) -> int:
        cells = space.cells(site.scope & state & space.placing[target])
        return room((i for i, cell in enumerate(site.line.cells) if cell in cells), space.value_of[target])

    def strikes(self, board: Board, state: State, site: Crowd) -> Mask:
        space, value = board.space, board.space.value_of[site.groups[0].facts[0]]
        if not set(space.cells(site.scope & state)) <= set(site.line.cells):
            return 0
        facts = (space.fact(cell, value) for cell in site.line.cells if value <= space.geometry.highest[cell])
        open_facts = (fact for fact in facts if state & space.bit[fact] and space.is_open(state, space.cell_of[fact]))
        return space.mask(x for x in open_facts if self._room_without(space, state, site, x) < len(site.groups))

    def explain(self, board: Board, state: State, site: Crowd, strikes: Mask) -> Reason:
        space, (target,) = board.space, board.space.facts(strikes)
        value, cell = space.value_of[target], space.cell_of[target]
        text = (
            f"{sentence(counted(len(site.groups), 'region'))} must each put {a(value)} in {line_name(site.line.rule)}. "
            f"With {a(value)} in {cell_name(space.geometry, cell)}, there would not be room for them all, so that "
            f"cell can't be {a(value)}."
        )
        uses = [site.line.rule, *map(_region, site.groups)]
        return Reason(text, uses, [cell, *space.cells(site.scope & state)], len(site.groups))
