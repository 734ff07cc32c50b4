"""Thins a list of clues while the puzzle keeps some property."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from noguess.engine.candidates import State
from noguess.engine.ladder import Ladder
from noguess.engine.puzzle import Clue, Given, Puzzle, Values
from noguess.engine.search import is_unique
from noguess.engine.ticks import Tick, no_limit
from noguess.engine.tiers import Tier

T = TypeVar("T")
#: Clues that stay or go together, such as a given and its mirror image.
Bundle = Sequence[Clue]


def reduce_while(holds: Callable[[list[T]], bool], items: Sequence[T]) -> list[T]:
    """Drop each item in turn, from the last, unless `holds` then fails."""
    kept = list(items)
    for index in reversed(range(len(kept))):
        if holds(fewer := kept[:index] + kept[index + 1 :]):
            kept = fewer
    return kept


def reduce_while_unique(puzzle: Puzzle, tick: Tick = no_limit) -> Puzzle:
    """The puzzle with no clue that uniqueness can spare. The ladder may not finish it."""
    return puzzle.with_clues(reduce_while(lambda clues: is_unique(puzzle.with_clues(clues), tick), puzzle.clues()))


class Thinner:
    """Chooses among clues that are true of one solution, with the ladder as judge. The base's own clues stay."""

    def __init__(self, ladder: Ladder, base: Puzzle, solution: Values, tick: Tick) -> None:
        self.ladder, self.base, self.tick, self.space = ladder, base, tick, base.space
        self.truth = self.space.solution_mask(solution)
        self.start = self.space.start(base.filled())

    def puzzle(self, bundles: Sequence[Bundle]) -> Puzzle:
        return self.base.with_clues([*self.base.clues(), *(clue for bundle in bundles for clue in bundle)])

    def close(self, bundles: Sequence[Bundle], tier: Tier, known: State | None = None) -> State:
        """`known` is what some of these clues have already shown."""
        space, state, marks = self.space, known or self.start, list(self.base.marks)
        for bundle in bundles:
            for clue in bundle:
                if isinstance(clue, Given):
                    state &= space.placing[space.fact(*clue)]
                else:
                    marks.append(clue)
        board = self.base.board(marks, self.tick)
        board.truth = self.truth
        return self.ladder.close(board, state, tier)

    def finishes(self, bundles: Sequence[Bundle], tier: Tier, known: State | None = None) -> bool:
        return self.space.is_solved(self.close(bundles, tier, known))

    def needs(self, bundles: Sequence[Bundle], tier: Tier) -> bool:
        """Whether the tier below fails."""
        return tier == Tier.EASY or not self.finishes(bundles, Tier(tier - 1))

    def thin(self, bundles: Sequence[Bundle], tier: Tier) -> list[Bundle]:
        """A part that still finishes at the tier, and has nothing to spare. Later bundles are the first to go.

        It thins by halves (QuickXplain), and carries into each half what the clues outside it have already shown.
        """

        def needed(sure: list[Bundle], known: State, open_: Sequence[Bundle]) -> list[Bundle]:
            if self.space.is_solved(known):
                return []
            if len(open_) <= 1:
                return list(open_)
            first, second = open_[: len(open_) // 2], open_[len(open_) // 2 :]
            with_first = [*sure, *first]
            late = needed(with_first, self.close(with_first, tier, known), second)
            with_late = [*sure, *late]
            return needed(with_late, self.close(with_late, tier, known) if late else known, first) + late

        if tier > Tier.HARD:
            return reduce_while(lambda fewer: self.finishes(fewer, tier), self.thin(bundles, Tier.HARD))
        return needed([], self.close([], tier), bundles)

    def thin_until(self, bundles: Sequence[Bundle], tier: Tier) -> list[Bundle] | None:
        """Drop bundles until the tier is needed. They finish at the tier below, and have nothing to spare at hard."""
        kept = list(bundles)
        for index in reversed(range(len(kept))):
            fewer = kept[:index] + kept[index + 1 :]
            below = self.close(fewer, Tier(tier - 1))
            if self.space.is_solved(below):
                kept = fewer
            elif self.finishes(fewer, tier, below):
                return fewer
        return None
