"""The base of the techniques whose reason holds for all that they strike in a cell."""

from noguess.engine.deduce.technique import Elimination, S
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import Fact, Mask, State, union
from noguess.engine.model.reasons import LazyReason


class ByCell(Elimination[S]):
    """One step has all its strikes in the cells that a hint needs. Where they leave one digit, it places that."""

    piecemeal = True

    def pieces(self, board: Board, state: State, site: S, needed: Mask) -> list[Mask]:
        return [union(board.space.by_cell(self.strikes(board, state, site), needed))] if needed else []

    def explain_placing(self, board: Board, state: State, site: S, fact: Fact) -> LazyReason | None:
        space = board.space
        others = state & space.groups_of[fact][0].scope ^ space.bit[fact]
        is_own = others and self.strikes(board, state, site) & others == others
        return (lambda: self.explain(board, state, site, others)) if is_own else None
