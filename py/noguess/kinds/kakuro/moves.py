"""Climbs to a Kakuro that its sums give away. A move changes one digit, and the score counts the candidates left."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from noguess.engine.deduce.ladder import Sweeps
from noguess.engine.make.climb import Climb, within_slack
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import State, space_of, union
from noguess.engine.model.geometry import Cell
from noguess.engine.model.ticks import Tick
from noguess.kinds.kakuro.puzzle import Pattern
from noguess.rules.sums.runs import Sums
from noguess.rules.sums.sets import HIGHEST, sets_for
from noguess.rules.sums.sum import Sum, sums_true_of

#: How often every digit is picked again, with no sweeps, before the climb starts.
FIRST_PASSES = 4
#: Changes in a row that may bring no new best, for each white cell, before the pattern is given up.
PATIENCE = 3
#: A change that adds less than this to the score may still be kept.
SLACK = 25
#: One change in this many is anywhere in a run of an unsolved cell, and not in that cell itself.
BESIDE = 4

_DIGITS = frozenset(range(1, HIGHEST + 1))


@cache
def _sets(length: int, total: int) -> tuple[int, int]:
    """How many sets a run has, and the digits that they use."""
    sets = sets_for(length, total)
    return len(sets), union(sets)


class Fill(NamedTuple):
    values: list[int]
    board: Board
    #: How far the sweeps get from its sums.
    state: State


class Changes:
    def __init__(self, pattern: Pattern, random: Random, tick: Tick) -> None:
        self.pattern, self.space, self.random, self.tick = pattern, space_of(pattern), random, tick
        index_of = {house: index for index, house in enumerate(pattern.partial_houses)}
        self._runs_of = [[index_of[house] for house in houses] for houses in pattern.houses_of]

    def start(self) -> Fill:
        pattern, values = self.pattern, self._random_values()
        totals = [rule.total for rule in sums_true_of(pattern, values)]
        for cell in pattern.playable * FIRST_PASSES:
            digit = self._telling(cell, values[cell], [values[cell], *self._free(values, cell)], totals)
            for run in self._runs_of[cell]:
                totals[run] += digit - values[cell]
            values[cell] = digit
        board, _ = Board(self.space, self.tick, Sums(self.space)).adding(sums_true_of(pattern, values))
        return Fill(values, board, self.space.blank)

    def until_solved(self, fill: Fill, sweeps: Sweeps) -> Fill | None:
        climb = Climb(self._swept(fill.values, fill.board, sweeps), self._score, within_slack(SLACK, self.random))
        return climb.here if climb.run(self._moves(climb, sweeps), PATIENCE * len(self.pattern.playable)) else None

    def _score(self, fill: Fill) -> int:
        """The false candidates, and two more for each empty cell."""
        return self.space.count(fill.state) - len(self.pattern.playable) + 2 * self.space.count_open(fill.state)

    def _moves(self, climb: Climb[Fill], sweeps: Sweeps) -> Iterator[Fill]:
        space, random = self.space, self.random
        while True:
            cell = space.cell_of[random.choice([*space.open_cells(climb.here.state)]).facts[0]]
            if not random.randrange(BESIDE):
                cell = random.choice(random.choice(self.pattern.houses_of[cell]).cells)
            fill = climb.here
            if free := self._free(fill.values, cell):
                totals = [run.rule.total for run in fill.board[Sums].runs]
                fill = self._changed(fill, cell, self._telling(cell, fill.values[cell], free, totals), sweeps)
            yield fill

    def at_random(self, fill: Fill, sweeps: Sweeps) -> Fill | None:
        """The fill with any other digit in any one cell. None if that plainly lets in a second solution."""
        cell = self.random.choice(self.pattern.playable)
        if not (free := self._free(fill.values, cell)):
            return fill
        values = fill.values[:]
        values[cell] = self.random.choice(free)
        return None if self.can_shift(values, cell) else self._changed(fill, cell, values[cell], sweeps)

    def can_shift(self, values: list[int], cell: Cell) -> bool:
        """Whether two opposite corners of a rectangle can rise as the other two fall, which changes no sum."""
        runs_of = self.pattern.houses_of
        for beside, below in product(*(run.cells for run in runs_of[cell])):
            far = beside + below - cell
            if cell not in (beside, below) and far in runs_of[beside][1].cells and far in runs_of[below][0].cells:
                for digit in range(1, HIGHEST + 1):
                    rise = digit - values[cell]
                    new = {x: values[x] + rise for x in (cell, far)} | {x: values[x] - rise for x in (beside, below)}
                    runs = ([new.get(x, values[x]) for x in run.cells] for run in (*runs_of[cell], *runs_of[far]))
                    if rise and _DIGITS.issuperset(new.values()) and all(len({*run}) == len(run) for run in runs):
                        return True
        return False

    def _changed(self, fill: Fill, cell: Cell, digit: int, sweeps: Sweeps) -> Fill:
        values, sums = fill.values[:], fill.board[Sums]
        values[cell], runs = digit, list(sums.runs)
        for index in self._runs_of[cell]:
            house, total = runs[index].rule
            runs[index] = sums.run_of(Sum(house, total + digit - fill.values[cell]))
        return self._swept(values, Board(self.space, self.tick, Sums(self.space, runs)), sweeps)

    def _random_values(self) -> list[int]:
        while True:
            values = [0] * len(self.pattern.cells)
            for cell in self.pattern.playable:
                values[cell] = self.random.choice(self._free(values, cell) or [0])
            if all(values[cell] for cell in self.pattern.playable):
                return values

    def _free(self, values: list[int], cell: Cell) -> list[int]:
        taken = {values[other] for house in self.pattern.houses_of[cell] for other in house.cells}
        return [digit for digit in range(1, HIGHEST + 1) if digit not in taken]

    def _telling(self, cell: Cell, old: int, digits: list[int], totals: list[int]) -> int:
        """Most likely a digit that leaves the cell's runs few sets, and few digits in common with those they cross."""
        houses, vagueness, own = self.pattern.partial_houses, [1] * len(digits), []
        for side, run in enumerate(self._runs_of[cell]):
            cells = houses[run].cells
            crossed = [self._runs_of[other][1 - side] for other in cells if other != cell]
            theirs = [_sets(len(houses[other].cells), totals[other])[1] for other in crossed]
            own.append([_sets(len(cells), totals[run] - old + digit) for digit in digits])
            for i, (count, used) in enumerate(own[-1]):
                shared = 1
                for others in theirs:
                    shared *= (used & others).bit_count()
                vagueness[i] *= count * shared * shared
        for i, (across, down) in enumerate(zip(*own, strict=True)):
            vagueness[i] *= (across[1] & down[1]).bit_count() ** 2
        least = min(vagueness)
        return self.random.choices(digits, [(1000 * least // x) ** 2 for x in vagueness])[0]

    def _swept(self, values: list[int], board: Board, sweeps: Sweeps) -> Fill:
        self.tick()
        return Fill(values, board, sweeps.close(board, self.space.blank))
