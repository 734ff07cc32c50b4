"""Thins a list of clues while the puzzle keeps some property."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from noguess.engine.deduce.ladder import Ladder, Sweeps
from noguess.engine.exact.search import is_unique
from noguess.engine.kind import Draft
from noguess.engine.make.generation import rate_draft
from noguess.engine.make.second_solution import has_second_solution
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import State
from noguess.engine.model.puzzle import Clue, Given, Puzzle, Values
from noguess.engine.model.reducing import reduce_while
from noguess.engine.model.ticks import Tick, no_limit
from noguess.engine.model.tiers import Tier

#: Clues that stay or go together, such as a given and its mirror image.
Bundle = Sequence[Clue]


def reduce_while_unique(puzzle: Puzzle, tick: Tick = no_limit) -> Puzzle:
    """The puzzle with no clue that uniqueness can spare. The ladder may not finish it."""
    return puzzle.with_clues(reduce_while(lambda clues: is_unique(puzzle.with_clues(clues), tick), puzzle.clues()))


class Trial(NamedTuple):
    """A bundle that the sweeps can't do without: the others, their board, and how far the sweeps get on it."""

    bundle: Bundle
    others: list[Bundle]
    board: Board
    state: State


#: Whether the bundle can go all the same.
Spare = Callable[[Trial], bool]


class Thinner:
    """Chooses among clues that are true of one solution, with the ladder as judge. The base's own clues stay."""

    def __init__(self, ladder: Ladder, base: Puzzle, solution: Values, tick: Tick) -> None:
        self.ladder, self.base, self.tick, self.space = ladder, base, tick, base.space
        self.solution, self.truth = solution, self.space.solution_mask(solution)
        self.start = self.space.start(base.filled())

    def puzzle(self, bundles: Sequence[Bundle]) -> Puzzle:
        return self.base.with_clues([*self.base.clues(), *(clue for bundle in bundles for clue in bundle)])

    def _with(self, bundles: Sequence[Bundle]) -> tuple[Board, State]:
        state, marks = self._apply(self.start, bundles)
        board = self.base.board([*self.base.marks, *marks], self.tick)
        board.truth = self.truth
        return board, state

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
        return self.ladder.finishes(*self._with(bundles), tier)

    def needs(self, bundles: Sequence[Bundle], tier: Tier) -> bool:
        """Whether the tier below fails."""
        return tier == Tier.EASY or not self.finishes(bundles, Tier(tier - 1))

    def by_halves(
        self, bundles: Sequence[Bundle], sweeps: Sweeps, spare: Spare | None = None, besides: Sequence[Bundle] = ()
    ) -> list[Bundle]:
        """Drop, from the last, each bundle without which the sweeps still finish, or that `spare` lets go.

        This is QuickXplain, carrying into each half what the clues outside it have already shown.
        """

        def add(board: Board, known: State, more: Sequence[Bundle]) -> tuple[Board, State]:
            state, marks = self._apply(known, more)
            if not marks:
                return board, sweeps.follow(board, state, known ^ state)
            board, news = board.adding(marks)
            board.truth = self.truth
            return board, sweeps.close(board, state, news | known ^ state)

        def needed(board: Board, known: State, others: list[Bundle], undecided: list[Bundle]) -> list[Bundle]:
            if known == self.truth or not undecided:
                return []
            if len(undecided) == 1:
                self.tick()
                return [] if spare and spare(Trial(undecided[0], others, board, known)) else undecided
            first, second = undecided[: len(undecided) // 2], undecided[len(undecided) // 2 :]
            late = needed(*add(board, known, first), others + first, second)
            if late:
                board, known = add(board, known, late)
            return needed(board, known, others + late, first) + late

        board, state = self._with(besides)
        return needed(board, sweeps.close(board, state), list(besides), list(bundles))

    def thin(self, bundles: Sequence[Bundle], tier: Tier | None) -> list[Bundle]:
        """A part that finishes at the tier and has nothing to spare. Later bundles are the first to go.

        With no tier, it goes on for as long as it finds no second solution. Either way the cheapest sweeps do most of
        the work, since nearly every clue that they need is one that keeps out a second solution.
        """
        basics = (self.ladder if tier is None else self.ladder.up_to(tier)).basics
        vital: list[Bundle] = []

        def note_if_vital(trial: Trial) -> bool:
            if has_second_solution(trial.board, trial.state, basics):
                vital.append(trial.bundle)
            return False

        def spare(trial: Trial) -> bool:
            _, _, board, state = trial
            return not has_second_solution(board, state, basics) and (
                tier is None or self.ladder.finishes(board, state, tier)
            )

        doubtful = [bundle for bundle in self.by_halves(bundles, basics, note_if_vital) if bundle not in vital]
        return vital + self.by_halves(doubtful, basics, spare, vital)

    def thin_until(self, bundles: Sequence[Bundle], tier: Tier) -> list[Bundle] | None:
        """A part that needs this tier, if one turns up. Up to hard it has nothing to spare; a what-if is too slow to
        fail for that, so from expert up only the hard techniques go on thinning once the tier is reached.
        """
        if tier <= Tier.HARD:
            kept = self.by_halves(bundles, self.ladder.sweeps[tier])
            return kept if self.needs(kept, tier) else None
        reached: list[Bundle] | None = None

        def spare(trial: Trial) -> bool:
            nonlocal reached
            if reached is not None or has_second_solution(trial.board, trial.state, self.ladder.basics):
                return False
            rating = rate_draft(self.ladder.up_to(tier), Draft(self.puzzle(trial.others), self.solution), self.tick)
            if rating.tier == tier:
                reached = trial.others
            return rating.tier is not None

        self.by_halves(bundles, self.ladder.sweeps[Tier.HARD], spare)
        return reached
