"""Skyscrapers as the ladder sees it: lines with their clues."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Self

from noguess.engine.candidates import Mask, bits_of, latin_space
from noguess.engine.scans import ANY_NUMBER, Line, LineBits, LineBoard
from noguess.engine.ticks import Tick
from noguess.engine.words import counted, either, listed
from noguess.kinds.skyscrapers.clues import EdgeClue, Ends, line_clues, view
from noguess.kinds.skyscrapers.tables import table


class Lookout:
    """One clue with the cells in front of it, and the strikes that it makes by itself."""

    def __init__(self, size: int, clue: EdgeClue) -> None:
        self.clue, self.size = clue, size
        self.cells = view(size, clue.side, clue.line)
        self.space = space = latin_space(size)
        self.groups = [space.cell_groups[cell] for cell in self.cells]
        self.scope = space.scope(self.cells)
        self.too_tall = space.mask(
            fact for i, group in enumerate(self.groups) for fact in group.facts[self.tallest_at(i) :]
        )

    def tallest_at(self, distance: int) -> int:
        """Any taller, and too few taller towers would be left to see behind it."""
        return self.size - self.clue.seen + 1 + distance


lookout = cache(Lookout)


class Skyline(Line):
    def __init__(self, size: int, index: int, near: int, far: int) -> None:
        space = latin_space(size)
        sides = ("left", "right") if index < size else ("top", "bottom")
        self.clues = [EdgeClue(side, index % size, seen) for side, seen in zip(sides, (near, far), strict=True) if seen]
        super().__init__(space, space.geometry.houses[index], [clue.rule for clue in self.clues])
        self.lookouts = [lookout(size, clue) for clue in self.clues]
        self.near, self.far = near, far

    def count(self, bits: LineBits, cut: int) -> int:
        return _survey(self.size, self.near, self.far, bits, cut)[0]

    def unused(self, bits: LineBits, cut: int) -> LineBits:
        return _survey(self.size, self.near, self.far, bits, cut)[1]

    def marks_named(self) -> str:
        first, *second = self.clues
        return listed([f"{first.seen} seen from the {first.side}", *(f"{x.seen} from the {x.side}" for x in second)])

    def objection(self, bits: LineBits) -> str:
        for clue in self.clues:
            possible = [seen for seen in range(1, self.size + 1) if self._can_see(clue.side, seen, bits)]
            if not possible:
                return f"the other heights would not all find a cell in the {self.house.rule.noun}"
            if clue.seen not in possible:
                if possible[0] > clue.seen:
                    towers = f"at least {counted(possible[0], 'tower')}"
                elif possible[-1] < clue.seen:
                    towers = f"{'at most' if len(possible) > 1 else 'only'} {counted(possible[-1], 'tower')}"
                else:
                    towers = f"{either(possible)} towers"
                return f"{clue.name} would see {towers}, whichever of their values the other cells take"
        near, far = self.clues
        return f"every order that shows {near.seen} from the {near.side} would fail the {far.seen} at the {far.side}"

    def _can_see(self, side: str, seen: int, bits: LineBits) -> bool:
        ends = (seen, 0) if side in ("top", "left") else (0, seen)
        return _survey(self.size, *ends, bits, ANY_NUMBER)[0] > 0


skyline = lru_cache(maxsize=2048)(Skyline)


class SkyBoard(LineBoard):
    def __init__(self, size: int, ends: Sequence[Ends], tick: Tick) -> None:
        super().__init__(latin_space(size), tick)
        self.size, self.ends = size, ends
        self._lines = [skyline(size, index, near, far) for index, (near, far) in enumerate(ends) if near or far]
        self.lookouts = [lookout for line in self._lines for lookout in line.lookouts]

    @property
    def lines(self) -> Sequence[Skyline]:
        return self._lines

    def adding(self, marks: Sequence[EdgeClue]) -> tuple[Self, Mask]:
        return type(self)(self.size, line_clues(self.size, marks, self.ends), self.tick), self.space.blank


@lru_cache(maxsize=4096)
def _having_any(size: int, near: int, far: int, height_index: int, positions: int) -> int:
    having, arrangements = table(size, near, far).having[height_index], 0
    for position in bits_of(positions):
        arrangements |= having[position]
    return arrangements


@lru_cache(maxsize=16384)
def _survey(size: int, near: int, far: int, bits: LineBits, cut: int) -> tuple[int, LineBits]:
    total, having = table(size, near, far)
    width, full = size + 1, (1 << size) - 1
    fitting = (1 << total) - 1
    for index in range(size):
        if (positions := bits >> (index * width) & full) != full:
            fitting &= _having_any(size, near, far, index, positions)
    count = fitting.bit_count()
    if count > cut:
        return count, 0
    if not count:
        return 0, bits
    unused = 0
    for index, arrangements in enumerate(having):
        positions = bits >> (index * width) & full
        if positions & (positions - 1):
            for position in _POSITIONS[positions]:
                if not arrangements[position] & fitting:
                    unused |= 1 << (index * width + position)
    return count, unused


_POSITIONS = [tuple(bits_of(positions)) for positions in range(1 << 9)]
