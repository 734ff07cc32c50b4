"""The move that a technique makes in a position: a guide's example, and a drill's answer."""

from noguess.engine.deduce.ladder import Ladder
from noguess.engine.deduce.technique import Elimination, Technique
from noguess.engine.explain.hints import state_of
from noguess.engine.explain.next_steps import Route
from noguess.engine.explain.planning import single_move
from noguess.engine.model.puzzle import Puzzle
from noguess.engine.model.reasons import Move
from noguess.engine.model.ticks import no_limit

#: A single with fewer cells or values to go through is too plain to teach anything.
LEAST_WORK = 3


def demonstrate(technique: Technique, position: Puzzle) -> Move | None:
    """The first step that this technique alone takes from the position: toward a digit if it can."""
    space, board, state = position.space, position.board(position.rules, no_limit), state_of(position)
    if not isinstance(technique, Elimination):
        singles = (single_move(space, state, group) for group in space.groups(space.at_most(1, state)))
        own = (move for by, move in singles if by is technique)
        return min(own, key=lambda move: abs(move.reason.work - LEAST_WORK), default=None)
    sketch = Route(Ladder(technique), board, state, impatient=True).to_next_digit()
    moves = sketch.told() if sketch else []
    if moves and moves[0][0] is technique and moves[0][1].reason.tier in (None, technique.tier):
        return moves[0][1]
    for site in technique.sites(board, state, space.blank):
        if strikes := technique.strikes(board, state, site):
            piece = technique.pieces(board, state, site, strikes)[0] if technique.piecemeal else strikes
            return technique.move(board, state, site, piece)
    return None


def asks_for_digit(technique: Technique, position: Puzzle) -> bool:
    """Whether a drill on this position asks for a digit. If not, it asks for a cross-out."""
    move = demonstrate(technique, position)
    return move is not None and move.place is not None
