"""Cuts a solved grid into cages, and cuts parts of it again. It judges them by counting, and never sweeps."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement, islice
from operator import attrgetter
from typing import Any, NamedTuple

from noguess.engine.kind import Request
from noguess.engine.make.tilings import Patch, Tiler, cells_of, patch_of
from noguess.engine.make.trades import Trade, small_trades
from noguess.engine.model.candidates import Memo, bits_of, union
from noguess.engine.model.geometry import Cell
from noguess.engine.model.puzzle import Puzzle, Values
from noguess.engine.model.rules import Rule

#: The tries at a first cut. Then, for one move: the tries at a new cut, and how many are compared at a time.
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
    #: By tier, the information that its 9×9 boards mostly have, in percent of that of all their digits.
    shares: Sequence[int]
    #: Before a what-if, medium may leave so many false candidates for each ten cells. A board that it opens no further
    #: mostly falls all at once or not at all, and its first hints are too long.
    most_false: int
    #: Whether a board may have just these labels.
    allows: Callable[[Sequence[Any]], bool] = lambda _: True


def information(cages: Sequence[Cage]) -> int:
    """How much the labels tell of the cages' values. The less that is, the harder a board tends to be."""
    return sum([cage.information for cage in cages])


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


class _Trades:
    """The known trades of one solution. A set of them is an integer, with a bit for each."""

    def __init__(self, style: CageStyle, solution: Values) -> None:
        self._style, self._solution = style, solution
        self.known: list[Trade] = []
        self._of_cell = [0] * len(solution)
        #: By cage: the trades that it is known to break, and those that touch it but are untried. One is tried only
        #: while no other cage is known to break it.
        self._broken: dict[Cage, int] = {}
        self._untried: dict[Cage, int] = {}

    def learn(self, trade: Trade) -> None:
        for cell in trade:
            self._of_cell[cell] |= 1 << len(self.known)
        self.known.append(trade)
        self._untried.clear()

    def unbroken(self, cages: Sequence[Cage]) -> int:
        """Those that would give these cages a second solution."""
        left = (1 << len(self.known)) - 1 & ~union(filter(None, map(self._broken.get, cages)))
        for cage in cages:
            if not left:
                break
            if (untried := self._untried.get(cage)) is None:
                untried = union([self._of_cell[cell] for cell in bits_of(cage.patch)])
            while due := left & untried:
                index = due.bit_length() - 1
                untried ^= 1 << index
                if not self._survives(cage, self.known[index]):
                    self._broken[cage] = self._broken.get(cage, 0) | 1 << index
                    left ^= 1 << index
            self._untried[cage] = untried
        return left

    def _survives(self, cage: Cage, trade: Trade) -> bool:
        values = sorted([trade.get(cell) or self._solution[cell] for cell in bits_of(cage.patch)])
        return cage.label in _labels(self._style, tuple(values))


class _Change(NamedTuple):
    """New cages for an area, and the information that they gain."""

    area: Patch
    cages: list[Cage]
    gain: int


