"""Steers a board to its tier, and round its walls, by giving clues back.

A thinned board is often too easy, while one clue less would leave it unique but too hard. The tier lies in that gap.
From the hard side, clues are given back one at a time, but never one that lets the tier below finish.
"""

from collections.abc import Sequence
from itertools import chain

from noguess.engine.deduce.effort import Rating
from noguess.engine.explain.next_steps import Route
from noguess.engine.kind import Draft
from noguess.engine.make.clue_sets import Bundle, ClueSets
from noguess.engine.make.rating import rate_at, solve_of
from noguess.engine.model.candidates import State
from noguess.engine.model.puzzle import Given
from noguess.engine.model.tiers import Tier

#: The most walls that are mended on one board, and the most pages that the hint in place of one may take.
MOST_WALLS = 3
FEW_PAGES = 4


class Steering:
    def __init__(self, sets: ClueSets, tier: Tier, pool: Sequence[Bundle]) -> None:
        """`pool` holds the bundles that may be given back. Earlier ones are tried first."""
        self.sets, self.ladder, self.tier, self.pool = sets, sets.ladder, tier, pool

    def rating(self, kept: Sequence[Bundle]) -> Rating:
        return rate_at(self.ladder, self._draft(kept), self.tier, self.sets.tick)

    def _draft(self, kept: Sequence[Bundle]) -> Draft:
        return Draft(self.sets.puzzle(kept), self.sets.solution)

    def eased(self, too_hard: Sequence[Bundle], dropped: Bundle = ()) -> list[Bundle] | None:
        """Give back bundles, other than the one just dropped, until the tier finishes and the one below still fails.

        What-ifs are too slow to try after each bundle. So from expert up it stops once a what-if is likely to work:
        when the hard techniques get stuck on a board that `is_narrow`.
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
        """Add a bundle for each wall of a board that needs the tier. None if that fails, or makes the board easier."""
        most = len(kept) + MOST_WALLS
        while (solve := solve_of(self.ladder, self._draft(kept), self.tier, self.sets.tick)).wall:
            if len(kept) == most or (bundle := self._way_round(kept, solve.wall, solve.behind)) is None:
                return None
            kept = [*kept, bundle]
            if self.tier > Tier.HARD and self.rating(kept).tier != self.tier:
                return None
        return kept

    def _way_round(self, kept: list[Bundle], wall: State, behind: Given | None) -> Bundle | None:
        """A bundle that gives the wall's digit, or any digit there in a few basic steps, and keeps the tier needed."""
        plain = self.ladder.up_to(self.tier).basic_only

        def is_short(bundle: Bundle) -> bool:
            board, start = self.sets.opening([*kept, bundle])
            sketch = Route(plain, board, start & wall).to_next_digit()
            return sketch is not None and sketch.pages() <= FEW_PAGES

        spare = [bundle for bundle in self.pool if bundle not in kept]
        ways = chain((bundle for bundle in spare if behind in bundle), filter(is_short, spare))
        return next((bundle for bundle in ways if self.sets.needs([*kept, bundle], min(self.tier, Tier.EXPERT))), None)
