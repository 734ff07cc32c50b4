"""Cuts a solved grid into cages, and cuts parts of it again. It judges them by counting, and never sweeps."""

from collections.abc import Iterator, Sequence
from itertools import islice
from operator import attrgetter
from typing import Any, NamedTuple

from noguess.engine.kind import Request
from noguess.engine.make.cages import Cage, CageStyle, KnownTrades, choices_for, information, usual_information
from noguess.engine.make.tilings import Patch, Tiler, cells_of, patch_of
from noguess.engine.make.trades import small_trades
from noguess.engine.model.candidates import Memo, bits_of
from noguess.engine.model.puzzle import Puzzle, Values
from noguess.engine.model.rules import Rule
from noguess.engine.model.tiers import Tier

#: The tries at a first cut. Then, for one move: the tries at a new cut, and how many are compared at a time.
FIRST_CUTS, RECUTS, COMPARED = 60, 24, 4
#: The most moves that go into one shift of information, or one mending.
MOST_MOVES = 12
#: At most one cage in this many is a single cell.
CAGES_PER_SINGLE = 9


class _Change(NamedTuple):
    """New cages for an area, and the information that they gain."""

    area: Patch
    cages: list[Cage]
    gain: int


class Cutter:
    def __init__(self, style: CageStyle, base: Puzzle, solution: Values, request: Request) -> None:
        self.style, self.base, self.solution, self._tier = style, base, solution, request.tier
        self._choices = choices = Memo[Patch, list[tuple[Any, int]]](
            lambda patch: choices_for(style, base.rows, tuple(sorted([solution[cell] for cell in bits_of(patch)]))),
            4096,
        )
        self._rules = Memo[Cage, Rule](lambda cage: style.rule(base, cells_of(cage.patch), cage.label), 1024)
        sizes = style.sizes[request.tier]
        self.tiler = Tiler(base.rows, sizes, choices.__getitem__, request.random, symmetric=request.symmetric)
        self.trades = KnownTrades(style, solution)
        for trade in small_trades(base.geometry, solution):
            self.trades.learn(trade)

    def rules(self, cages: Sequence[Cage]) -> list[Rule]:
        """In the order that a puzzle has them, so that a try and the puzzle that it becomes share their tables."""
        rules: list[Any] = [self._rules[cage] for cage in cages]
        return sorted(rules)

    def first_cut(self) -> list[Cage] | None:
        """With the information that is usual at the tier, so that few sweeps are needed. An easy one may have more."""
        cuts = (self._cut(self.tiler.whole) for _ in range(FIRST_CUTS))
        if not (cages := next((cages for cages in cuts if cages and self._look_right(cages)), None)):
            return None
        aim = usual_information(self.style, self.base.rows, self._tier)
        informative = self._tier == Tier.EASY or aim >= information(cages)
        cages = self._relabelled(cages, aim, informative=informative)
        return self.shifted(cages, self.tiler.whole, aim, informative=informative)

    def recut(self, cages: list[Cage], focus: Patch, *, informative: bool, most_unbroken: int = 0) -> list[Cage] | None:
        """The most or the least informative of a few cuts that leave at most so many trades unbroken."""
        changes = self._changes(cages, focus)
        while few := [*islice(changes, COMPARED)]:
            for area, new, _ in sorted(few, key=attrgetter("gain"), reverse=informative):
                recut = [cage for cage in cages if not cage.patch & area] + new
                if self._look_right(recut) and self.trades.unbroken(recut).bit_count() <= most_unbroken:
                    return recut
        return None

    def _changes(self, cages: list[Cage], focus: Patch) -> Iterator[_Change]:
        """Each changes the cage of some cell in focus."""
        tiler, patches = self.tiler, [cage.patch for cage in cages]
        for _ in range(RECUTS):
            cell = tiler.any_of(focus)
            area = tiler.around(patches, cell, 2 + int(tiler.chance() * 3))
            old, new = [cage for cage in cages if cage.patch & area], self._cut(area)
            if any(cage.patch & cell and cage not in old for cage in new):
                yield _Change(area, new, information(new) - information(old))

    def _relabelled(self, cages: list[Cage], aim: int, *, informative: bool) -> list[Cage]:
        """Cages draw their labels again until the information passes `aim`. That is far quicker than to cut."""
        cages, short, chance = cages[:], aim - information(cages), self.tiler.chance
        sign = 1 if informative else -1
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
            cages = self.recut(cages, focus, informative=informative, most_unbroken=left.bit_count() - 1) or cages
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
