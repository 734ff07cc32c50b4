"""Finds deductions layer by layer, and keeps them all, so that a hint can choose among them afterwards."""

from collections.abc import Iterable, Sequence
from copy import copy
from itertools import groupby
from typing import Any, NamedTuple, Self

from noguess.engine.deduce.technique import AnyElimination, Role
from noguess.engine.deduce.whatif import WhatIf
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import Mask, State

ANYTHING: Mask = -1


class Deduction(NamedTuple):
    #: None for a single. The site is then the group that has one fact left.
    technique: AnyElimination | None
    site: Any
    #: What it struck where it was found. From another state it may strike more, or less.
    strikes: Mask
    #: It may strike only these, where a hint takes just one piece of it.
    allowed: Mask = ANYTHING

    def applied(self, board: Board, state: State) -> State:
        if self.technique:
            return state ^ (self.technique.strikes(board, state, self.site) & self.allowed)
        left = self.site.left(state)
        return state & board.space.placing[left[0]] if len(left) == 1 else state

    def reads(self, board: Board, state: State) -> Mask:
        return self.technique.reads(board, state, self.site) if self.technique else self.site.scope


#: Techniques that are tried together. A later stage is tried only when the earlier ones find nothing.
Stages = Sequence[Sequence[AnyElimination]]


def by_tier(techniques: Iterable[AnyElimination]) -> Stages:
    """A stage for each tier. What-ifs are left out: there are too many to list."""
    direct = sorted((x for x in techniques if not isinstance(x, WhatIf)), key=lambda x: (x.tier, x.asserts))
    return [list(stage) for _, stage in groupby(direct, key=lambda x: (x.tier, x.asserts))]


def all_at_once(techniques: Iterable[AnyElimination]) -> Stages:
    """Tiers are mixed, since one hard step may save several easy ones. Only the general techniques wait their turn."""
    direct = [x for stage in by_tier(techniques) for x in stage]
    mixed = [[x for x in direct if x.asserts == asserts and not x.is_general] for asserts in (False, True)]
    return [*mixed, *by_tier(x for x in direct if x.is_general)]


class Exploration:
    def __init__(
        self, board: Board, state: State, stages: Stages, *, one_by_one: bool = False, hasty: bool = False
    ) -> None:
        """`one_by_one` is far slower, but each deduction is then sure to strike the same when it is played.

        A `hasty` exploration ends at the first deduction that gives a digit by itself.
        """
        self.board, self.start, self.state, self.stages = board, state, state, stages
        self.one_by_one, self.hasty = one_by_one, hasty
        self.found: list[Deduction] = []
        #: The deduction at which a hasty exploration ended.
        self.shortcut: Deduction | None = None
        #: The state that each stage last saw.
        self._seen = [0] * len(stages)

    def fork(self) -> Self:
        twin = copy(self)
        twin.found, twin._seen = list(self.found), list(self._seen)  # noqa: SLF001
        return twin

    def go_on_to(self, more: Stages) -> None:
        self.stages, self._seen = [*self.stages, *more], self._seen + [0] * len(more)

    def add(self, layer: Sequence[Deduction]) -> None:
        self.found += layer
        for found in layer:
            state = self.state
            self.state = state ^ state & found.strikes if found.technique else found.applied(self.board, state)

    def advance(self) -> bool:
        """Add every deduction of the first stage that finds any."""
        board, state = self.board, self.state
        for index, stage in enumerate(self.stages):
            before, self._seen[index] = self._seen[index], state
            if before == state:
                continue
            board.tick()
            changed = before ^ state if before else board.space.blank
            if layer := self._layer([x for x in stage if x.role != Role.OPENS] if before else stage, changed):
                if self.one_by_one:
                    self._seen[index] = before
                self.add(layer)
                return True
        return False

    def _layer(self, techniques: Sequence[AnyElimination], changed: Mask) -> list[Deduction]:
        board, state, layer = self.board, self.state, []
        for technique in techniques:
            for site in technique.sites(board, state, changed):
                if strikes := technique.strikes(board, state, site):
                    layer.append(Deduction(technique, site, strikes))
                    if self.hasty and self.gives_digit(layer[-1]):
                        self.shortcut = layer[-1]
                    if self.shortcut or self.one_by_one:
                        return layer
        return layer

    def gives_digit(self, found: Deduction) -> bool:
        """Whether it leaves a single with no step before it."""
        at_most, start = self.board.space.at_most, self.start
        if not at_most(1, hoped := start ^ start & found.strikes):
            return False
        return (after := found.applied(self.board, start)) == hoped or bool(at_most(1, after))

    def place_singles(self) -> bool:
        space, state = self.board.space, self.state
        singles = list(space.groups(space.at_most(1, state)))
        self.add([Deduction(None, group, state & ~space.placing[group.left(state)[0]]) for group in singles])
        return bool(singles)

    def to_a_digit(self) -> bool:
        """Advance until a single shows, if one does."""
        while not self.board.space.at_most(1, self.state):
            if not self.advance():
                return False
        return True
