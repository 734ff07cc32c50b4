"""Thins a list of clues while the puzzle keeps some property."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from noguess.engine.candidates import State
from noguess.engine.ladder import Ladder, Sweeps
from noguess.engine.puzzle import Clue, Given, Puzzle, Values
from noguess.engine.rivals import has_rival
from noguess.engine.search import is_unique
from noguess.engine.technique import Board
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


#: Whether a bundle can go, from the board without it and what is known there.
Spare = Callable[[Board, State], bool]


class Thinner:
    """Chooses among clues that are true of one solution, with the ladder as judge. The base's own clues stay."""

    def __init__(self, ladder: Ladder, base: Puzzle, solution: Values, tick: Tick) -> None:
        self.ladder, self.base, self.tick, self.space = ladder, base, tick, base.space
        self.truth = self.space.solution_mask(solution)
        self.start = self.space.start(base.filled())

    def puzzle(self, bundles: Sequence[Bundle]) -> Puzzle:
        return self.base.with_clues([*self.base.clues(), *(clue for bundle in bundles for clue in bundle)])

    def _board(self, marks: Sequence[Clue]) -> Board:
        board = self.base.board(marks, self.tick)
        board.truth = self.truth
        return board

    def _apply(self, state: State, bundles: Sequence[Bundle]) -> tuple[State, list[Clue]]:
        """Place the givens, and hand back the marks."""
        space, marks = self.space, []
        for bundle in bundles:
            for clue in bundle:
                if type(clue) is Given:
                    state &= space.placing[space.fact(*clue)]
                else:
                    marks.append(clue)
        return state, marks

    def finishes(self, bundles: Sequence[Bundle], tier: Tier) -> bool:
        state, marks = self._apply(self.start, bundles)
        return self.ladder.finishes(self._board([*self.base.marks, *marks]), state, tier)

    def needs(self, bundles: Sequence[Bundle], tier: Tier) -> bool:
        """Whether the tier below fails."""
        return tier == Tier.EASY or not self.finishes(bundles, Tier(tier - 1))

    def by_halves(self, bundles: Sequence[Bundle], sweeps: Sweeps, spare: Spare | None = None) -> list[Bundle]:
        """Drop, from the last, each bundle without which the sweeps still finish, or that `spare` lets go.

        This is QuickXplain, carrying into each half what the clues outside it have already shown.
        """
        truth = self.truth

        def add(board: Board, known: State, more: Sequence[Bundle]) -> tuple[Board, State]:
            state, marks = self._apply(known, more)
            if not marks:
                return board, sweeps.follow(board, state, known ^ state)
            board, _ = board.adding(marks)
            board.truth = truth
            return board, sweeps.close(board, state)

        def needed(board: Board, known: State, undecided: Sequence[Bundle]) -> list[Bundle]:
            if known == truth:
                return []
            if len(undecided) <= 1:
                self.tick()
                return [] if spare and spare(board, known) else list(undecided)
            first, second = undecided[: len(undecided) // 2], undecided[len(undecided) // 2 :]
            late = needed(*add(board, known, first), second)
            return needed(*add(board, known, late), first) + late if late else needed(board, known, first)

        board = self._board(self.base.marks)
        return needed(board, sweeps.close(board, self.start), bundles)

    def thin(self, bundles: Sequence[Bundle], tier: Tier) -> list[Bundle]:
        """A part that still finishes at the tier, and has nothing to spare. Later bundles are the first to go."""
        basics = self.ladder.basics
        return self.by_halves(
            self.by_halves(bundles, basics), basics, lambda board, state: self._solves(board, state, tier)
        )

    def thin_until(self, bundles: Sequence[Bundle], tier: Tier) -> list[Bundle] | None:
        """Drop bundles until the puzzle needs this what-if tier; None if it never does."""
        reached = False

        def spare(board: Board, state: State) -> bool:
            nonlocal reached
            if reached or has_rival(board, state, self.ladder.basics):
                return False
            below = self.ladder.close(board, state, Tier(tier - 1))
            if self.space.is_solved(below):
                return True
            reached = self.ladder.finishes(board, below, tier)
            return reached

        kept = self.by_halves(bundles, self.ladder.sweeps[Tier.HARD], spare)
        return kept if reached else None

    def _solves(self, board: Board, state: State, tier: Tier) -> bool:
        if tier > Tier.HARD and has_rival(board, state, self.ladder.basics):
            return False
        return self.ladder.finishes(board, state, tier)
