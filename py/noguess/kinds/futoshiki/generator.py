"""Makes Futoshiki: a random Latin square, with its digits thinned first and then its signs."""

from noguess.engine.kind import Draft, Request
from noguess.engine.make.clue_sets import givens_of
from noguess.engine.make.thinning import Thinner
from noguess.engine.model.matching import random_square
from noguess.engine.model.puzzle import Given
from noguess.kinds.futoshiki.ladder import LADDER
from noguess.kinds.futoshiki.puzzle import blank

#: In percent of the edges, and of the cells.
MOST_SIGNS = 60
MOST_GIVENS = 25
#: How narrow a board must be for a what-if to be tried: see `ClueSets.is_narrow`.
NARROW = 80


def draft(request: Request) -> Draft | None:
    size, tier, random = request.size[0], request.tier, request.random
    square, base = random_square(size, random), blank(size)
    every_sign = [[sign] for sign in base.rules_true_of(square)]
    signs = random.sample(every_sign, len(every_sign) * MOST_SIGNS // 100)
    digits = random.sample(givens_of(square), len(square))
    thinner = Thinner(LADDER, base, square, request.tick, narrow=NARROW)
    kept = thinner.thin_weak_clues([*signs, *digits], tier, pool=[*random.sample(every_sign, len(every_sign)), *digits])
    if kept is None:
        return None
    givens = sum(isinstance(clue, Given) for (clue,) in kept)
    if 2 * givens >= len(kept) or 100 * givens > MOST_GIVENS * len(square) or len(kept) - givens > len(signs):
        return None
    return Draft(thinner.puzzle(kept), square)
