"""A quick look for a second solution. No tier can finish a board that has one, and a what-if is slow to fail."""

from noguess.engine.deduce.ladder import Sweeps
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import State

MOST_GUESSES = 200


def second_solution(board: Board, state: State, sweeps: Sweeps, guesses: int = MOST_GUESSES) -> State | None:
    """A solution that is not `board.truth`. None proves nothing: the look is bounded.

    The sweeps must have nothing left to find in `state`, and must notice any broken rule on a full board.
    """
    space, truth = board.space, board.truth
    stack = [(state, 0)]
    for _ in range(guesses):
        if not stack:
            break
        state = sweeps.follow(board, *stack.pop())
        if not state:
            continue
        if not state & space.guards:
            if state != truth:
                return state
            continue
        narrowest = space.at_most(2, state) or space.at_most(3, state) or state & space.guards
        facts = state & space.group_at[narrowest.bit_length()].field
        guess = space.fact_at[(facts & truth or facts).bit_length()]
        stack += [
            (state ^ space.bit[guess], space.bit[guess]),
            (state & space.placing[guess], state & space.conflicts[guess]),
        ]
    return None
