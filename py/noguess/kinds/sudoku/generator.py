"""Makes Sudoku: a random full grid, thinned two opposite givens at a time, and then made harder by swapping pairs."""

from collections.abc import Iterator

from noguess.engine.deduce.effort import Rating, rate
from noguess.engine.kind import Draft, Request
from noguess.engine.make.second_solution import has_second_solution
from noguess.engine.make.thinning import Thinner
from noguess.engine.model.candidates import DEAD, Space, State
from noguess.engine.model.puzzle import Given, Values
from noguess.engine.model.tiers import Tier
from noguess.kinds.sudoku.ladder import LADDER
from noguess.kinds.sudoku.rules import Sudoku, blank
from noguess.parts.regions import boxes

#: A given and the one opposite. The centre stands alone.
Pair = tuple[Given, ...]

#: In percent of the cells.
MOST_GIVENS = 50
#: Before it starts again on another grid.
SWAPS = 15


def draft(request: Request) -> Draft | None:
    base = blank(boxes(request.size[0]))
    solution = random_grid(base.space, request)
    if solution is None:
        return None
    digits = [Given(*given) for given in enumerate(solution)]
    pairs = [tuple(sorted({digits[cell], digits[-1 - cell]})) for cell in range((len(digits) + 1) // 2)]
    request.random.shuffle(pairs)
    thinner = Thinner(LADDER, base, solution, request.tick)
    needed = thinner.by_halves(pairs, LADDER.basics)
    kept: list[Pair] | None = [pair for pair in pairs if pair in needed]
    if kept and request.tier > Tier.EASY:
        kept = Climb(base, solution, pairs, request).run(kept)
    if kept is None or 100 * sum(map(len, kept)) > MOST_GIVENS * len(digits):
        return None
    return Draft(thinner.puzzle(kept), solution)


def random_grid(space: Space, request: Request) -> list[int] | None:
    """Give each cell in turn a random value that singles don't refute. It seldom fails, so it never backtracks."""
    state, grid = space.blank, []
    for cell in space.geometry.cells:
        values = space.values(state, cell)
        while space.is_open(state, cell):
            if not values:
                return None
            value = values.pop(request.random.randrange(len(values)))
            if (placed := space.settle(state & space.placing[space.fact(cell, value)])) != DEAD:
                state, values = placed, [value]
        grid += values
    return grid


class Climb:
    """Singles finish most thinned grids. Swapping one pair for another, towards more effort, finds the rest sooner."""

    def __init__(self, base: Sudoku, solution: Values, pairs: list[Pair], request: Request) -> None:
        self.space, self.request, self.ladder = base.space, request, LADDER.up_to(request.tier)
        self.board = base.solved_board(solution, request.tick)
        #: `state & self.placing[pair]` places a pair.
        self.placing = {pair: self._start(pair) for pair in pairs}

    def _start(self, givens: Pair) -> State:
        state = self.space.blank
        for given in givens:
            state &= self.space.placing[self.space.fact(*given)]
        return state

    def run(self, kept: list[Pair]) -> list[Pair] | None:
        effort = 0
        for _ in range(SWAPS):
            self.request.tick()
            for trial, rating in self._swaps(kept, self.request.random.choice(kept)):
                if rating.tier == self.request.tier:
                    return trial
                if rating.tier is not None and rating.effort >= effort:
                    kept, effort = trial, rating.effort
        return None

    def _swaps(self, kept: list[Pair], dropped: Pair) -> Iterator[tuple[list[Pair], Rating]]:
        """The unique boards that have another pair in place of this one, or none if it can just go."""
        space, board, others = self.space, self.board, [pair for pair in kept if pair != dropped]
        start = self._start(tuple(given for pair in others for given in pair))
        known = space.settle(start)
        if not has_second_solution(board, known, LADDER.basics):
            yield others, rate(self.ladder, board, start)
            return
        for pair, placing in self.placing.items():
            is_news = pair != dropped and known & placing != known
            if is_news and not has_second_solution(board, space.settle(known & placing), LADDER.basics):
                yield [*others, pair], rate(self.ladder, board, start & placing)
