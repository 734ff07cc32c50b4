"""Cuts a solved grid into cages, and cuts parts of it again. It judges them by counting, and never sweeps."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from typing import Any, NamedTuple

from noguess.engine.kind import Request
from noguess.engine.make.tilings import Patch, Tiler, cells_of, patch_of
from noguess.engine.make.trades import Trade, small_trades
from noguess.engine.model.candidates import Memo, bits_of, union
from noguess.engine.model.geometry import Cell
from noguess.engine.model.puzzle import Puzzle, Values
from noguess.engine.model.rules import Rule

#: The tries at a first cut. Then, for one move: the tries at a new cut, and how many good ones are compared.
FIRST_CUTS, RECUTS, COMPARED = 60, 24, 4
#: The most moves that go into one shift of information, or one mending.
MOST_MOVES = 12
#: At most one cage in this many is a single cell.
CAGES_PER_SINGLE = 9


class Cage(NamedTuple):
    patch: Patch
    #: What stands in its corner.
    label: Any
    #: In eighths of a bit: each bit halves the sets of values that a cage of its size could hold.
    information: int


@dataclass(frozen=True, kw_only=True, eq=False)
class CageStyle:
    """What a kind's cages are like."""

    #: The labels that a cage may have, each with its odds, given its values in rising order.
    labels: Callable[[Sequence[int]], Mapping[Any, int]]
    #: A cage as a rule, given the board, its cells and its label.
    rule: Callable[[Any, Sequence[Cell], Any], Rule]
    #: By tier, the odds of each size from one cell up.
    sizes: Sequence[Sequence[int]]
    #: Before a what-if, medium may leave so many false candidates for each ten cells. A board that it opens no further
    #: mostly falls all at once or not at all, and its first hints are too long.
    most_false: int
    #: Whether a board may have just these labels.
    allows: Callable[[Sequence[Any]], bool] = lambda _: True


def information(cages: Sequence[Cage]) -> int:
    """How much the labels tell of the cages' values. The less that is, the harder a board tends to be."""
    return sum(cage.information for cage in cages)


@cache
def _labels(style: CageStyle, values: tuple[int, ...]) -> Mapping[Any, int]:
    return style.labels(values)


