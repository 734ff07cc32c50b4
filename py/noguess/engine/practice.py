"""Positions in which a chosen technique is the next move."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from noguess.engine.candidates import Space, State
from noguess.engine.generation import generate
from noguess.engine.hints import state_of, walk
from noguess.engine.kind import Kind
from noguess.engine.ladder import Ladder
from noguess.engine.puzzle import Puzzle, flat, folded
from noguess.engine.runs import after, next_run
from noguess.engine.search import solutions
from noguess.engine.technique import Rung, Technique, Told
from noguess.engine.ticks import Tick, no_limit


def candidates_in(space: Space, state: State) -> list[list[int]]:
    return [space.values(state, cell) for cell in space.geometry.cells]


def position_at(puzzle: Puzzle, state: State) -> Puzzle:
    """The state as a player would have it: digits entered, and full notes in every empty cell."""
    space, entries, notes = puzzle.space, [], []
    for cell, (values, given) in enumerate(zip(candidates_in(space, state), flat(puzzle.givens), strict=True)):
        is_open = space.is_open(state, cell)
        entries.append(0 if is_open or given else values[0])
        notes.append(tuple(values) if is_open else ())
    return replace(puzzle.bare(), entries=folded(entries, puzzle.cols), notes=folded(notes, puzzle.cols))


def practise(kind: Kind, rung: Rung, random: Random, tick: Tick) -> Puzzle:
    sizes = [size for size in (*kind.minis[-1:], kind.standard) if rung.tier.label in kind.offers[size]]
    while True:
        puzzle = generate(kind, random.choice(sizes), rung.tier, random.getrandbits(32), tick)
        for state in openings(kind, puzzle, rung, tick):
            return position_at(puzzle, state)


def openings(kind: Kind, puzzle: Puzzle, rung: Rung, tick: Tick) -> Iterator[State]:
    """The states along the puzzle's solve from which a hint starts with this rung."""

    def is_wanted(step: tuple[Rung, Told]) -> bool:
        return step[0] is rung and step[1].reason.tier in (None, rung.tier)

    board = puzzle.solved_board(solutions(puzzle, 1, tick)[0], tick)
    for start, run in walk(kind.ladder, board, puzzle.space.start(puzzle.filled())):
        state = start
        for step in run:
            if is_wanted(step) and is_wanted(next_run(kind.ladder, board, state)[0]):
                yield state
            state = after(board, state, step[1])


def demonstrate(rung: Rung, position: Puzzle) -> Told:
    """The first step that this rung, with no other technique, takes from the position: toward a digit if it can."""
    board, state = position.board(position.marks, no_limit), state_of(position)
    run = next_run(Ladder(rung) if isinstance(rung, Technique) else Ladder(), board, state)
    if run or not isinstance(rung, Technique):
        return run[0][1]
    site = next(site for site in rung.prospects(board, state) if rung.strikes(board, state, site))
    strikes = rung.strikes(board, state, site)
    strikes = rung.pieces(board, strikes)[0] if rung.piecemeal else strikes
    return Told(rung.explain(board, state, site, strikes), None, strikes)
