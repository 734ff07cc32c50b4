"""Makes Sudoku: a random full grid, thinned two opposite givens at a time, and then eased or made harder."""

from noguess.engine.kind import Draft, Request
from noguess.engine.make.clue_sets import givens_of
from noguess.engine.make.thinning import Thinner
from noguess.engine.model.candidates import Space
from noguess.engine.model.tiers import Tier
from noguess.kinds.sudoku.ladder import LADDER
from noguess.kinds.sudoku.moves import Pair, Swaps
from noguess.kinds.sudoku.puzzle import blank
from noguess.shapes.regions import boxes

#: In percent of the cells. Published easy boards have givens to spare: 32 is usual at 9×9.
FEWEST_EASY_GIVENS = 40
MOST_GIVENS = 50


def draft(request: Request) -> Draft | None:
    base = blank(boxes(request.size[0]))
    solution = random_grid(base.space, request)
    if solution is None:
        return None
    pairs = givens_of(solution, symmetric=True)
    request.random.shuffle(pairs)
    thinner = Thinner(LADDER, base, solution, request.tick)
    needed = set(thinner.by_halves(pairs, LADDER.basics))
    kept = [pair for pair in pairs if pair in needed]
    if 100 * _count(kept) > MOST_GIVENS * len(solution):
        return None
    if request.tier > Tier.EASY:
        return Swaps(thinner, pairs, request).to_the_tier(kept)
    spare = (pair for pair in pairs if pair not in needed)
    while _count(kept) < FEWEST_EASY_GIVENS * len(solution) // 100:
        kept.append(next(spare))
    return Draft(thinner.puzzle(kept), solution)


def _count(pairs: list[Pair]) -> int:
    return sum(map(len, pairs))


def random_grid(space: Space, request: Request) -> list[int] | None:
    """Give each cell in turn a random value that singles don't refute. It seldom fails, so it never backtracks."""
    state = space.blank
    for cell, group in enumerate(space.cell_groups):
        facts = group.left(state)
        while space.is_open(state, cell):
            if not facts:
                return None
            state = space.settle(state & space.placing[facts.pop(request.random.randrange(len(facts)))]) or state
    return [group.greatest(state) for group in space.cell_groups]
