"""Climbs to a board whose only clues are cages that tile it.

A move cuts a few neighbouring cages again: into more informative ones where the tier gets stuck, and into vaguer ones
while a lower tier finishes. Tries are swept on the space of the board with no cages, so that they share its tables.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from noguess.engine.deduce.ladder import Ladder, Sweeps
from noguess.engine.deduce.whatif import WhatIf
from noguess.engine.kind import Draft, Request
from noguess.engine.make.cages import Cage, CageStyle, information
from noguess.engine.make.climb import Climb, within_slack
from noguess.engine.make.cutting import Cutter
from noguess.engine.make.rating import rate_at, solve_of
from noguess.engine.make.second_solution import second_solution
from noguess.engine.make.tilings import Patch, patch_of
from noguess.engine.model.board import Board
from noguess.engine.model.caches import collector_paused
from noguess.engine.model.candidates import State
from noguess.engine.model.puzzle import Puzzle, Values
from noguess.engine.model.tiers import Tier

#: Moves in a row that may bring no new best, and boards that may have a wall, before the grid is given up.
PATIENCE, MOST_WALLS = 40, 3
# A try's score is 0 if it is of the tier. Otherwise it starts from one of these four.
#: The tier gets stuck.
STUCK = 10
#: The tier below finishes.
TOO_EASY = 50
#: What-ifs are wanted, but medium nearly finishes.
FAR_TOO_EASY = 90
#: What-ifs are wanted, but medium leaves more than the style's `most_false` allows.
SHUT = 200
#: A move that adds less than this to the score may still be kept.
SLACK = 50
#: The percentage of its information that a board gains or loses in one move.
EASING, HARDENING = 1, -1
#: What-ifs are tried only where, for each 100 empty cells, this many cells and values in houses have two options left.
NARROW = 60
#: Where cages leave a second solution, it is a small trade that the first few guesses find.
GUESSES = 6


class Try(NamedTuple):
    cages: list[Cage]
    score: int
    #: Where the next move should be, and the percentage of information that it should gain or lose.
    focus: Patch = 0
    change: int = 0


def caged(style: CageStyle, ladder: Ladder, base: Puzzle, solution: Values, request: Request) -> Draft | None:
    """`base` has the houses and no clues."""
    with collector_paused():
        return _Caging(Cutter(style, base, solution, request), ladder, request).draft()


@cache
def _without_what_ifs(ladder: Ladder, tier: int) -> Sweeps:
    return Sweeps([each for each in ladder.graded if each.tier <= tier and not isinstance(each, WhatIf)])


class _Caging:
    def __init__(self, cutter: Cutter, ladder: Ladder, request: Request) -> None:
        self.cutter, self.ladder, self.request, self.tier = cutter, ladder, request, request.tier
        self.space, self.whole, self.cells = cutter.base.space, cutter.tiler.whole, len(cutter.solution)
        self.truth = self.space.solution_mask(cutter.solution)
        self._has_what_ifs = any(isinstance(each, WhatIf) for each in ladder.up_to(self.tier).graded)
        self._walls = 0

    def draft(self) -> Draft | None:
        if not (cages := self.cutter.first_cut()):
            return None
        climb = Climb(self._judged(cages), lambda each: each.score, within_slack(SLACK, self.request.random))
        return self._draft(climb.here.cages) if climb.run(self._moves(climb), PATIENCE) else None

    def _draft(self, cages: list[Cage]) -> Draft:
        return Draft(self.cutter.base.with_clues(self.cutter.rules(cages)), self.cutter.solution)

    def _moves(self, climb: Climb[Try]) -> Iterator[Try | None]:
        cutter = self.cutter
        while self._walls < MOST_WALLS:
            self.request.tick()
            cages, _, focus, change = climb.here
            recut = cutter.shifted(cages, focus, information(cages) * (100 + change) // 100, informative=change > 0)
            if recut == cages:
                recut = cutter.recut(cages, focus, informative=change > 0)
            yield self._judged(recut) if recut else None

    def _judged(self, cages: list[Cage]) -> Try:
        space, tier, truth = self.space, self.tier, self.truth
        board = self.cutter.base.board(self.cutter.rules(cages), self.request.tick)
        board.truth = truth
        opened, score = space.blank, TOO_EASY
        if self._has_what_ifs:
            opened = self.ladder.close(board, opened, Tier.MEDIUM)
            if 10 * self._false(opened) > self.cutter.style.most_false * self.cells:
                return Try(cages, SHUT + self._false(opened) // 10, self._open(opened), EASING)
            score = FAR_TOO_EASY if self._is_nearly_solved(opened) else TOO_EASY
        too_easy = Try(cages, score, self.whole if score > TOO_EASY else self._vaguest(opened), HARDENING)
        lower = _without_what_ifs(self.ladder, tier - 1)
        below = lower.close(board, opened) if tier > Tier.EASY else opened
        if below == truth:
            return too_easy
        state = below if tier == Tier.EXTREME else _without_what_ifs(self.ladder, tier).go_on(lower, board, below)
        if state == truth:
            return self._checked(too_easy)
        stuck = Try(cages, STUCK + 5 * self._false(state) // self.cells, self._open(state), EASING)
        if self._has_second_solution(board, state):
            return too_easy if self._is_nearly_solved(below) else stuck._replace(change=0)
        if not self._has_what_ifs or 100 * space.at_most(2, state).bit_count() < NARROW * space.count_open(state):
            return stuck
        if tier == Tier.EXTREME:
            # The check itself shows whether expert finishes, so those slow what-ifs run just once.
            return self._checked(too_easy._replace(focus=stuck.focus))
        return self._checked(too_easy) if self.ladder.finishes(board, state, tier) else stuck

    def _has_second_solution(self, board: Board, state: State) -> bool:
        """A quick look, which is made only well into the solve. Later cuts will break what it finds."""
        space = self.space
        if 10 * self._false(state) > self.cutter.style.most_false * self.cells:
            return False
        if second := second_solution(board, state, self.ladder.basics, GUESSES):
            self.cutter.trades.learn({space.cell_of[x]: space.value_of[x] for x in space.facts(second & ~self.truth)})
        return bool(second)

    def _checked(self, too_easy: Try) -> Try:
        """Judge the board on its own space, where a cage may also be a partial house, and plan its hints."""
        cages, tick = too_easy.cages, self.request.tick
        draft = self._draft(cages)
        if rate_at(self.ladder, draft, self.tier, tick).tier != self.tier:
            return too_easy
        if wall := solve_of(self.ladder, draft, self.tier, tick).wall:
            self._walls += 1
            own = draft.puzzle.space
            return Try(cages, TOO_EASY, patch_of(x for x in own.geometry.cells if own.is_open(wall, x)), EASING)
        return Try(cages, 0)

    def _false(self, state: State) -> int:
        return self.space.count(state ^ self.truth)

    def _is_nearly_solved(self, state: State) -> bool:
        return 2 * self._false(state) < self.cells

    def _open(self, state: State) -> Patch:
        return patch_of(self.space.cells(state ^ self.truth))

    def _vaguest(self, state: State) -> Patch:
        """The cells with as many candidates as most. Their cages have had the least part in the solve so far."""
        counts = [group.options(state).bit_count() for group in self.space.cell_groups]
        middle = max(2, sorted(counts)[len(counts) // 2])
        return patch_of(cell for cell, count in enumerate(counts) if count >= middle)
