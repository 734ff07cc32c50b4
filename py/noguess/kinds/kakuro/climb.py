"""Changes a board's digits, one at a time, towards sums that leave the techniques fewer candidates."""

from random import Random
from typing import NamedTuple

from noguess.engine.deduce.ladder import Sweeps
from noguess.engine.model.candidates import State
from noguess.engine.model.geometry import Cell
from noguess.engine.model.ticks import Tick
from noguess.kinds.kakuro.runs import Pattern, Run, RunBoard, Sum
from noguess.kinds.kakuro.sets import HIGHEST, sets_for

#: Changes in a row that may bring no gain, for each white cell, before the pattern is given up.
PATIENCE = 4
SLACK = 4
POWER = 2
NEAR = 4


class Fill(NamedTuple):
    values: list[int]
    board: RunBoard
    #: How far the sweeps get.
    state: State


class Climb:
    def __init__(self, pattern: Pattern, sweeps: Sweeps, random: Random, tick: Tick) -> None:
        self.pattern, self.space, self.sweeps, self.random, self.tick = pattern, pattern.space, sweeps, random, tick
        houses = pattern.partial_houses
        self.index = {house: i for i, house in enumerate(houses)}
        values = [0] * len(pattern.cells)
        while not all(values[cell] for cell in pattern.playable):
            values = [0] * len(pattern.cells)
            for cell in pattern.playable:
                values[cell] = random.choice(self._free(values, cell) or [0])
        for _ in range(4):
            for cell in pattern.playable:
                values[cell] = self._pick(values, cell, [values[cell], *self._free(values, cell)])
        self.fill = self._judged(values, [pattern.runs[mark] for mark in pattern.sums_of(values)])

    def _free(self, values: list[int], cell: Cell) -> list[int]:
        taken = [values[other] for house in self.pattern.houses_of[cell] for other in house.cells]
        return [digit for digit in range(1, HIGHEST + 1) if digit not in taken]

    def _pick(self, values: list[int], cell: Cell, digits: list[int]) -> int:
        """One of the digits, most likely one that gives the cell's runs sums with few sets."""
        runs = [(len(x.cells), sum([values[y] for y in x.cells]) - values[cell]) for x in self.pattern.houses_of[cell]]
        (across, rest_across), (down, rest_down) = runs
        weights = [
            1 + 20736 // (len(sets_for(across, rest_across + digit)) * len(sets_for(down, rest_down + digit))) ** POWER
            for digit in digits
        ]
        return self.random.choices(digits, weights)[0]

    def _judged(self, values: list[int], runs: list[Run]) -> Fill:
        self.tick()
        board = RunBoard(self.pattern, runs, self.tick)
        return Fill(values, board, self.sweeps.close(board, self.space.blank))

    def changed(self, cell: Cell) -> Fill | None:
        values, runs = self.fill.values[:], list(self.fill.board.runs)
        if not (free := self._free(values, cell)):
            return None
        values[cell] = self._pick(values, cell, free)
        for house in self.pattern.houses_of[cell]:
            runs[self.index[house]] = self.pattern.runs[Sum(house, sum([values[x] for x in house.cells]))]
        return self._judged(values, runs)

    def doubt(self, state: State) -> int:
        return self.space.count(state) - len(self.pattern.playable) + 2 * len([*self.space.open_cells(state)])

    def until_solved(self) -> bool:
        space, random = self.space, self.random
        best = doubt = self.doubt(self.fill.state)
        idle = 0
        while doubt and idle < PATIENCE * len(self.pattern.playable):
            idle += 1
            cell = random.choice([cell for cell in self.pattern.playable if space.is_open(self.fill.state, cell)])
            if not random.randrange(NEAR):
                cell = random.choice(random.choice(self.pattern.houses_of[cell]).cells)
            trial = self.changed(cell)
            if trial and (new := self.doubt(trial.state)) <= doubt + random.randrange(SLACK):
                self.fill, doubt = trial, new
                if doubt < best:
                    best, idle = doubt, 0
        return not doubt
