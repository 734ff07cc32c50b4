"""Makes Ripple Effect. The partition is most of the puzzle; givens only rule out its other solutions."""

from noguess.engine.kind import Draft, Request
from noguess.engine.make.clue_sets import givens_of
from noguess.engine.make.thinning import Thinner
from noguess.engine.model.puzzle import folded
from noguess.kinds.ripple.growth import Growth
from noguess.kinds.ripple.ladder import LADDER
from noguess.kinds.ripple.puzzle import Ripple, skeleton

#: In percent of the regions, and of the cells.
MOST_LONE_CELLS = 30
MOST_GIVENS = 35
#: A partition and its tables cost more than a thinning, so each is thinned up to this many times.
THINNINGS = 3


def draft(request: Request) -> Draft | None:
    labels, solution = Growth(request.size, request.random, request.tick).grow()
    base = skeleton(labels, request.size)
    if not _is_shapely(base) or not base.obeys(folded(solution, base.cols)):
        return None
    bundles = givens_of(solution, symmetric=request.symmetric)
    thinner = Thinner(LADDER, base, solution, request.tick)
    for _ in range(THINNINGS):
        request.random.shuffle(bundles)
        kept = thinner.thin_until(thinner.by_halves(bundles, LADDER.basics), request.tier, bundles)
        if kept is not None and 100 * sum(map(len, kept)) <= MOST_GIVENS * len(solution):
            return Draft(thinner.puzzle(kept), solution)
    return None


def _is_shapely(base: Ripple) -> bool:
    sizes = [len(region.cells) for region in base.geometry.houses]
    return 100 * sizes.count(1) <= MOST_LONE_CELLS * len(sizes) and (base.rows < 8 or max(sizes) >= 6)
