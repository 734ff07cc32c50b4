"""The shape of a solve as hints give it, and how interesting that makes a board."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from noguess.engine.deduce.ladder import Ladder
from noguess.engine.explain.hints import walk
from noguess.engine.kind import Draft
from noguess.engine.model.ticks import Tick
from noguess.engine.model.tiers import Tier

#: More digits at the board's tier than this make it longer, not better.
ENOUGH_TURNS = 6


class Hinted(NamedTuple):
    """The way to one digit."""

    tier: Tier
    techniques: tuple[str, ...]
    #: One for each step, or for each link of a what-if.
    pages: int


def solve_of(ladder: Ladder, draft: Draft, tick: Tick) -> Iterator[Hinted]:
    puzzle = draft.puzzle
    for _, moves in walk(ladder, puzzle.solved_board(draft.solution, tick), puzzle.space.start(puzzle.filled())):
        yield Hinted(
            max(rung.tier if move.reason.tier is None else move.reason.tier for rung, move in moves),
            tuple(rung.id for rung, _ in moves),
            sum(len(move.reason.chain) or 1 for _, move in moves),
        )


def interest(solve: Sequence[Hinted], tier: Tier) -> int:
    """Higher when the tier's ideas come up several times, spread through the solve, with a way in and a short tail.

    A *turn* is a digit that needs the tier. At easy, it is one that needs more than a glance at the placed digits.
    """
    turns = [i for i, digit in enumerate(solve) if digit.tier == tier and (tier > Tier.EASY or digit.pages > 1)]
    if not turns:
        return 0
    quarters = len({4 * turn // len(solve) for turn in turns})
    ideas = len({technique for turn in turns for technique in solve[turn].techniques})
    has_way_in = solve[0].tier < tier or solve[0].pages <= 2
    before_tail = 40 * (turns[-1] + 1) // len(solve)
    several = 100 * (len(turns) > 1) + 15 * min(len(turns), ENOUGH_TURNS)
    return several + 15 * quarters + 3 * ideas + 25 * has_way_in + before_tail
