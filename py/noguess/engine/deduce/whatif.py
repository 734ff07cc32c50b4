"""What-if: suppose one value, follow only forced moves, and strike it if a rule breaks. It never branches."""

from collections.abc import Iterator, Sequence

from noguess.engine.deduce.chains import tell_chain
from noguess.engine.deduce.ladder import Sweeps
from noguess.engine.deduce.proofs import Clash, Deduced, Placed, Refutation, links_of, pending_deductions
from noguess.engine.deduce.technique import AnyTechnique, Board, Reason, Technique
from noguess.engine.model.candidates import DEAD, Fact, Mask, State
from noguess.engine.model.tiers import Tier

#: Once a hint has one proof, it costs this many more facts. All of them could take seconds.
TRIES_FOR_A_SHORTER_PROOF = 10


class WhatIf(Technique[Board, Fact]):
    def __init__(self, tier: Tier, limit: int, follows: Sequence[AnyTechnique] = ()) -> None:
        """Its proof may cost up to `limit`, and may use singles and the techniques in `follows`."""
        self.tier, self.limit, self.follows, self.expense = tier, limit, follows, 100 + limit
        self._forced_moves = Sweeps(follows)
        self.id, self.name = ("short-chain", "Short what-if") if tier < Tier.EXTREME else ("what-if", "Long what-if")
        self.explanation = (
            "Suppose that a cell holds some value, and follow the moves that this forces, with no further choice. "
            f"If a rule breaks within {limit} uses of the rules, the value is ruled out."
        )

    def supersedes(self, other: AnyTechnique) -> bool:
        return isinstance(other, WhatIf) and other.limit < self.limit

    def sites(self, board: Board, state: State, changed: Mask) -> Iterator[Fact]:
        """First the facts whose strike would leave a single, and last those that it has failed on before."""
        space = board.space
        false = state ^ (state & board.truth)
        stubborn = false & board.stubborn.get(self, 0)
        twos = space.at_most(2, state)
        for untried in (false ^ stubborn, stubborn):
            open_cells = space.touched(untried) & space.cell_guards
            for group in (*space.groups(twos & space.touched(untried)), *space.groups(open_cells)):
                for fact in group.left(untried):
                    untried ^= space.bit[fact]  # noqa: PLW2901
                    yield fact

    def strikes(self, board: Board, state: State, site: Fact) -> Mask:
        bit, grounds = state & board.space.bit[site], board.grounds.setdefault((self, site), [])
        # Trimming a hint's run asks again and again. A proof still holds while all that it leaned on is still struck.
        if not bit or any(not state & struck for struck in grounds):
            return bit
        if not self.proof(board, state, site):
            return 0
        read = self.reads(board, state, site)
        grounds.append(read ^ (read & state))
        return bit

    def proof(self, board: Board, state: State, fact: Fact) -> Clash | None:
        """The cheapest one. A hint asks for the same as it finds, trims and tells its run."""
        if (key := (self, state, fact)) not in board.proofs:
            pending = pending_deductions(board, state, self.follows)
            board.proofs[key] = Refutation(board, state, self.follows, self.limit).find(fact, pending, cheapest=True)
        proof: Clash | None = board.proofs[key]
        return proof

    def doomed(self, board: Board, state: State) -> Iterator[Fact]:
        """The facts that fail when followed without limit. That is quick, and only they are worth costing."""
        space, survivors = board.space, 0
        for fact in self.sites(board, state, space.blank):
            if not survivors & space.bit[fact]:
                board.tick()
                outcome = self._forced_moves.follow(board, state & space.placing[fact], state & space.rivals[fact])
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

    def prospects(self, board: Board, state: State) -> list[Fact]:
        proofs, further = [], 0
        for fact in self.doomed(board, state):
            if proof := self.proof(board, state, fact):
                proofs.append((proof.cost, fact))
            else:
                self._try_last(board, fact)
            further += bool(proofs)
            if further > TRIES_FOR_A_SHORTER_PROOF:
                break
        return [fact for _, fact in sorted(proofs)]

    def _try_last(self, board: Board, fact: Fact) -> None:
        board.stubborn[self] = board.stubborn.get(self, 0) | board.space.bit[fact]

    def reads(self, board: Board, state: State, site: Fact) -> Mask:
        clash = self.proof(board, state, site)
        scope = 0
        for link in links_of(clash) if clash else ():
            if isinstance(link, Deduced):
                scope |= link.technique.reads(board, state, link.site)
            elif isinstance(link, Placed | Clash) and link.group:
                scope |= link.group.scope
        return scope

    def explain(self, board: Board, state: State, site: Fact, strikes: Mask) -> Reason:
        clash = self.proof(board, state, site)
        assert clash
        return tell_chain(board, state, clash)
