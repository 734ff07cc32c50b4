"""Cuts a list of deductions down to a short plan for one goal, and tells it move by move."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from noguess.engine.deduce.singles import explain_single
from noguess.engine.deduce.technique import Technique
from noguess.engine.explain.exploring import Deduction
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import Fact, Group, Mask, Space, State, union
from noguess.engine.model.reasons import Move
from noguess.engine.model.tiers import Tier

T = TypeVar("T")
Plan = list[Deduction]
Moves = list[tuple[Technique, Move]]

#: A plan's weight is in tenths of a page. Each tier adds a little to a step, and a bare assertion adds much.
PAGE, TIER_WEIGHT, ASSERTION_WEIGHT = 10, 2, 25
#: How many other deductions are tried in place of a plan's own.
MOST_SWAPS = 12


class Goal(NamedTuple):
    #: The facts that it reads.
    scope: Mask
    #: Once true, it stays true as more is struck.
    is_met: Callable[[State], object]


def tier_of(technique: Technique, move: Move) -> Tier:
    return technique.tier if move.reason.tier is None else move.reason.tier


def pages(moves: Moves) -> int:
    """One for each step, or for each link of a what-if."""
    return sum(len(move.reason.chain) or 1 for _, move in moves)


def weight(plan: Sequence[Deduction]) -> int:
    """An estimate, for comparing plans before they have words."""
    total = 0
    for technique, site, *_ in plan:
        total += PAGE
        if technique:
            total += technique.extra_weight(site) + TIER_WEIGHT * technique.tier + ASSERTION_WEIGHT * technique.asserts
    return total


def after(board: Board, state: State, move: Move) -> State:
    state ^= move.strikes
    return state if move.place is None else state & board.space.placing[move.place]


def single_move(space: Space, state: State, group: Group) -> tuple[Technique, Move]:
    technique, reason = explain_single(space, state, group)
    return technique, Move(reason, group.left(state)[0])


def reduce_while(holds: Callable[[list[T]], bool], items: Sequence[T]) -> list[T]:
    """Drop each item in turn, from the last, unless `holds` then fails."""
    kept = list(items)
    for index in reversed(range(len(kept))):
        if holds(fewer := kept[:index] + kept[index + 1 :]):
            kept = fewer
    return kept


class Planner:
    def __init__(self, board: Board, start: State) -> None:
        self.board, self.start = board, start

    def states(self, plan: Sequence[Deduction]) -> list[State]:
        """Before each deduction, and at the end."""
        states = [self.start]
        for found in plan:
            states.append(found.applied(self.board, states[-1]))
        return states

    def _meets(self, goal: Goal, state: State, plan: Sequence[Deduction]) -> bool:
        for found in plan:
            state = found.applied(self.board, state)
        return bool(goal.is_met(state))

    def traced(self, goal: Goal, found: Sequence[Deduction]) -> Plan:
        """The part of an exploration that the goal needs."""
        states = [self.start]
        for deduction in found:
            states.append(states[-1] ^ states[-1] & deduction.strikes)
        return self.pruned(goal, found, states)

    def pruned(self, goal: Goal, plan: Sequence[Deduction], states: Sequence[State] = ()) -> Plan:
        """From the last back, drop each deduction that the goal can do without. Only the few kept are replayed."""
        board, read, states = self.board, goal.scope, states or self.states(plan)
        kept: Plan = []
        for index in reversed(range(len(plan))):
            state = states[index]
            if (state ^ states[index + 1]) & read:
                board.tick()
                if not self._meets(goal, state, kept):
                    kept.insert(0, plan[index])
                    read |= plan[index].reads(board, state)
        return kept

    def improved(self, goal: Goal, plan: Plan, found: Sequence[Deduction]) -> Plan:
        """Swap in other deductions that do the work of several."""
        struck = union([own.strikes for own in plan])
        others = [other for other in found if other.strikes & struck and other not in plan]
        others.sort(key=lambda other: len([own for own in plan if other.strikes & own.strikes]), reverse=True)
        place = {id(deduction): index for index, deduction in enumerate(found)} if others else {}
        for other in others[:MOST_SWAPS]:
            if len(plan) == 1:
                break
            trial = sorted([*plan, other], key=lambda x: place[id(x)])
            for own in plan:
                if own.strikes & other.strikes:
                    rest = [x for x in trial if x is not own]
                    trial = rest if self._meets(goal, self.start, rest) else trial
            if len(trial) <= len(plan) and weight(trial := self.pruned(goal, trial)) < weight(plan):
                plan = trial if self._meets(goal, self.start, trial) else plan
        return plan

    def _as_played(self, goal: Goal, plan: Plan) -> Plan | None:
        """Without the deductions that strike nothing in their turn. None if the rest then fall short of the goal.

        That is rare: a deduction may leave its strikes to a plainer step once others have struck before it.
        """
        states = self.states(plan)
        if not goal.is_met(states[-1]):
            return None
        return [found for found, before, state in zip(plan, states, states[1:], strict=False) if before != state]

    def in_pieces(self, goal: Goal, plan: Plan) -> Plan | None:
        """Split each piecemeal deduction into steps small enough to check, and keep those that the goal needs."""
        played = self._as_played(goal, plan)
        if played and any(found.technique and found.technique.piecemeal for found in played):
            return self._as_played(goal, self._split(goal, played))
        return played

    def _split(self, goal: Goal, plan: Plan) -> Plan:
        board, space, states = self.board, self.board.space, self.states(plan)
        pieces: Plan = []
        for found, state, next_state in reversed(list(zip(plan, states, states[1:], strict=False))):
            if not (found.technique and found.technique.piecemeal):
                pieces.insert(0, found)
                continue

            def suffices(facts: list[Fact], state: State = state) -> bool:
                return self._meets(goal, state ^ space.mask(facts), pieces)

            needed = space.mask(reduce_while(suffices, space.facts(state ^ next_state)))
            split = found.technique.pieces(board, state, found.site, needed)
            pieces[:0] = [found._replace(strikes=piece, allowed=piece) for piece in split]
        return self.pruned(goal, pieces)

    def told(self, plan: Plan) -> Iterator[tuple[Technique, Move]]:
        board, state = self.board, self.start
        for found in plan:
            before, state = state, found.applied(board, state)
            if found.technique:
                yield found.technique, found.technique.move(board, before, found.site, before ^ state)
            else:
                yield single_move(board.space, before, found.site)