class Cutter:
    def __init__(self, style: CageStyle, base: Puzzle, solution: Values, request: Request) -> None:
        self.style, self.base, self.solution = style, base, solution
        self._choices = choices = Memo[Patch, list[tuple[Any, int]]](
            lambda patch: _choices(style, base.rows, tuple(sorted([solution[cell] for cell in bits_of(patch)]))), 4096
        )
        self._rules = Memo[Cage, Rule](lambda cage: style.rule(base, cells_of(cage.patch), cage.label), 1024)
        sizes = style.sizes[request.tier]
        self.tiler = Tiler(base.rows, sizes, choices.__getitem__, request.random, symmetric=request.symmetric)
        self.trades = _Trades(style, solution)
        for trade in small_trades(base.geometry, solution):
            self.trades.learn(trade)

    def rules(self, cages: Sequence[Cage]) -> list[Rule]:
        """In the order that a puzzle has them, so that a try and the puzzle that it becomes share their tables."""
        rules: list[Any] = [self._rules[cage] for cage in cages]
        return sorted(rules)

    def first_cut(self) -> list[Cage] | None:
        cuts = (self._cut(self.tiler.whole) for _ in range(FIRST_CUTS))
        return next((cages for cages in cuts if cages and self._look_right(cages)), None)

    def recut(self, cages: list[Cage], focus: Patch, *, informative: bool, trades: int = 0) -> list[Cage] | None:
        """The most or the least informative of a few cuts that leave no more than so many `trades` unbroken."""
        changes = self._changes(cages, focus)
        while few := [*islice(changes, COMPARED)]:
            for area, new, _ in sorted(few, key=attrgetter("gain"), reverse=informative):
                recut = [cage for cage in cages if not cage.patch & area] + new
                if self._look_right(recut) and self.trades.unbroken(recut).bit_count() <= trades:
                    return recut
        return None

    def _changes(self, cages: list[Cage], focus: Patch) -> Iterator[_Change]:
        """Each changes the cage of some cell in focus."""
        tiler, patches = self.tiler, [cage.patch for cage in cages]
        for _ in range(RECUTS):
            cell = tiler.any_of(focus)
            area = tiler.around(patches, cell, 2 + int(tiler.chance() * 3))
            old, new = [cage for cage in cages if cage.patch & area], self._cut(area)
            if [cage for cage in new if cage.patch & cell and cage not in old]:
                yield _Change(area, new, information(new) - information(old))

    def relabelled(self, cages: list[Cage], aim: int) -> list[Cage]:
        """Cages draw their labels again until the information passes `aim`. That is far quicker than to cut."""
        cages, short, chance = cages[:], aim - information(cages), self.tiler.chance
        sign = 1 if short > 0 else -1
        for at in sorted(range(len(cages)), key=lambda _: chance()):
            if sign * short <= 0:
                break
            old, new = cages[at], self._caged(cages[at].patch)
            gain = new.information - old.information
            if sign * gain > 0 and self._look_right([*cages[:at], new, *cages[at + 1 :]]):
                cages[at], short = new, short - gain
        return cages

    def shifted(self, cages: list[Cage], focus: Patch, aim: int, *, informative: bool) -> list[Cage] | None:
        """Cages that break every known trade, cut again in focus until their information passes `aim` or stalls."""
        if not (mended := self._mended(cages, informative=informative)):
            return None
        cages, sign = mended, 1 if informative else -1
        short = sign * (aim - information(cages))
        for _ in range(MOST_MOVES):
            if short <= 0:
                break
            recut = self.recut(cages, focus, informative=informative)
            if recut and (left := sign * (aim - information(recut))) < short:
                cages, short = recut, left
        return cages

    def _mended(self, cages: list[Cage], *, informative: bool) -> list[Cage] | None:
        """Cut again until every known trade is broken."""
        for _ in range(MOST_MOVES):
            if not (left := self.trades.unbroken(cages)):
                return cages
            focus = patch_of(self.trades.known[left.bit_length() - 1])
            cages = self.recut(cages, focus, informative=informative, trades=left.bit_count() - 1) or cages
        return None

    def _caged(self, patch: Patch) -> Cage:
        choices = self._choices[patch]
        return Cage(patch, *choices[int(self.tiler.chance() * len(choices))])

    def _cut(self, area: Patch) -> list[Cage]:
        return [self._caged(patch) for patch in self.tiler.tiling(area) or ()]

    def _look_right(self, cages: Sequence[Cage]) -> bool:
        """Few are single cells, and some have three cells; from 8×8, four."""
        sizes = [cage.patch.bit_count() for cage in cages]
        return (
            sizes.count(1) <= max(1, len(sizes) // CAGES_PER_SINGLE)
            and max(sizes) >= (4 if self.base.rows >= 8 else 3)
            and self.style.allows([cage.label for cage in cages])
        )
