"""A hint from the player's own position, and a whole solve made of such hints."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from noguess.engine.deduce.effort import rate, rate_in_full
from noguess.engine.deduce.ladder import Ladder
from noguess.engine.exact.search import Solution
from noguess.engine.explain.clashes import impossible
from noguess.engine.explain.next_steps import Route
from noguess.engine.explain.planning import Moves, after
from noguess.engine.explain.revealing import best_to_reveal
from noguess.engine.explain.steps import Digit, Grade, Hint, to_step
from noguess.engine.explain.zones import Zones, has_zones
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import State
from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.geometry import Cell
from noguess.engine.model.names import cell_name
from noguess.engine.model.puzzle import Puzzle, flat, folded
from noguess.engine.model.ticks import Tick
from noguess.engine.model.tiers import BEYOND, Tier
from noguess.engine.model.validation import shown
from noguess.text.message import say, sentences

AMBIGUOUS = say("This puzzle has more than one solution, so no reasoning can finish it.")
STUCK = say("All is right so far, but the next digit takes a longer argument than any hint here can give.")


def hint(ladder: Ladder, position: Puzzle, solutions: Sequence[Solution], tick: Tick, until: object = "digit") -> Hint:
    if until not in ("digit", "idea"):
        raise PuzzleError(f'until must be "digit" or "idea", not {shown(until)}')
    if answer := verdict(position, solutions, tick):
        return answer
    board, values = position.solved_board(solutions[0], tick), position.filled()
    recent = [cell for row, col in position.recent or () if values[cell := row * position.cols + col]]
    route = Route(ladder, board, state_of(position), recent)
    by_zones = has_zones(position) and not recent
    sketch = Zones(ladder, position, board).to_next_digit(route.start) if by_zones else route.to_next_digit()
    if not sketch:
        return Hint.saying("stuck", STUCK, [position.geometry.spot(best_to_reveal(ladder, board, route.start))])
    whole = sketch.told()
    moves = route.first_idea(sketch.plan, whole) if until == "idea" else whole
    steps = [to_step(board.space, *step) for step in moves]
    cells = dict.fromkeys((row, col) for row, col, _ in steps[-1].place or steps[-1].remove)
    return Hint.of_steps("step", steps, cells, len(whole) - len(moves))


def verdict(position: Puzzle, solutions: Sequence[Solution], tick: Tick) -> Hint | None:
    """The answer where there is nothing to argue."""
    if not solutions:
        return impossible(position, tick)
    if len(solutions) > 1:
        cells = map(position.geometry.spot, differences(*solutions))
        return Hint.saying("ambiguous", sentences(AMBIGUOUS, position.missed_rule()), cells)
    if position.filled() == list(solutions[0]):
        return Hint.saying("solved", say("Solved. Every cell is right."))
    return _mistake(position, solutions[0])


def grade(ladder: Ladder, puzzle: Puzzle, solutions: Sequence[Solution], tick: Tick) -> Grade:
    if len(solutions) != 1:
        return Grade(None, solutions=len(solutions))
    board, start = puzzle.solved_board(solutions[0], tick), puzzle.space.start(flat(puzzle.givens))
    zones = Zones(ladder, puzzle, board) if has_zones(puzzle) else None
    steps = [to_step(board.space, *step) for _, moves in walk(ladder, board, start, zones) for step in moves]
    if sum(len(step.place) for step in steps) < board.space.count_open(start):
        return Grade(BEYOND, rate_in_full(ladder, board, start).effort, steps)
    # The steps have shown that the ladder finishes, so the rating need not find the long what-ifs again.
    tier, effort = rate(ladder.up_to(Tier.EXPERT), board, start)
    return Grade((Tier.EXTREME if tier is None else tier).label, effort, steps)


def walk(ladder: Ladder, board: Board, state: State, zones: Zones | None = None) -> Iterator[tuple[State, Moves]]:
    """Every hint from here on, each with the state that it starts from."""
    while state & board.space.guards:
        if not (sketch := zones.to_next_digit(state) if zones else Route(ladder, board, state).to_next_digit()):
            return
        board.tick()
        yield state, (moves := sketch.told())
        for _, move in moves:
            state = after(board, state, move)


def state_of(position: Puzzle) -> State:
    """The candidates that the givens, the entries and the notes leave."""
    space, values = position.space, position.filled()
    state = space.start(values)
    for cell, noted in enumerate(flat(position.notes or ())):
        if noted and not values[cell]:
            left = space.cell_groups[cell].left(state)
            state ^= space.mask(fact for fact in left if space.value_of[fact] not in noted)
    return state


def lost_values(position: Puzzle, solution: Solution) -> list[Digit]:
    """The right values that the notes of empty cells leave out."""
    values = position.filled()
    return [
        (*position.geometry.spot(cell), solution[cell])
        for cell, noted in enumerate(flat(position.notes or ()))
        if noted and not values[cell] and solution[cell] not in noted
    ]


def with_notes_of(position: Puzzle, digits: Sequence[Digit]) -> Puzzle:
    """The position with these values back in its notes. A cell with no notes allows them already."""
    notes = flat(position.notes or ())
    for row, col, value in digits if notes else ():
        if noted := notes[row * position.cols + col]:
            notes[row * position.cols + col] = tuple(sorted({*noted, value}))
    return replace(position, notes=folded(notes, position.cols) or None)


def differences(one: Solution, other: Solution) -> list[Cell]:
    return [cell for cell, value in enumerate(one) if value != other[cell]]


def _mistake(position: Puzzle, solution: Solution) -> Hint | None:
    """Wrong entries come before wrong notes, which often just follow from them."""
    geometry, values = position.geometry, position.filled()
    if cells := [cell for cell, value in enumerate(values) if value not in (0, solution[cell])]:
        one = say("The entry in {cell} is wrong. Take it out before you go on.", cell=cell_name(geometry, cells[0]))
        several = say("{count:words} cells hold a wrong entry. Take those out before you go on.", count=len(cells))
    elif cells := [row * position.cols + col for row, col, _ in lost_values(position, solution)]:
        name, count = cell_name(geometry, cells[0]), len(cells)
        one = say("The notes in {cell} have lost the right value. Check what you crossed out there.", cell=name)
        several = say(
            "The notes in {count:words} cells have lost the right value. Check what you crossed out there.", count=count
        )
    else:
        return None
    return Hint.saying("mistake", several if cells[1:] else one, map(geometry.spot, cells))
