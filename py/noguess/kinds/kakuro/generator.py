"""Makes Kakuro. A random fill is almost never unique, so its digits are changed until its sums give it away."""

from noguess.engine.kind import Draft, Request
from noguess.engine.make.second_solution import has_second_solution
from noguess.engine.model.tiers import Tier
from noguess.kinds.kakuro.climb import Climb, Fill
from noguess.kinds.kakuro.ladder import LADDER
from noguess.kinds.kakuro.patterns import random_pattern
from noguess.kinds.kakuro.rules import blank

#: Changes that are tried on a unique board, for each white cell, to bring it up to the tier.
HARDENING = 4


def draft(request: Request) -> Draft | None:
    base = blank(random_pattern(request.size, request.random))
    climb = Climb(base.geometry, LADDER.up_to(request.tier).basics, request.random, request.tick)
    if not climb.until_solved() or not (fill := _hardened(climb, request.tier)):
        return None
    return Draft(base.with_clues(run.mark for run in fill.board.runs), fill.values)


def _hardened(climb: Climb, tier: Tier) -> Fill | None:
    """Wander among boards that the climb's sweeps finish, until a change gives one that needs the tier."""
    cells = climb.pattern.playable
    fill: Fill | None = climb.fill
    for _ in range(HARDENING * len(cells)):
        if fill and _needs(fill, tier):
            return fill
        if fill and climb.space.is_solved(fill.state):
            climb.fill = fill
        fill = climb.changed(climb.random.choice(cells))
    return None


def _needs(fill: Fill, tier: Tier) -> bool:
    values, board, state = fill
    board.truth = board.space.solution_mask(values)
    if board.space.is_solved(state):
        return not tier or (tier <= Tier.HARD and not LADDER.finishes(board, board.space.blank, Tier(tier - 1)))
    if tier <= Tier.HARD or has_second_solution(board, state, LADDER.basics):
        return False
    return LADDER.finishes(board, state, Tier.EXPERT) == (tier == Tier.EXPERT)
