"""What a generator asks of a draft: its rating, its solve as hints give it, and how interesting that is.

A *wall* is a point in the solve where the next hint is too long, or there is none.

The last answer to each question is cached, since a generator's last try is often the board that it returns.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from noguess.engine.deduce.effort import Rating, rate
from noguess.engine.deduce.ladder import Ladder
from noguess.engine.explain.next_steps import Route
from noguess.engine.explain.planning import tier_of
from noguess.engine.explain.sketches import Sketch
from noguess.engine.kind import Draft
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import State
from noguess.engine.model.puzzle import Given, Puzzle
from noguess.engine.model.ticks import Tick
from noguess.engine.model.tiers import Tier

#: By tier, the pages that a hint may take to reach a digit: one for each step, or for each link of a what-if.
MOST_PAGES = (6, 8, 12, 16, 20)
#: More digits at the board's tier than this make it longer, not better.
ENOUGH_AT_TIER = 6


class Hinted(NamedTuple):
    """A hint that takes more than a single to reach its digit."""

    tier: Tier
    techniques: tuple[str, ...]
    #: How far into the solve it comes, in percent of the digits.
    progress: int


class Solve(NamedTuple):
    #: The hints that take more than a single, each with its progress.
    sketches: list[tuple[Sketch, int]]
    #: The state at the first wall, where the solve stops.
    wall: State | None
    #: The digit that the wall's hint leads to, if it has one.
    behind: Given | None = None

    def hints(self) -> list[Hinted]:
        told = ((sketch.told(), progress) for sketch, progress in self.sketches)
        return [
            Hinted(max(tier_of(*move) for move in moves), tuple(technique.id for technique, _ in moves), progress)
            for moves, progress in told
        ]


def rate_draft(ladder: Ladder, draft: Draft, tick: Tick) -> Rating:
    return _rate(ladder, draft.puzzle, tuple(draft.solution), tick)


def rate_at(ladder: Ladder, draft: Draft, tier: Tier, tick: Tick) -> Rating:
    """The rating, with no tier if the draft is harder than this one.

    Extreme's slow what-ifs are not run: a draft that expert can't finish counts as extreme, which settles its effort.
    If extreme can't finish it either, `has_wall` finds that out.
    """
    rating = rate_draft(ladder.up_to(min(tier, Tier.EXPERT)), draft, tick)
    return rating._replace(tier=tier) if rating.tier is None and tier == Tier.EXTREME else rating


def solve_of(ladder: Ladder, draft: Draft, tier: Tier, tick: Tick) -> Solve:
    return _solve(ladder.up_to(tier), draft.puzzle, tuple(draft.solution), MOST_PAGES[tier], tick)


def has_wall(ladder: Ladder, draft: Draft, tier: Tier, tick: Tick) -> bool:
    return solve_of(ladder, draft, tier, tick).wall is not None


@lru_cache(maxsize=1)
def _board(puzzle: Puzzle, solution: tuple[int, ...], tick: Tick) -> Board:
    """The rating and the solve share it, since techniques keep there what they have worked out."""
    return puzzle.solved_board(solution, tick)


@lru_cache(maxsize=1)
def _rate(ladder: Ladder, puzzle: Puzzle, solution: tuple[int, ...], tick: Tick) -> Rating:
    return rate(ladder, _board(puzzle, solution, tick), puzzle.space.start(puzzle.filled()))


@lru_cache(maxsize=1)
def _solve(ladder: Ladder, puzzle: Puzzle, solution: tuple[int, ...], most_pages: int, tick: Tick) -> Solve:
    """Singles take one page each and lead to the same place in any order, so they are placed in bulk."""
    board, space = _board(puzzle, solution, tick), puzzle.space
    state = space.start(puzzle.filled())
    digits = space.count_open(state)
    sketches: list[tuple[Sketch, int]] = []
    while (state := space.settle(state)) & space.guards:
        if not (sketch := Route(ladder, board, state, impatient=True).to_next_digit()):
            return Solve(sketches, state)
        if sketch.pages() > most_pages:
            return Solve(sketches, state, Given(space.cell_of[sketch.digit], space.value_of[sketch.digit]))
        sketches.append((sketch, 100 * (digits - space.count_open(state)) // digits))
        state = sketch.end
    return Solve(sketches, None)


def at_tier(hints: Sequence[Hinted], tier: Tier) -> list[Hinted]:
    """The hints that need the tier."""
    return [hint for hint in hints if hint.tier == tier]


def interest(hints: Sequence[Hinted], tier: Tier) -> int:
    """Higher when the tier is needed often and throughout: not for the first digit, but still near the end."""
    if not (own := at_tier(hints, tier)):
        return 0
    several = 120 * (len(own) > 1) + 15 * min(len(own), ENOUGH_AT_TIER)
    quarters = len({hint.progress // 25 for hint in own})
    ideas = len({technique for hint in own for technique in hint.techniques})
    has_way_in = tier == Tier.EASY or own[0].progress > 0
    return several + 15 * quarters + 3 * ideas + 25 * has_way_in + 2 * own[-1].progress // 5
