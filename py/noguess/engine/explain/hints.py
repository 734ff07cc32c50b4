"""A hint from the player's own position, and a whole solve made of such hints."""

from collections.abc import Iterator, Sequence

from noguess.engine.deduce.effort import rate
from noguess.engine.deduce.ladder import Ladder
from noguess.engine.exact.search import Solution
from noguess.engine.explain.next_steps import Moves, after, next_steps
from noguess.engine.explain.steps import Grade, Hint, to_step
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import State
from noguess.engine.model.geometry import Cell
from noguess.engine.model.puzzle import Puzzle, flat
from noguess.engine.model.ticks import Tick
from noguess.engine.model.tiers import BEYOND
from noguess.engine.model.words import cell_name, counted, sentence

IMPOSSIBLE = "This puzzle has no solution: its clues clash."
AMBIGUOUS = "This puzzle has more than one solution, so no reasoning can finish it."
STUCK = "All is right so far, but the next digit takes a longer argument than any hint here can give."


def hint(ladder: Ladder, position: Puzzle, solutions: Sequence[Solution], tick: Tick) -> Hint:
    space, spot = position.space, position.geometry.spot
    if not solutions:
        return Hint("impossible", IMPOSSIBLE)
    if len(solutions) > 1:
        return Hint("ambiguous", AMBIGUOUS, cells=[spot(cell) for cell in differences(*solutions)])
    if mistake := _mistake(position, solutions[0]):
        return mistake
    state = state_of(position)
    if space.is_solved(state):
        return Hint("solved", "Solved. Every cell is right.")
    steps = [to_step(space, *step) for step in next_steps(ladder, position.solved_board(solutions[0], tick), state)]
    if not steps:
        return Hint("stuck", STUCK)
    return Hint("step", " ".join(step.text for step in steps), steps, [steps[-1].place[0][:2]])


def grade(ladder: Ladder, puzzle: Puzzle, solutions: Sequence[Solution], tick: Tick) -> Grade:
    if len(solutions) != 1:
        return Grade(None, solutions=len(solutions))
    board, start = puzzle.solved_board(solutions[0], tick), puzzle.space.start(flat(puzzle.givens))
    tier, effort = rate(ladder, board, start)
    steps = [to_step(board.space, *step) for _, moves in walk(ladder, board, start) for step in moves]
    return Grade(BEYOND if tier is None else tier.label, effort, steps)


def walk(ladder: Ladder, board: Board, state: State) -> Iterator[tuple[State, Moves]]:
    """Every hint from here on, each with the state that it starts from."""
    while state & board.space.guards and (moves := next_steps(ladder, board, state)):
        board.tick()
        yield state, moves
        for _, move in moves:
            state = after(board, state, move)


def state_of(position: Puzzle) -> State:
    """The candidates that the givens, the entries and the notes leave."""
    space, values = position.space, position.filled()
    state = space.start(values)
    for cell, noted in enumerate(flat(position.notes or ())):
        if noted and not values[cell]:
            state ^= space.mask(
                fact for fact in space.cell_groups[cell].left(state) if space.value_of[fact] not in noted
            )
    return state


def differences(one: Solution, other: Solution) -> list[Cell]:
    return [cell for cell, value in enumerate(one) if value != other[cell]]


def _mistake(position: Puzzle, solution: Solution) -> Hint | None:
    """Wrong entries come before wrong notes, which often just follow from them."""
    geometry, values = position.geometry, position.filled()
    if cells := [cell for cell, value in enumerate(values) if value not in (0, solution[cell])]:
        if len(cells) == 1:
            text = f"The entry in {cell_name(geometry, cells[0])} is wrong. Take it out before you go on."
        else:
            text = f"{sentence(counted(len(cells), 'cell'))} hold a wrong entry. Take those out before you go on."
    elif cells := [
        cell
        for cell, noted in enumerate(flat(position.notes or ()))
        if noted and not values[cell] and solution[cell] not in noted
    ]:
        where = cell_name(geometry, cells[0]) if len(cells) == 1 else counted(len(cells), "cell")
        text = f"The notes in {where} have lost the right value. Check what you crossed out there."
    else:
        return None
    return Hint("mistake", text, cells=[geometry.spot(cell) for cell in cells])
