"""The way to the next digit: a few steps that strike, at the lowest tier that reaches one, with no idle step."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import islice

from noguess.engine.deduce.ladder import Ladder
from noguess.engine.deduce.whatif import WhatIf
from noguess.engine.explain.exploring import Deduction, Exploration, Stages, all_at_once, by_tier
from noguess.engine.explain.likely import likeliest
from noguess.engine.explain.planning import PAGE, Goal, Moves, Plan, Planner, tier_of, weight
from noguess.engine.explain.sketches import Sketch
from noguess.engine.explain.supposing import WhatIfSearch
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import Group, Mask, State, group_set
from noguess.engine.model.geometry import Cell
from noguess.engine.model.tiers import Tier

#: How many of the digits within reach are traced back, and how many what-ifs that each lead to one are compared.
MOST_TRACED = 4
MOST_WHAT_IFS = 3
#: The search stops at a plan of this weight or less. The second is for plans with a what-if.
SHORT, SHORT_WHAT_IF = 3 * PAGE, 9 * PAGE


@lru_cache(maxsize=32)
def _rounds(ladder: Ladder) -> list[tuple[Stages, list[WhatIf]]]:
    """What a hint tries, in two rounds: a short what-if is of a lower tier than a long chain, so it goes first."""
    rounds = []
    for lowest, highest in ((Tier.EASY, Tier.EXPERT), (Tier.EXTREME, Tier.EXTREME)):
        stages = by_tier(each for each in ladder.eliminations if lowest <= each.tier <= highest)
        what_ifs = [each for each in ladder.eliminations if isinstance(each, WhatIf) and each.tier <= highest]
        rounds.append((stages, what_ifs if what_ifs and what_ifs[-1].tier == highest else []))
    return rounds


class Route(Planner):
    def __init__(
        self, ladder: Ladder, board: Board, start: State, recent: Sequence[Cell] = (), *, impatient: bool = False
    ) -> None:
        """An impatient search finds the same, but gives up where a digit would take a string of long what-ifs."""
        super().__init__(board, start)
        self.ladder, self.space, self.recent = ladder, board.space, recent
        self.impatient = impatient
        self.any_digit = Goal(self.space.blank, partial(board.space.at_most, 1))

    def to_next_digit(self) -> Sketch | None:
        space = self.space
        if self.recent and (sketch := self._likeliest()):
            return sketch
        if space.at_most(1, self.start):
            return Sketch(self, [], space.guards)
        # Deductions that were found together can spoil each other, though seldom.
        for one_by_one in (False, True):
            if not (plan := self.shortest(one_by_one=one_by_one)):
                break
            if plan := self.in_pieces(self.any_digit, self.pruned(self.any_digit, plan) if plan[1:] else plan):
                return Sketch(self, plan, space.guards)
        return None

    def _likeliest(self) -> Sketch | None:
        """The way to the digit that a person would enter next, if easy steps reach any."""
        explored = Exploration(self.board, self.start, by_tier(self.ladder.up_to(Tier.EASY).eliminations))
        if (fact := likeliest(explored, self.recent)) is None:
            return None
        groups = self.space.groups_of[fact]
        goals = [goal for goal in map(self.digit_in, groups) if goal.is_met(explored.state)]
        plan, goal = min(((self.traced(x, explored.found), x) for x in goals), key=lambda pair: weight(pair[0]))
        pieces = self.in_pieces(goal, self.improved(goal, plan, explored.found))
        return None if pieces is None else Sketch(self, pieces, group_set(groups))

    def shortest(self, *, one_by_one: bool = False) -> Plan | None:
        explored = self._exploring((), one_by_one=one_by_one)
        for stages, what_ifs in _rounds(self.ladder):
            explored.go_on_to(stages)
            if explored.to_a_digit():
                return self._without_what_if(explored)
            if what_ifs and (plan := self._by_what_if(explored, what_ifs)):
                return plan
        return None

    def _exploring(self, stages: Stages, *, one_by_one: bool = False) -> Exploration:
        """Of the deductions that give a digit alone, a hint takes the nearest to the last entry, or else the first."""
        return Exploration(self.board, self.start, stages, one_by_one=one_by_one, hasty=not self.recent)

    def _without_what_if(self, easiest_first: Exploration) -> Plan:
        plan = self._best_of(easiest_first)
        tier = max(found.technique.tier for found in plan if found.technique)
        if weight(plan) > SHORT and tier > Tier.EASY and not easiest_first.one_by_one:
            # Once the tier is known, one of its steps may save several easier ones.
            direct = self._exploring(all_at_once(self.ladder.up_to(tier).eliminations))
            if direct.to_a_digit():
                plan = min(plan, self._best_of(direct), key=weight)
        return plan

    def digit_in(self, group: Group) -> Goal:
        return Goal(group.scope, lambda state: group.options(state).bit_count() == 1)

    def _best_of(self, explored: Exploration) -> Plan:
        space, start, found = self.space, self.start, explored.found
        if explored.hasty:  # it has looked at all that it found itself, which leaves the what-ifs
            doubtful = [each for each in found if isinstance(each.technique, WhatIf)]
        else:
            doubtful = sorted(found, key=self._distance) if self.recent else found
        if alone := explored.shortcut or next(filter(explored.gives_digit, doubtful), None):
            return [alone]
        groups = sorted(space.groups(space.at_most(1, explored.state)), key=lambda x: x.options(start).bit_count())
        if self.recent:
            groups.sort(key=lambda group: (group.options(start).bit_count(), self._apart(group.scope & explored.state)))
        plans = [(self.traced(goal, found), goal) for goal in map(self.digit_in, groups[:MOST_TRACED])]
        plan, goal = min(plans, key=lambda pair: weight(pair[0]))
        return self.improved(goal, plan, found)

    def _distance(self, found: Deduction) -> tuple[int, int]:
        return weight([found]), self._apart(found.strikes)

    def _apart(self, facts: Mask) -> int:
        """How far the nearest of them is from the last entry."""
        spot = self.space.geometry.spot
        row, col = spot(self.recent[-1])
        return min(abs(r - row) + abs(c - col) for r, c in map(spot, self.space.cells(facts)))

    def _by_what_if(self, stuck: Exploration, what_ifs: Sequence[WhatIf]) -> Plan | None:
        """It works on a copy, so that a longer what-if, which starts afresh, leans on no needless short one."""
        best: Plan | None = None
        search = WhatIfSearch(stuck.fork(), what_ifs, self.ladder.sweeps[Tier.HARD])
        for explored in islice(search.endings(impatient=self.impatient), MOST_WHAT_IFS):
            best = min(filter(None, (best, self._best_of(explored))), key=weight)
            if weight(best) <= SHORT_WHAT_IF:
                break
        return best

    def first_idea(self, plan: Plan, moves: Moves) -> Moves:
        """The first step above easy, after only those routine strikes that it needs."""
        at = next((i for i, step in enumerate(moves) if tier_of(*step) > Tier.EASY), len(moves) - 1)
        if moves[at][1].place is not None:
            return moves
        idea, strikes = plan[at], moves[at][1].strikes
        goal = Goal(self.space.blank, lambda state: not idea.applied(self.board, state) & strikes)
        shorter = list(self.told([*self.pruned(goal, plan[:at]), idea._replace(allowed=strikes)]))
        return shorter if all(tier_of(*step) == Tier.EASY for step in shorter[:-1]) else moves[: at + 1]
