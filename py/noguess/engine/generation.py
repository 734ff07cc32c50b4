"""Asks a kind's generator until it succeeds, and checks the board again before it leaves."""

from dataclasses import replace
from random import Random

from noguess.engine.effort import rate
from noguess.engine.kind import Kind, Request, Size
from noguess.engine.puzzle import Puzzle, folded
from noguess.engine.search import is_unique
from noguess.engine.ticks import Tick
from noguess.engine.tiers import Tier


def generate(kind: Kind, size: Size, tier: Tier, seed: int, tick: Tick, *, symmetric: bool = False) -> Puzzle:
    """A pure function of its arguments. Each cell of the table draws its own numbers from a seed."""
    request = Request(size, tier, Random(f"{kind.name} {size} {tier.label} {seed}"), tick, symmetric)
    while not (draft := kind.draft(request)):
        tick()
    puzzle = draft.puzzle
    if not puzzle.is_solved_by(folded(draft.solution, puzzle.cols)):
        raise RuntimeError(f"seed {seed} gave an answer that breaks the rules")
    if not is_unique(puzzle, tick):
        raise RuntimeError(f"seed {seed} gave a puzzle that is not unique")
    rating = rate(kind.ladder, puzzle.solved_board(draft.solution, tick), puzzle.space.start(puzzle.filled()))
    if rating.tier != tier:
        raise RuntimeError(f"seed {seed} gave a puzzle that is not {tier.label}")
    return replace(puzzle, tier=tier.label, effort=rating.effort, seed=seed)
