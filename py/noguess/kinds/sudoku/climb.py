"""Singles finish most thinned grids. Swapping one pair of givens for another, towards more effort, finds the rest."""

from collections.abc import Iterator

from noguess.engine.deduce.effort import rate
from noguess.engine.kind import Draft, Request
from noguess.engine.make.rating import rate_at
from noguess.engine.make.second_solution import second_solution
from noguess.engine.make.thinning import Thinner
from noguess.engine.model.candidates import State
from noguess.engine.model.puzzle import Given
from noguess.engine.model.tiers import Tier

#: A given and the one opposite. The centre stands alone.
Pair = tuple[Given, ...]

#: Rounds of trying each pair in turn, before it starts again on another grid.
ROUNDS = 2


class Climb:
    def __init__(self, thinner: Thinner, pairs: list[Pair], request: Request) -> None:
        self.thinner, self.space, self.request = thinner, thinner.space, request
        self.board = thinner.base.solved_board(thinner.solution, request.tick)
        #: `state & self.placing[pair]` places a pair.
        self.placing = dict.fromkeys(pairs, self.space.blank)
        for pair in pairs:
            for given in pair:
                self.placing[pair] &= self.space.placing[self.space.fact(*given)]
        #: The other solutions met so far. Most swaps let one of them back in, which is far quicker to see than to find.
        self.wrong_solutions: list[State] = []

    def run(self, kept: list[Pair]) -> Draft | None:
        thinner, tier, effort = self.thinner, self.request.tier, 0
        # What-ifs are slow, so they rate only a board that needs them, and as a draft, whose rating is remembered.
        direct = thinner.ladder.up_to(min(tier, Tier.HARD))
        for _ in range(ROUNDS):
            for dropped in self.request.random.sample(kept, len(kept)):
                for trial, start in self._swaps(kept, dropped):
                    rating = rate(direct, self.board, start)
                    if rating.tier is None and tier > Tier.HARD:
                        rating = rate_at(thinner.ladder, self._draft(trial), tier, self.request.tick)
                        if rating.tier is None:
                            return None
                    if rating.tier == tier:
                        return self._draft(trial)
                    if rating.tier is not None and rating.effort >= effort:
                        kept, effort = trial, rating.effort
        return None

    def _draft(self, pairs: list[Pair]) -> Draft:
        return Draft(self.thinner.puzzle(pairs), self.thinner.solution)

    def _swaps(self, kept: list[Pair], dropped: Pair) -> Iterator[tuple[list[Pair], State]]:
        """The unique boards with another pair in place of this one, or with none if it can just go."""
        others, start = [pair for pair in kept if pair != dropped], self.space.blank
        for pair in others:
            start &= self.placing[pair]
        known = self.space.settle(start)
        suspects = [grid for grid in self.wrong_solutions if grid & known == grid]
        if self._is_unique(known, suspects):
            yield others, start
            return
        for pair, placing in self.placing.items():
            if pair != dropped and self._is_unique(known & placing, suspects):
                yield [*others, pair], start & placing

    def _is_unique(self, state: State, suspects: list[State]) -> bool:
        """`suspects` are the wrong solutions that may still fit. A new one joins them."""
        for grid in suspects:
            if grid & state == grid:
                return False
        if found := second_solution(self.board, self.space.settle(state), self.thinner.ladder.basics):
            suspects.append(found)
            self.wrong_solutions.append(found)
        return not found