@cache
def _information_by_label(style: CageStyle, side: int, size: int) -> dict[Hashable, int]:
    sets = [*filter(None, map(style.labels, combinations_with_replacement(range(1, side + 1), size)))]
    counts = Counter(label for labels in sets for label in labels)
    return {label: (len(sets) ** 8 // count**8).bit_length() for label, count in counts.items()}


@cache
def _choices(style: CageStyle, side: int, values: tuple[int, ...]) -> list[tuple[Any, int]]:
    """The labels for these values, each with its information, and as often as its odds."""
    by_label = _information_by_label(style, side, len(values))
    return [(label, by_label[label]) for label, odds in _labels(style, values).items() for _ in range(odds)]


@dataclass
class _Tried:
    """The trades that touch a cage, with a bit for each. One is tried only while no other cage is known to break it."""

    untried: int
    broken: int = 0


class Cutter:
    def __init__(self, style: CageStyle, base: Puzzle, solution: Values, request: Request) -> None:
        self.style, self.base, self.solution, self.random = style, base, solution, request.random
        self._choices = choices = Memo[Patch, list[tuple[Any, int]]](
            lambda patch: _choices(style, base.rows, tuple(sorted([solution[cell] for cell in bits_of(patch)]))), 4096
        )
        self._rules = Memo[Cage, Rule](lambda cage: style.rule(base, cells_of(cage.patch), cage.label), 1024)
        sizes = style.sizes[request.tier]
        self.tiler = Tiler(base.rows, sizes, lambda x: bool(choices[x]), self.random, symmetric=request.symmetric)
        self._trades: list[Trade] = []
        #: By cell, a bit for each trade that it is in.
        self._trades_of = [0] * len(solution)
        self._tried = Memo[Cage, _Tried](lambda cage: _Tried(self._touching(cage.patch)), 4096)
        for trade in small_trades(base.geometry, solution):
            self.learn(trade)

    def rules(self, cages: Sequence[Cage]) -> list[Rule]:
        """In the order that a puzzle has them, so that a try and the puzzle that it becomes share their tables."""
        rules: list[Any] = [self._rules[cage] for cage in cages]
        return sorted(rules)

    def learn(self, trade: Trade) -> None:
        for cell in trade:
            self._trades_of[cell] |= 1 << len(self._trades)
        self._trades.append(trade)
        self._tried.clear()

    def _touching(self, patch: Patch) -> int:
        return union([self._trades_of[cell] for cell in bits_of(patch)])

    def _unbroken(self, cages: Sequence[Cage]) -> int:
        """A bit for each known trade that would give these cages a second solution."""
        known = [self._tried[cage] for cage in cages]
        left = (1 << len(self._trades)) - 1 ^ union([tried.broken for tried in known])
        for cage, tried in zip(cages, known, strict=True):
            while due := left & tried.untried:
                index = due.bit_length() - 1
                tried.untried ^= 1 << index
                if not self._survives(cage, self._trades[index]):
                    tried.broken |= 1 << index
                    left ^= 1 << index
        return left

    def _survives(self, cage: Cage, trade: Trade) -> bool:
        values = sorted([trade.get(cell) or self.solution[cell] for cell in bits_of(cage.patch)])
        return cage.label in _labels(self.style, tuple(values))

    def first_cut(self) -> list[Cage] | None:
        cuts = (self._cut(self.tiler.whole) for _ in range(FIRST_CUTS))
        return next((cages for cages in cuts if cages and self._look_right(cages)), None)

    def recut(self, cages: list[Cage], focus: Patch, *, informative: bool) -> list[Cage] | None:
        """The most or the least informative of a few cuts, each of which changes the cage of some cell in focus."""
        patches, unbroken = [cage.patch for cage in cages], self._unbroken(cages).bit_count()
        found: list[tuple[tuple[int, int], list[Cage]]] = []
        for _ in range(RECUTS):
            cell = self.tiler.any_of(focus)
            area = self.tiler.around(patches, cell, 2 + self.tiler.below(3))
            if not (new := self._cut(area)) or any(cage.patch & cell and cage in cages for cage in new):
                continue
            recut = [cage for cage in cages if not cage.patch & area] + new
            if self._look_right(recut) and (left := self._unbroken(recut).bit_count()) <= unbroken:
                found.append(((left, -information(recut) if informative else information(recut)), recut))
                if len(found) == COMPARED:
                    break
        return min(found, key=lambda ranked: ranked[0])[1] if found else None

    def shifted(self, cages: list[Cage], focus: Patch, percent: int) -> list[Cage]:
        """Cut again until it has so much more information, or less. It may fall short."""
        aim = information(cages) * (100 + percent) // 100
        for _ in range(MOST_MOVES):
            if (information(cages) - aim) * percent >= 0:
                break
            recut = self.recut(cages, focus, informative=percent > 0)
            if recut and (information(recut) - information(cages)) * percent > 0:
                cages = recut
        return cages

    def mended(self, cages: list[Cage]) -> list[Cage] | None:
        """Cut again until every known trade is broken."""
        for _ in range(MOST_MOVES):
            if not (trades := self._unbroken(cages)):
                return cages
            cages = self.recut(cages, patch_of(self._trades[trades.bit_length() - 1]), informative=False) or cages
        return None

    def _cut(self, area: Patch) -> list[Cage]:
        cages = []
        for patch in self.tiler.tiling(area) or ():
            choices = self._choices[patch]
            cages.append(Cage(patch, *choices[self.tiler.below(len(choices))]))
        return cages

    def _look_right(self, cages: Sequence[Cage]) -> bool:
        """Few are single cells, and some have three cells; from 8×8, four."""
        sizes = [cage.patch.bit_count() for cage in cages]
        return (
            sizes.count(1) <= max(1, len(sizes) // CAGES_PER_SINGLE)
            and max(sizes) >= (4 if self.base.rows >= 8 else 3)
            and self.style.allows([cage.label for cage in cages])
        )
