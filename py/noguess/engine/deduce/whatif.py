"""What-if: suppose one value, follow only forced moves, and strike it if a rule breaks. It never branches."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from noguess.engine.deduce.chains import tell_chain
from noguess.engine.deduce.ladder import Sweeps
from noguess.engine.deduce.proofs import (
    Clash,
    Refutation,
    inferences_of,
    pending_deductions,
    reads_of,
    replayed,
)
from noguess.engine.deduce.technique import AnyChainTechnique, AnyElimination, Elimination
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import DEAD, Fact, Mask, Space, State, union
from noguess.engine.model.reasons import Reason
from noguess.engine.model.tiers import Tier
from noguess.text.message import Message, Text, say


class Assumption(NamedTuple):
    fact: Fact
    scope: Mask
    #: A proof found earlier. From another state it is replayed, and no other is looked for.
    proof: Clash | None = None


class WhatIf(Elimination[Assumption]):
    def __init__(self, tier: Tier, limit: int, follows: Sequence[AnyChainTechnique] = (), name: Text = "") -> None:
        """Its proof may cost up to `limit`, and may use singles and the techniques in `follows`."""
        self.tier, self.limit, self.follows, self.expense = tier, limit, follows, 100 + limit
        self._forced_moves = Sweeps(follows)
        #: By board, the facts that a sweep has failed to refute. It steers only the order of the tries.
        self._resisted: WeakKeyDictionary[Board, Mask] = WeakKeyDictionary()
        #: By board, the last state in which a sweep refuted nothing. With less known, its facts have no proof either.
        self._spent: WeakKeyDictionary[Board, State] = WeakKeyDictionary()
        # Players' progress is stored under these ids. Neither has to do with an alternating chain.
        self.id = "short-chain" if tier < Tier.EXTREME else "what-if"
        self.name = name or (say("Short what-if") if tier < Tier.EXTREME else say("Long what-if"))
        self.explanation = say(
            "Suppose that a cell holds some value, and follow the moves that this forces, with no further choice. "
            "If a rule breaks within {count} uses of the rules, the value is ruled out.",
            count=limit,
        )

    def supersedes(self, other: AnyElimination) -> bool:
        return isinstance(other, WhatIf) and other.limit < self.limit

    def extra_weight(self, site: Assumption) -> int:
        """A page for the assumption, and one for about every two uses of a rule."""
        return 10 * (1 + site.proof.cost // 2) if site.proof else 0

    def sites(self, board: Board, state: State, changed: Mask) -> Iterator[Assumption]:
        return (Assumption(fact, board.space.bit[fact]) for fact in _worth_trying(board, state, 0))

    def strikes(self, board: Board, state: State, site: Assumption) -> Mask:
        return site.scope if state & site.scope and self._proof(board, state, site) else 0

    def _proof(self, board: Board, state: State, site: Assumption) -> Clash | None:
        if site.proof:
            return replayed(board, state, site.proof)
        proved = self.proved(board, state, site.fact)
        return proved.proof if proved else None

    def proved(self, board: Board, state: State, fact: Fact, limit: int | None = None) -> Assumption | None:
        """The assumption with its cheapest proof, if that costs no more than `limit`."""
        if (spent := self._spent.get(board, 0)) & board.space.bit[fact] and spent & state == spent:
            return None
        refutation = Refutation(board, state, self.follows, min(limit or self.limit, self.limit))
        proof = refutation.find(fact, pending_deductions(board, state, self.follows), cheapest=True)
        return Assumption(fact, board.space.bit[fact], proof) if proof else None

    def doomed(self, board: Board, state: State, *, last: Mask = 0, skipping: Mask = 0) -> Iterator[Fact]:
        """The facts that fail when followed without limit. That is quick, and only they can have a proof."""
        space, survivors = board.space, skipping
        for fact in _worth_trying(board, state, last):
            if not survivors & space.bit[fact]:
                board.tick()
                outcome = self._forced_moves.follow(board, state & space.placing[fact], state & space.conflicts[fact])
                if outcome == DEAD:
                    yield fact
                else:
                    survivors |= space.placed(outcome, since=state)

    def sweep(self, board: Board, state: State, changed: Mask) -> State:
        """Strike until a digit is left; the cheaper techniques take over from there."""
        left = state
        for fact in self.doomed(board, state, last=self._resisted.setdefault(board, 0)):
            if Refutation(board, state, self.follows, self.limit).find(fact, (), cheapest=False):
                left ^= board.space.bit[fact]
                if board.space.at_most(1, left):
                    break
            else:
                self._resisted[board] |= board.space.bit[fact]
        if left == state:
            self._spent[board] = state
        return left

    def reads(self, board: Board, state: State, site: Assumption) -> Mask:
        clash = site.proof or self._proof(board, state, site)
        return union(reads_of(board, state, inference) for inference in inferences_of(clash)) if clash else 0

    def explain(self, board: Board, state: State, site: Assumption, strikes: Mask) -> Reason:
        clash = self._proof(board, state, site)
        assert clash
        return tell_chain(board, state, clash)

    def pages(self, board: Board, state: State, site: Assumption) -> int:
        return len(self.explain(board, state, site, site.scope).chain)

    def what_it_lacks(self, space: Space, **names: object) -> Message:
        return say(
            "Suppose that {cell} is {value:a}: the moves that this forces break no rule within {count} uses of the "
            "rules.",
            count=self.limit,
            **names,
        )


def _worth_trying(board: Board, state: State, last: Mask) -> Iterator[Fact]:
    """First the facts whose strike would leave a single, and at the very end those in `last`."""
    space = board.space
    false = state ^ (state & board.truth)
    twos = space.at_most(2, state)
    for untried in (false ^ (false & last), false & last):
        open_cells = space.touched(untried) & space.cell_guards
        for group in (*space.groups(twos & space.touched(untried)), *space.groups(open_cells)):
            for fact in group.left(untried):
                untried ^= space.bit[fact]  # noqa: PLW2901
                yield fact
