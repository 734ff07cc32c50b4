"""Steers a board to its tier, and round its walls, by giving clues back.

A thinned board is often too easy, while one clue less would leave it unique but too hard. The tier lies in that gap.
From the hard side, clues are given back one at a time, but never one that lets the tier below finish.
"""

from collections.abc import Sequence

from noguess.engine.deduce.effort import Rating
from noguess.engine.explain.next_steps import next_steps
from noguess.engine.explain.planning import pages
from noguess.engine.kind import Draft
from noguess.engine.make.clue_sets import Bundle, ClueSets
from noguess.engine.make.judging import MOST_PAGES, rate_at, solve_of
from noguess.engine.model.candidates import Space, State
from noguess.engine.model.tiers import Tier

#: The walls that it goes round on one board, and the bundles that it tries at each.
MOST_WALLS = 3
MOST_TRIED = 20


class Steering:
    def __init__(self, sets: ClueSets, tier: Tier, pool: Sequence[Bundle]) -> None:
        """The bundles in the pool may be given back, the first by preference."""
        self.sets, self.ladder, self.tier, self.pool = sets, sets.ladder, tier, pool

    def rating(self, kept: Sequence[Bundle]) -> Rating:
        return rate_at(self.ladder, self._draft(kept), self.tier, self.sets.tick)

    def _draft(self, kept: Sequence[Bundle]) -> Draft:
        return Draft(self.sets.puzzle(kept), self.sets.solution)

    def eased(self, too_hard: Sequence[Bundle], dropped: Bundle = ()) -> list[Bundle] | None:
        """Give back bundles, other than the one just dropped, until the tier finishes and the one below still fails.

        What-ifs are too slow to try after each, so from expert up it stops once the hard techniques leave the board
        narrow.
        """
        sets, truth = self.sets, self.sets.truth
        below, own = (self.ladder.sweeps[min(tier, Tier.HARD)] for tier in (self.tier - 1, self.tier))
        board, start = sets.opening(too_hard)
        low = below.close(board, start)
        if low == truth:
            return None
        high = low if own is below else own.close(board, low)
        kept, rest = list(too_hard), (bundle for bundle in self.pool if bundle != dropped and bundle not in too_hard)
        while not (sets.is_narrow(high) if own is below else high == truth):
            sets.tick()
            if (bundle := next(rest, None)) is None:
                return None
            with_it, lower = sets.adding(board, low, [bundle], below)
            if lower == truth:
                continue
            higher = lower if own is below else sets.adding(board, high, [bundle], own)[1]
            if higher != high:
                kept.append(bundle)
                board, low, high = with_it, lower, higher
        return kept

    def without_walls(self, kept: list[Bundle]) -> list[Bundle] | None:
        """These bundles, which need the tier, with one more for each wall. None if that can't keep the tier."""
        for _ in range(MOST_WALLS):
            wall = solve_of(self.ladder, self._draft(kept), self.tier, self.sets.tick).wall
            if wall is None:
                return kept
            if (bundle := self._way_round(kept, wall)) is None:
                break
            kept = [*kept, bundle]
            if self.tier > Tier.HARD and self.rating(kept).tier != self.tier:
                break
        return None

    def _way_round(self, kept: list[Bundle], wall: State) -> Bundle | None:
        """A bundle that gives a short hint at the wall, with no what-if, and doesn't make the whole board too easy."""
        direct = min(self.tier, Tier.HARD)
        for bundle in [bundle for bundle in self.pool if bundle not in kept][:MOST_TRIED]:
            board, start = self.sets.opening([*kept, bundle])
            moves = next_steps(self.ladder.up_to(direct), board, start & wall)
            if 0 < pages(moves) < MOST_PAGES[direct] and self.sets.needs([*kept, bundle], min(self.tier, Tier.EXPERT)):
                return bundle
        return None
