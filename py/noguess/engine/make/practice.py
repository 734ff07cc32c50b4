"""Positions in which a chosen technique is the next move."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from noguess.engine.deduce.ladder import Ladder, Sweeps
from noguess.engine.deduce.technique import AnyTechnique, Rung, Technique
from noguess.engine.exact.search import solutions
from noguess.engine.explain.hints import state_of, walk
from noguess.engine.explain.next_steps import Moves, after, next_steps
from noguess.engine.kind import Kind
from noguess.engine.make.generation import generate
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import State
from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.puzzle import Puzzle, flat, folded
from noguess.engine.model.reasons import Move
from noguess.engine.model.ticks import Tick, no_limit
from noguess.engine.model.tiers import TIERS, Tier

TRIES_AT_FIRST_SIZE = 3
DIVES = 20


def position_at(puzzle: Puzzle, state: State) -> Puzzle:
    """The state as a player would have it: digits entered, and full notes in every empty cell."""
    space, entries, notes = puzzle.space, [], []
    for cell, (values, given) in enumerate(zip(space.candidates(state), flat(puzzle.givens), strict=True)):
        is_open = space.is_open(state, cell)
        entries.append(0 if is_open or given or not values else values[0])
        notes.append(tuple(values) if is_open else ())
    return replace(puzzle.bare(), entries=folded(entries, puzzle.cols), notes=folded(notes, puzzle.cols))


def practise(kind: Kind, rung: Rung, random: Random, tick: Tick, *, smallest: bool = False) -> Puzzle:
    """A fresh position from which a hint starts with this rung. A rare one gets a larger board, with more room."""
    offering = [size for size, tiers in kind.offers.items() if rung.tier.label in tiers]
    if not offering:
        raise PuzzleError(f"{kind.title} is not made at {rung.tier.label}")
    fullest = max(len(kind.offers[size]) for size in offering)
    sizes = [x for x in offering if len(kind.offers[x]) == fullest and (smallest or x >= kind.standard)] or offering
    tries = 0
    while True:
        size = sizes[:2][-(tries >= TRIES_AT_FIRST_SIZE)]
        harder = [tier for tier in kind.offers[size] if TIERS.index(tier) > rung.tier]
        # An easy technique may come first only on the way to a harder step.
        contrive = tries % 2 == 1 and bool(harder) and (rung.tier > Tier.EASY or tries > TRIES_AT_FIRST_SIZE)
        tier = Tier(TIERS.index(harder[0])) if contrive else rung.tier
        puzzle = generate(kind, size, tier, random.getrandbits(32), tick)
        board = puzzle.solved_board(solutions(puzzle, 1, tick)[0], tick)
        start = puzzle.space.start(puzzle.filled())
        states = _along_the_solve(kind.ladder, board, start, rung)
        if contrive and isinstance(rung, Technique) and rung.tier > Tier.EASY:
            states = _off_the_solve(kind.ladder, board, start, rung, random)
        for state in states:
            if _is_by(rung, next_steps(kind.ladder, board, state)):
                position = position_at(puzzle, state)
                needs_notes = rung.tier > Tier.EASY or state != puzzle.space.start(position.filled())
                return position if needs_notes else replace(position, notes=None)
        tries += 1


def _is_by(rung: Rung, moves: Moves) -> bool:
    return bool(moves) and moves[0][0] is rung and moves[0][1].reason.tier in (None, rung.tier)


def _along_the_solve(ladder: Ladder, board: Board, start: State, rung: Rung) -> Iterator[State]:
    for state, moves in walk(ladder, board, start):
        for index, (_, move) in enumerate(moves):
            if _is_by(rung, moves[index:]):
                yield state
            state = after(board, state, move)  # noqa: PLW2901


def _off_the_solve(
    ladder: Ladder, board: Board, start: State, technique: AnyTechnique, random: Random
) -> Iterator[State]:
    """States in which the technique fires and those before it on the ladder are stuck.

    A solve passes few such places. Striking false candidates at random, as a player's notes may, passes hundreds.
    """
    before = ladder.techniques[: ladder.techniques.index(technique)]
    space, lower = board.space, Sweeps([other for other in before if not other.explains_only])
    stuck = lower.close(board, start)
    for _ in range(DIVES):
        state, false = stuck, space.facts(stuck ^ board.truth)
        for fact in random.sample(false, len(false)):
            board.tick()
            bit = state & space.bit[fact]
            if bit and (trial := lower.follow(board, state ^ bit, bit)) & space.guards:
                state = trial
                if technique.sweep(board, state, space.blank) != state:
                    yield state
                    break


def demonstrate(rung: Rung, position: Puzzle) -> Move | None:
    """The first step that this rung, with no other technique, takes from the position: toward a digit if it can."""
    board, state = position.board(position.marks, no_limit), state_of(position)
    moves = next_steps(Ladder(rung) if isinstance(rung, Technique) else Ladder(), board, state)
    if _is_by(rung, moves):
        return moves[0][1]
    if not isinstance(rung, Technique):
        return None
    site = next(
        (site for site in rung.sites(board, state, board.space.blank) if rung.strikes(board, state, site)), None
    )
    if site is None:
        return None
    strikes = rung.strikes(board, state, site)
    strikes = rung.pieces(board, state, site, strikes)[0] if rung.piecemeal else strikes
    return Move(rung.explain(board, state, site, strikes), None, strikes)
