"""What-if: suppose one value, follow only forced moves, and strike it if a rule breaks. It never branches."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakKeyDictionary

from noguess.engine.deduce.chains import tell_chain
from noguess.engine.deduce.ladder import Sweeps
from noguess.engine.deduce.proofs import Clash, Deduced, Placed, Refutation, inferences_of, pending_deductions
from noguess.engine.deduce.technique import AnyChainTechnique, AnyTechnique, Technique
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import DEAD, Fact, Mask, State
from noguess.engine.model.reasons import Reason
from noguess.engine.model.tiers import Tier

#: Once a hint has one proof, it costs this many more facts. All of them could take seconds.
TRIES_FOR_A_SHORTER_PROOF = 10


class Assumption(NamedTuple):
    fact: Fact
    scope: Mask


@dataclass
class _Tries:
    """What a what-if has learnt on one board. It saves work, and steers only the order of the tries."""

    #: The facts that it has failed to refute.
    resisted: Mask = 0
    proofs: dict[tuple[State, Fact], Clash | None] = field(default_factory=dict)
    #: By refuted fact, the struck facts that each of its proofs has read.
    premises: dict[Fact, list[Mask]] = field(default_factory=dict)


class WhatIf(Technique[Board, Assumption]):
    def __init__(self, tier: Tier, limit: int, follows: Sequence[AnyChainTechnique] = ()) -> None:
        """Its proof may cost up to `limit`, and may use singles and the techniques in `follows`."""
        self.tier, self.limit, self.follows, self.expense = tier, limit, follows, 100 + limit
        self._forced_moves = Sweeps(follows)
        self._tries_by_board: WeakKeyDictionary[Board, _Tries] = WeakKeyDictionary()
        self.id, self.name = ("short-chain", "Short what-if") if tier < Tier.EXTREME else ("what-if", "Long what-if")
        self.explanation = (
            "Suppose that a cell holds some value, and follow the moves that this forces, with no further choice. "
            f"If a rule breaks within {limit} uses of the rules, the value is ruled out."
        )

    def supersedes(self, other: AnyTechnique) -> bool:
        return isinstance(other, WhatIf) and other.limit < self.limit

    def forget(self, board: Board) -> None:
        self._tries_by_board.pop(board, None)

    def _tries(self, board: Board) -> _Tries:
        return self._tries_by_board.get(board) or self._tries_by_board.setdefault(board, _Tries())

    def sites(self, board: Board, state: State, changed: Mask) -> Iterator[Assumption]:
        return (Assumption(fact, board.space.bit[fact]) for fact in self._worth_trying(board, state))

    def _worth_trying(self, board: Board, state: State) -> Iterator[Fact]:
        """First the facts whose strike would leave a single, and last those that it has failed on before."""
        space = board.space
        false = state ^ (state & board.truth)
        resisted = false & self._tries(board).resisted
        twos = space.at_most(2, state)
        for untried in (false ^ resisted, resisted):
            open_cells = space.touched(untried) & space.cell_guards
            for group in (*space.groups(twos & space.touched(untried)), *space.groups(open_cells)):
                for fact in group.left(untried):
                    untried ^= space.bit[fact]  # noqa: PLW2901
                    yield fact

    def strikes(self, board: Board, state: State, site: Assumption) -> Mask:
        bit, premises = state & site.scope, self._tries(board).premises.setdefault(site.fact, [])
        # Trimming a hint asks again and again. A proof still holds while all that it leaned on is still struck.
        if not bit or any(not state & struck for struck in premises):
            return bit
        if not self.proof(board, state, site.fact):
            return 0
        read = self.reads(board, state, site)
        premises.append(read ^ (read & state))
        return bit

    def proof(self, board: Board, state: State, fact: Fact) -> Clash | None:
        """The cheapest one. A hint asks for the same as it finds, trims and tells its steps."""
        proofs = self._tries(board).proofs
        if (state, fact) not in proofs:
            pending = pending_deductions(board, state, self.follows)
            proofs[state, fact] = Refutation(board, state, self.follows, self.limit).find(fact, pending, cheapest=True)
        return proofs[state, fact]

    def doomed(self, board: Board, state: State) -> Iterator[Fact]:
        """The facts that fail when followed without limit. That is quick, and only they are worth costing."""
        space, survivors = board.space, 0
        for fact in self._worth_trying(board, state):
            if not survivors & space.bit[fact]:
                board.tick()
                outcome = self._forced_moves.follow(board, state & space.placing[fact], state & space.conflicts[fact])
                if outcome == DEAD:
                    yield fact
                else:
                    survivors |= space.placed(outcome)

    def sweep(self, board: Board, state: State, changed: Mask) -> State:
        """Strike until a digit is left; the cheaper techniques take over from there."""
        left = state
        for fact in self.doomed(board, state):
            if Refutation(board, state, self.follows, self.limit).find(fact, (), cheapest=False):
                left ^= board.space.bit[fact]
                if board.space.at_most(1, left):
                    break
            else:
                self._try_last(board, fact)
        return left

    def prospects(self, board: Board, state: State) -> list[Assumption]:
        proofs, further = [], 0
        for fact in self.doomed(board, state):
            if proof := self.proof(board, state, fact):
                proofs.append((proof.cost, fact))
            else:
                self._try_last(board, fact)
            further += bool(proofs)
            if further > TRIES_FOR_A_SHORTER_PROOF:
                break
        return [Assumption(fact, board.space.bit[fact]) for _, fact in sorted(proofs)]

    def _try_last(self, board: Board, fact: Fact) -> None:
        self._tries(board).resisted |= board.space.bit[fact]

    def reads(self, board: Board, state: State, site: Assumption) -> Mask:
        clash = self.proof(board, state, site.fact)
        scope = 0
        for inference in inferences_of(clash) if clash else ():
            if isinstance(inference, Deduced):
                scope |= inference.technique.reads(board, state, inference.site)
            elif isinstance(inference, Placed | Clash) and inference.group:
                scope |= inference.group.scope
        return scope

    def explain(self, board: Board, state: State, site: Assumption, strikes: Mask) -> Reason:
        clash = self.proof(board, state, site.fact)
        assert clash
        return tell_chain(board, state, clash)
