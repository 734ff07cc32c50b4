"""A board's sums as the techniques read them."""

from collections.abc import Callable, Sequence
from functools import cached_property
from operator import xor
from typing import Self

from noguess.engine.model.bands import FEW, Bands
from noguess.engine.model.board import RuleSet
from noguess.engine.model.candidates import Mask, Memo, Space, State, union
from noguess.engine.model.geometry import Cell
from noguess.engine.model.window import CellOptions, Window
from noguess.rules.sums.sets import Rest, rest_of
from noguess.rules.sums.sum import Sum

#: A technique's pruning: the options that it leaves a run.
Narrow = Callable[[Rest], CellOptions]


class Run:
    """A run with a sum, as the techniques read it. It caches each one's strikes by its cells' candidates."""

    def __init__(self, space: Space, rule: Sum) -> None:
        window = space.cached(Window)(rule.house.cells)
        self.rule, self.cells, self.citation, self.uses = rule, rule.house.cells, rule.citation, [rule.citation]
        self.scope, self.key, self.highest = window.scope, window.key, window.highest
        rests = Memo[int, Rest](lambda key: rest_of(rule.total, window.options(key), window.highest), capacity=64)
        self._rests = rests

        def strikes_of(narrow: Narrow) -> Memo[int, Mask]:
            def struck(key: int) -> Mask:
                rest = rests[key]
                kept = narrow(rest) if rest.sets else (0,) * len(rest.options)
                return 0 if kept == rest.options else window.mask([*map(xor, rest.options, kept)])

            return Memo(struck, capacity=64)

        #: `strikes[narrow][key(state)]` is what `narrow` does not keep; everything, where no set is left.
        self.strikes = Memo(strikes_of, capacity=16)

    def rest(self, state: State) -> Rest:
        return self._rests[self.key(state)]


class Sums(RuleSet[Sum]):
    rule = Sum

    def __init__(self, space: Space, runs: Sequence[Run] = ()) -> None:
        self._space, self.runs = space, runs
        # A generator tries sum after sum, and comes back to many.
        self.run_of = space.cached(Run, 1024 + len(space.geometry.partial_houses))

    def adding(self, rules: Sequence[Sum]) -> tuple[Self, Mask]:
        more = [*map(self.run_of, rules)]
        return type(self)(self._space, [*self.runs, *more]), union([run.scope for run in more])

    def near(self, changed: Mask) -> Sequence[Run]:
        """At least the runs that have a changed fact. A generator's many small boards build no bands."""
        return self.runs if len(self.runs) <= FEW else self._bands.near(changed)

    @cached_property
    def _bands(self) -> Bands[Run]:
        return Bands(self.runs, lambda run: run.scope)

    @cached_property
    def runs_at(self) -> dict[Cell, list[Run]]:
        """By each cell of a run, in reading order: the runs through it, the one across first."""
        cells = sorted({cell for run in self.runs for cell in run.cells})
        runs_at: dict[Cell, list[Run]] = {cell: [] for cell in cells}
        for run in sorted(self.runs, key=lambda run: run.citation):
            for cell in run.cells:
                runs_at[cell].append(run)
        return runs_at
