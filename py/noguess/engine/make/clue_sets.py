"""Tries sets of clues that are true of one solution, with the ladder as judge."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from noguess.engine.deduce.ladder import Ladder, Sweeps
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import State
from noguess.engine.model.puzzle import Clue, Given, Puzzle, Values
from noguess.engine.model.ticks import Tick
from noguess.engine.model.tiers import Tier

#: Clues that stay or go together, such as a given and its mirror image.
Bundle = Sequence[Clue]


class Trial(NamedTuple):
    """Leaving out a bundle that the sweeps need: the other bundles, their board, and where the sweeps get stuck."""

    bundle: Bundle
    others: list[Bundle]
    board: Board
    state: State


#: Whether the trial's bundle may be dropped even though the sweeps get stuck without it.
Spare = Callable[[Trial], bool | None]


def givens_of(solution: Values, *, symmetric: bool = False) -> list[tuple[Given, ...]]:
    """Each digit of a solution as a bundle: alone, or with the one that is opposite after a half turn."""
    digits = [Given(*given) for given in enumerate(solution)]
    if not symmetric:
        return [(digit,) for digit in digits if digit.value]
    first_half = digits[: (len(digits) + 1) // 2]
    return [tuple(sorted({digit, digits[-1 - digit.cell]})) for digit in first_half if digit.value]


class ClueSets:
    """Every set also holds the clues that the `base` puzzle has."""

    def __init__(self, ladder: Ladder, base: Puzzle, solution: Values, tick: Tick, *, narrow: int = 0) -> None:
        self._narrow = narrow
        self.ladder, self.base, self.tick, self.space = ladder, base, tick, base.space
        self.solution, self.truth = solution, self.space.solution_mask(solution)
        self.start = self.space.start(base.filled())

    def puzzle(self, bundles: Sequence[Bundle]) -> Puzzle:
        return self.base.with_clues([*self.base.clues(), *(clue for bundle in bundles for clue in bundle)])

    def opening(self, bundles: Sequence[Bundle]) -> tuple[Board, State]:
        state, rules = self.apply(self.start, bundles)
        board = self.base.board([*self.base.rules, *rules], self.tick)
        board.truth = self.truth
        return board, state

    def adding(self, board: Board, known: State, more: Sequence[Bundle], sweeps: Sweeps) -> tuple[Board, State]:
        """Add bundles and sweep again. The sweeps must have nothing left to find in `known`."""
        state, rules = self.apply(known, more)
        if not rules:
            return board, sweeps.follow(board, state, known ^ state)
        board, changed = board.adding(rules)
        board.truth = self.truth
        return board, sweeps.close(board, state, changed | known ^ state)

    def apply(self, state: State, bundles: Sequence[Bundle]) -> tuple[State, list[Clue]]:
        """Place the givens, and return the rules."""
        space, rules = self.space, []
        for bundle in bundles:
            for clue in bundle:
                if type(clue) is Given:
                    state &= space.placing[space.fact(*clue)]
                else:
                    rules.append(clue)
        return state, rules

    def finishes(self, bundles: Sequence[Bundle], tier: Tier) -> bool:
        return self.ladder.finishes(*self.opening(bundles), tier)

    def needs(self, bundles: Sequence[Bundle], tier: Tier) -> bool:
        """Whether the tier below can't finish the board."""
        return tier == Tier.EASY or not self.finishes(bundles, Tier(tier - 1))

    def is_narrow(self, state: State) -> bool:
        """Whether, for each 100 empty cells, `narrow` or more cells and values in houses are down to two options.

        Short what-ifs run through those. With few of them the next hint is usually too long, and finding that out is
        the slowest thing that a generator does.
        """
        pairs, empty = self.space.at_most(2, state).bit_count(), self.space.count_open(state)
        return 100 * pairs >= self._narrow * empty

    def by_halves(
        self,
        bundles: Sequence[Bundle],
        sweeps: Sweeps,
        spare: Spare | None = None,
        besides: Sequence[Bundle] = (),
        *,
        until: Callable[[], bool] = lambda: False,
    ) -> list[Bundle]:
        """Drop, from the last, each bundle without which the sweeps still finish, or that `spare` lets go.

        This is QuickXplain. Each half starts from what the clues outside it have already deduced.
        The bundles in `besides` always stay, and are not returned. Once `until` is true, all that are left stay.
        """

        def needed(board: Board, known: State, others: list[Bundle], undecided: list[Bundle]) -> list[Bundle]:
            if known == self.truth or not undecided:
                return []
            if len(undecided) == 1:
                self.tick()
                return [] if spare and spare(Trial(undecided[0], others, board, known)) else undecided
            first, second = undecided[: len(undecided) // 2], undecided[len(undecided) // 2 :]
            late = needed(*self.adding(board, known, first, sweeps), others + first, second)
            if until():
                return first + late
            if late:
                board, known = self.adding(board, known, late, sweeps)
            return needed(board, known, others + late, first) + late

        board, state = self.opening(besides)
        return needed(board, sweeps.close(board, state), list(besides), list(bundles))
