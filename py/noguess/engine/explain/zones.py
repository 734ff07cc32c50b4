"""Hints on a large board are looked for zone by zone, so that a whole solve grows with the board.

A zone's plan depends on its own cells alone, so a whole solve plans again only where a digit has changed something.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import Any

from noguess.engine.deduce.ladder import Ladder
from noguess.engine.explain.next_steps import SHORT, SHORT_WHAT_IF, Route
from noguess.engine.explain.planning import Plan, weight
from noguess.engine.explain.sketches import Sketch
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import GroupSet, State, group_set, union
from noguess.engine.model.geometry import Cell, Citation, House
from noguess.engine.model.puzzle import Puzzle
from noguess.engine.model.tiers import Tier

#: A board of up to so many cells is explored whole.
MOST_CELLS = 16 * 16
#: The side of a zone's square, and the step to the next. The wider ones overlap, for an argument that the first cut.
SMALL_SQUARES, WIDE_SQUARES = (6, 6), (12, 6)
#: In empty cells. A larger one is left to the wide squares.
LARGEST_POCKET = 80


def has_zones(puzzle: Puzzle) -> bool:
    """Whether it is large, and each of its rules stays within one partial house."""
    if puzzle.rows * puzzle.cols <= MOST_CELLS or puzzle.geometry.houses:
        return False
    return {rule.citation for rule in puzzle.rules} <= {house.citation for house in puzzle.geometry.partial_houses}


class Zone:
    """Some houses that lie together, with their cells and rules."""

    def __init__(self, puzzle: Puzzle, whole: Board, rules: Sequence[Any], cells: set[Cell]) -> None:
        space = whole.space
        self.puzzle, self.whole, self.rules = puzzle, whole, rules
        self.guards: GroupSet = union([space.cell_groups[cell].guard for cell in cells])
        self.own = self.guards | space.scope(cells)
        #: The other cells have every value, so that they tell nothing, and no guard, so that they are never a digit.
        self.outside = space.cell_fields & ~self.own
        self._planned: dict[Ladder, tuple[State, Plan | None]] = {}

    @cached_property
    def board(self) -> Board:
        board = self.puzzle.board(self.rules, self.whole.tick)
        # No what-if is tried on a fact that is taken for true.
        board.truth = self.whole.truth | self.outside
        return board

    def plan(self, ladder: Ladder, state: State) -> Plan | None:
        own = state & self.own
        if ladder not in self._planned or self._planned[ladder][0] != own:
            self._planned[ladder] = own, Route(ladder, self.board, own | self.outside).shortest()
        return self._planned[ladder][1]


class Zones:
    def __init__(self, ladder: Ladder, puzzle: Puzzle, board: Board) -> None:
        """It serves one solve: each state that it is given must follow from the one before."""
        self.ladder, self.puzzle, self.board, self.geometry = ladder, puzzle, board, puzzle.geometry
        self._rules: dict[Citation, list[Any]] = {}
        for rule in puzzle.rules:
            self._rules.setdefault(rule.citation, []).append(rule)
        self._of_side: dict[int, list[Zone]] = {}
        self._of_houses: dict[tuple[House, ...], Zone] = {}
        #: By tier: all that it deduces from the last state that it was asked about.
        self._closed: dict[Tier, State] = {}

    def to_next_digit(self, state: State) -> Sketch | None:
        """As `Route` gives it. That explores the whole board only if no zone reaches a digit at the lowest tier."""
        route, space = Route(self.ladder, self.board, state), self.board.space
        found = None if space.at_most(1, state) else self._plan(state)
        if found and (plan := route.in_pieces(route.any_digit, route.pruned(route.any_digit, found))):
            return Sketch(route, plan, space.guards)
        return route.to_next_digit()

    def _plan(self, state: State) -> Plan | None:
        """The first short plan, or else the lightest."""
        tier, cells = self._within_reach(state)
        ladder, short = self.ladder.up_to(tier), SHORT_WHAT_IF if tier == Tier.EXTREME else SHORT
        # An argument from expert up takes several houses, and a small square would most often cut it.
        small = self._squares(*SMALL_SQUARES, cells) if tier < Tier.EXPERT else ()
        for zones in (small, self._pockets(state, cells), self._squares(*WIDE_SQUARES, cells)):
            plans = []
            for zone in zones:
                if plan := zone.plan(ladder, state):
                    if weight(plan) <= short:
                        return plan
                    plans.append(plan)
            if plans:
                return min(plans, key=weight)
        return None

    def _within_reach(self, state: State) -> tuple[Tier, GroupSet]:
        """The lowest tier that reaches a digit, and the cells that it fills. At extreme, any cell may be one."""
        empty = state & self.board.space.guards
        for tier in (Tier.EASY, Tier.MEDIUM, Tier.HARD, Tier.EXPERT):
            sweeps = self.ladder.sweeps[tier]
            if (closed := self._closed.get(tier)) is None:
                closed = sweeps.close(self.board, state)
            elif struck := closed ^ (closed & state):
                closed = sweeps.follow(self.board, closed ^ struck, struck)
            self._closed[tier] = closed
            if cells := empty ^ (empty & closed):
                return tier, cells
        return Tier.EXTREME, empty

    def _squares(self, side: int, step: int, wanted: GroupSet) -> Iterator[Zone]:
        if side not in self._of_side:
            rows, cols = range(self.puzzle.rows), range(self.puzzle.cols)
            self._of_side[side] = [
                self._around([r * len(cols) + c for r in rows[top : top + side] for c in cols[left : left + side]])
                for top, left in product(rows[::step], cols[::step])
            ]
        yield from (zone for zone in self._of_side[side] if zone.guards & wanted)

    def _pockets(self, state: State, wanted: GroupSet) -> Iterator[Zone]:
        """A pocket is empty cells that share no house with any other, so no argument leaves it."""
        space, houses_of = self.board.space, self.geometry.houses_of
        while wanted:
            pocket = [space.cell_of[next(space.groups(wanted)).facts[0]]]
            seen = {*pocket}
            for cell in pocket:
                beside = {other for house in houses_of[cell] for other in house.cells} - seen
                pocket += [other for other in beside if space.is_open(state, other)]
                seen |= beside
            wanted &= ~group_set(space.cell_groups[cell] for cell in pocket)
            if len(pocket) <= LARGEST_POCKET:
                yield self._around(pocket)

    def _around(self, cells: Sequence[Cell]) -> Zone:
        houses = tuple(sorted({house for cell in cells for house in self.geometry.houses_of[cell]}))
        if houses not in self._of_houses:
            rules = [rule for house in houses for rule in self._rules.get(house.citation, ())]
            self._of_houses[houses] = Zone(self.puzzle, self.board, rules, {x for house in houses for x in house.cells})
        return self._of_houses[houses]
