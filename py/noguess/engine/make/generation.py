"""Asks a kind's generator until a draft grades at the tier, and checks it against the rules and the exact solver."""

from dataclasses import replace
from functools import lru_cache
from random import Random

from noguess.engine.deduce.effort import Rating, rate
from noguess.engine.deduce.ladder import Ladder
from noguess.engine.exact.search import is_unique
from noguess.engine.kind import Draft, Kind, Request, Size
from noguess.engine.model.puzzle import Puzzle, folded
from noguess.engine.model.ticks import Tick
from noguess.engine.model.tiers import Tier


def generate(kind: Kind, size: Size, tier: Tier, seed: int, tick: Tick, *, symmetric: bool = False) -> Puzzle:
    """A pure function of its arguments. Each cell of the table draws its own numbers from a seed."""
    request = Request(size, tier, Random(f"{kind.name} {size} {tier.label} {seed}"), tick, symmetric)
    while True:
        tick()
        draft = kind.draft(request)
        if draft is None:
            continue
        puzzle, solution = draft
        if not puzzle.is_solved_by(folded(solution, puzzle.cols)):
            raise RuntimeError(f"seed {seed} gave an answer that breaks the rules")
        rating = rate_draft(kind.ladder.up_to(tier), draft, tick)
        if rating.tier != tier:
            continue
        if not is_unique(puzzle, tick):
            raise RuntimeError(f"seed {seed} gave a puzzle that is not unique")
        return replace(puzzle, tier=tier.label, effort=rating.effort, seed=seed)


def rate_draft(ladder: Ladder, draft: Draft, tick: Tick) -> Rating:
    return _rate(ladder, draft.puzzle, tuple(draft.solution), tick)


@lru_cache(maxsize=1)  # a generator's last try is often the very puzzle that it hands in
def _rate(ladder: Ladder, puzzle: Puzzle, solution: tuple[int, ...], tick: Tick) -> Rating:
    return rate(ladder, puzzle.solved_board(solution, tick), puzzle.space.start(puzzle.filled()))
