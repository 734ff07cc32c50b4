"""A kind's techniques, easiest first. The same ladder grades a puzzle, judges a generator's tries and gives hints."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any

from noguess.engine.deduce.singles import SINGLES
from noguess.engine.deduce.technique import AnyElimination, Role, Technique
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import Mask, State
from noguess.engine.model.rules import RuleType
from noguess.engine.model.tiers import Tier


class Ladder:
    """Singles come before all else on every ladder, so a kind lists only what follows them."""

    def __init__(self, *techniques: AnyElimination, singles: Sequence[Technique] = SINGLES) -> None:
        """Boards with no whole house never have an only place, so their kind leaves that out of `singles`."""
        self.singles = singles
        #: The types of rule whose techniques `with_rules` has added.
        self.rule_types: tuple[RuleType[Any], ...] = ()
        self.eliminations = sorted(techniques, key=lambda technique: technique.tier)
        #: What the guide teaches. A retelling technique that stands at several tiers is taught only at the lowest.
        self.techniques: list[Technique] = [*singles]
        for each in self.eliminations:
            if each.role != Role.RETELLS or all(each.id != taught.id for taught in self.techniques):
                self.techniques.append(each)
        #: What a grading run sweeps, in the order of tiers.
        self.graded = [technique for technique in self.eliminations if technique.role != Role.RETELLS]
        self.sweeps = [Sweeps([t for t in self.graded if t.tier <= tier]) for tier in Tier]
        #: The cheapest sweeps that still enforce every rule.
        self.basics = Sweeps([technique for technique in self.graded if technique.role <= Role.ENFORCES])

    @cache  # noqa: B019 - a ladder lives as long as its kind
    def up_to(self, tier: Tier) -> "Ladder":
        return Ladder(*(technique for technique in self.eliminations if technique.tier <= tier), singles=self.singles)

    @cached_property
    def basic_only(self) -> "Ladder":
        return Ladder(*(each for each in self.graded if each.role <= Role.ENFORCES), singles=self.singles)

    def close(self, board: Board, state: State, tier: Tier) -> State:
        """All that the techniques up to `tier` can deduce."""
        board.tick()
        return self.sweeps[tier].close(board, state)

    def finishes(self, board: Board, state: State, tier: Tier) -> bool:
        return board.space.is_solved(self.close(board, state, tier))


class Sweeps:
    """Runs techniques until none has more to say. Their order can't change the result, so the cheapest go first."""

    def __init__(self, techniques: Sequence[AnyElimination]) -> None:
        needed = [each for each in techniques if not any(other.supersedes(each) for other in techniques)]
        needed.sort(key=lambda each: each.expense)
        self._once = [each.sweep for each in needed if each.role == Role.OPENS]
        self._repeated = [each.sweep for each in needed if each.role != Role.OPENS]

    def close(self, board: Board, state: State, changed: Mask = 0) -> State:
        """`changed` is as in `follow`, with the facts that any new rules bear on; by default, all."""
        changed = changed or board.space.blank
        for sweep in self._once:
            state = sweep(board, state, changed)
        return self.follow(board, state, changed)

    def go_on(self, lower: "Sweeps", board: Board, state: State) -> State:
        """Close a state that `lower` has closed. The sweeps that both have wait for a change."""
        blank, closed, shared = board.space.blank, state, lower._repeated  # noqa: SLF001
        for sweep in self._once:
            state = sweep(board, state, blank)
        return self._run(board, state, [closed ^ state if sweep in shared else blank for sweep in self._repeated])

    def follow(self, board: Board, state: State, changed: Mask) -> State:
        """Close a state that was closed until the facts in `changed` were struck."""
        return self._run(board, state, [changed] * len(self._repeated))

    def _run(self, board: Board, state: State, owed: list[Mask]) -> State:
        """`owed` has, for each sweep, the changes from before this call that it has yet to see."""
        settle, truth, sweeps = board.space.settle, board.truth, self._repeated
        count = len(sweeps)
        last_seen = [state] * count
        state = settle(state)
        index = 0
        while index < count and state and state != truth:
            unseen = owed[index] | (last_seen[index] ^ state)
            owed[index], last_seen[index] = 0, state
            swept = sweeps[index](board, state, unseen) if unseen else state
            if swept == state:
                index += 1
            else:
                state, index = settle(swept), 0
        return state
