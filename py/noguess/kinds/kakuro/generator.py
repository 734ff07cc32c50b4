"""Makes Kakuro. A random fill is almost never unique, so its digits are changed until its sums give it away."""

from collections.abc import Iterator
from itertools import islice

from noguess.engine.kind import Draft, Request
from noguess.engine.make.judging import has_wall
from noguess.engine.make.second_solution import has_second_solution
from noguess.engine.model.tiers import Tier
from noguess.kinds.kakuro.climb import Climb, Fill
from noguess.kinds.kakuro.ladder import LADDER
from noguess.kinds.kakuro.patterns import random_pattern
from noguess.kinds.kakuro.rules import blank

#: Changes that are tried on a unique board, for each white cell, to bring it up to the tier.
HARDENING = 4
#: A hint that is too long often outlasts a change elsewhere, so after this many the pattern is given up.
MOST_WALLS = 3


def draft(request: Request) -> Draft | None:
    base, tier = blank(random_pattern(request.size, request.random)), request.tier
    climb = Climb(base.geometry, request.random, request.tick)
    # Medium has five techniques to run, so the one scan that finds all that they do goes most of the way for them.
    stages = (Tier.HARD, Tier.MEDIUM) if tier == Tier.MEDIUM else (tier,)
    if not all(climb.until_solved(LADDER.up_to(stage).basics) for stage in stages):
        return None
    fills = islice(_needing(tier, climb), MOST_WALLS)
    drafts = (Draft(base.with_clues(run.mark for run in fill.board.runs), fill.values) for fill in fills)
    return next((draft for draft in drafts if not has_wall(LADDER, draft, tier, request.tick)), None)


def _needing(tier: Tier, climb: Climb) -> Iterator[Fill]:
    """Wander among unique boards below the tier, and give each one beside them that the tier below can't finish."""
    space, fill = climb.space, climb.fill
    for _ in range(HARDENING * len(climb.pattern.playable)):
        _, board, state = fill
        board.truth = space.solution_mask(fill.values)
        if space.is_solved(state) or (tier > Tier.HARD and not has_second_solution(board, state, LADDER.basics)):
            if tier > Tier.EASY and LADDER.finishes(board, state if tier > Tier.HARD else space.blank, Tier(tier - 1)):
                climb.fill = fill
            elif tier != Tier.EXPERT or LADDER.finishes(board, state, tier):
                yield fill
        # Where one run at a time gets stuck already, a change is most likely to make it harder still.
        cells = space.cells(climb.fill.state ^ climb.fill.board.truth) or climb.pattern.playable
        fill = climb.changed(climb.random.choice(cells), telling=False)
