"""Futoshiki as the ladder sees it: each sign as two bounds, and the lines that have signs along them."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import accumulate, combinations
from operator import or_
from typing import NamedTuple

from noguess.engine.candidates import Mask, Memo, latin_space
from noguess.engine.geometry import Cell, Rule
from noguess.engine.scans import Line, LineBits, LineBoard
from noguess.engine.technique import Board
from noguess.engine.ticks import Tick
from noguess.engine.words import places_along
from noguess.kinds.futoshiki.signs import Sign


@cache
def up_to(size: int, cell: Cell) -> list[Mask]:
    """At index v: the cell's values from 1 to v."""
    space = latin_space(size)
    return [0, *accumulate((space.bit[fact] for fact in space.cell_groups[cell].facts), or_)]


@cache
def from_up(size: int, cell: Cell) -> list[Mask]:
    """At index v: the cell's values from v up."""
    masks = up_to(size, cell)
    return [masks[-1], *(masks[-1] ^ lower for lower in masks)]


@cache
def _allowed(size: int, cell: Cell, *, rising: bool) -> Memo[int, Mask]:
    """By the values of a smaller (or larger) neighbour: the whole board, but for what this cell then can't be."""
    blank = latin_space(size).blank
    by_limit = [blank ^ barred for barred in (up_to if rising else from_up)(size, cell)]
    return Memo(lambda values: by_limit[extreme(values, least=rising)], capacity=512)


def extreme(values: int, *, least: bool) -> int:
    """The least or the greatest value in a cell's field."""
    return (values & -values if least else values).bit_length()


class Bound:
    """One way of reading a sign: from the source cell's least value upward, or from its greatest downward."""

    def __init__(self, size: int, sign: Sign, *, rising: bool) -> None:
        self.sign, self.rising, self.rules = sign, rising, [sign.rule]
        self.source, self.target = sign.cells(size)[:: 1 if rising else -1]
        group = latin_space(size).cell_groups[self.source]
        self.start, self.full, self.field, self.scope = group.start, group.full, group.field, group.scope
        #: By the source's least or greatest value: what the target can't be.
        self.barred = (up_to if rising else from_up)(size, self.target)
        self.allowed = _allowed(size, self.target, rising=rising)


@cache
def _bounds(size: int, sign: Sign) -> tuple[Bound, Bound]:
    return Bound(size, sign, rising=True), Bound(size, sign, rising=False)


class Prongs(NamedTuple):
    """Two signs along a line that bound the cell between them the same way."""

    line: Rule
    one: Bound
    other: Bound
    scope: Mask


class SignedLine(Line):
    def __init__(self, size: int, index: int, signs: Sequence[Sign]) -> None:
        space = latin_space(size)
        super().__init__(space, space.geometry.houses[index], [sign.rule for sign in signs])
        self.rules = [self.house.rule, *self.rules]
        along = int(index < size)
        self.signs = [(sign.smaller[along], sign.larger[along]) for sign in signs]
        #: For each position, those that its signs make smaller.
        self.lesser = tuple(sum(1 << low for low, high in self.signs if high == position) for position in range(size))
        bounds = [bound for sign in signs for bound in _bounds(size, sign)]
        self.forks = [
            Prongs(self.house.rule, x, y, x.scope | y.scope)
            for x, y in combinations(bounds, 2)
            if (x.target, x.rising) == (y.target, y.rising)
        ]

    def survey(self, bits: LineBits, cut: int) -> tuple[int, LineBits]:
        return _survey(self.lesser, bits, cut)

    def marks_named(self) -> str:
        return "its sign" if len(self.signs) == 1 else "its signs"

    def objection(self, bits: LineBits) -> str:
        noun = self.house.rule.noun
        if not _survey((0,) * self.size, bits, 0)[0]:
            return f"the other values would not all find a cell in the {noun}"
        for low, high in self.signs:
            if not _survey(tuple(1 << low if i == high else 0 for i in range(self.size)), bits, 0)[0]:
                between = places_along(self.house.rule, (low, high))
                return f"every way to fill the rest of the {noun} would break the sign between {between}"
        return f"every way to fill the rest of the {noun} would break one of its signs"


_signed_line = lru_cache(maxsize=2048)(SignedLine)


class SignBoard(LineBoard):
    def __init__(self, size: int, signs: Sequence[Sign], tick: Tick) -> None:
        Board.__init__(self, latin_space(size), tick)
        self.size, self.signs = size, signs
        self.bounds = [bound for sign in signs for bound in _bounds(size, sign)]

    @cached_property
    def lines(self) -> list[SignedLine]:  # type: ignore[override]
        along: dict[int, list[Sign]] = {}
        for sign in self.signs:
            (row, col), (other_row, _) = sign
            along.setdefault(row if row == other_row else self.size + col, []).append(sign)
        return [_signed_line(self.size, index, tuple(signs)) for index, signs in along.items()]


class _TooManyError(Exception):
    pass


@lru_cache(maxsize=16384)
def _survey(lesser: tuple[int, ...], bits: LineBits, cut: int) -> tuple[int, LineBits]:
    """Hand out the values from 1 up. A position may take one once its lesser neighbours have theirs.

    The ways to finish depend only on which positions are filled, so each such set is counted once.
    """
    size = len(lesser)
    width, full = size + 1, (1 << size) - 1
    ways = {full: 1}
    used = 0

    def count(filled: int, shift: int) -> int:
        nonlocal used
        total, free = 0, bits >> shift & (full ^ filled)
        while free:
            position = free & -free
            free ^= position
            needed = lesser[position.bit_length() - 1]
            if needed & filled == needed:
                rest = ways.get(filled | position)
                if rest is None:
                    rest = count(filled | position, shift + width)
                if rest:
                    total += rest
                    used |= position << shift
                    if total > cut:
                        raise _TooManyError
        ways[filled] = total
        return total

    try:
        return count(0, 0), bits ^ used
    except _TooManyError:
        return cut + 1, 0
