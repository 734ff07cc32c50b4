"""Cuts a square of cells into patches at random. A set of cells is an integer here, with a bit for each."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from noguess.engine.model.candidates import bits_of, union

Patch = int

#: The shapes that are tried for one patch before the tiling is given up.
SHAPES = 8


class Tiler:
    def __init__(
        self, side: int, odds: Sequence[int], fits: Callable[[Patch], bool], random: Random, *, symmetric: bool
    ) -> None:
        """`odds` are those of each size of patch, from one cell up. A symmetric tiling survives a half turn."""
        self.odds, self.fits, self.random, self.symmetric = odds, fits, random, symmetric
        self.side, self.whole = side, (1 << side * side) - 1
        first_col = sum(1 << row * side for row in range(side))
        self._not_first, self._not_last = self.whole ^ first_col, self.whole ^ first_col << side - 1
        self._sizes = [size for size, count in enumerate(odds, 1) for _ in range(count)]

    def beside(self, cells: Patch) -> Patch:
        """The cells that share an edge with one of these, which may be among them."""
        across = cells << 1 & self._not_first | cells >> 1 & self._not_last
        return across | cells >> self.side | cells << self.side & self.whole

    def twin(self, cells: Patch) -> Patch:
        """What the tiling must treat as it does these cells: their image, or with no symmetry themselves."""
        return int(f"{cells:0{self.side**2}b}"[::-1], 2) if self.symmetric else cells

    def below(self, count: int) -> int:
        """A random number. This is several times as quick as `randrange`, and as sure to be the same everywhere."""
        return int(self.random.random() * count)

    def any_of(self, cells: Patch) -> Patch:
        for _ in range(self.below(cells.bit_count())):
            cells &= cells - 1
        return cells & -cells

    def tiling(self, free: Patch) -> list[Patch] | None:
        """One try at covering these cells. Each patch starts in a corner of what is left, so few cells are cut off."""
        patches: list[Patch] = []
        while free:
            if not (patch := self._patch(self._cornered(free), free)):
                return None
            patches += dict.fromkeys((patch, twin := self.twin(patch)))
            free &= ~(patch | twin)
        return patches

    def _cornered(self, free: Patch) -> Patch:
        """The cells with at most one free neighbour, or else those with two at a right angle."""
        left, right = free << 1 & self._not_first, free >> 1 & self._not_last
        above, below = free << self.side, free >> self.side
        corners = free & ~(left & right | above & below)
        return corners & ~((left | right) & (above | below)) or corners

    def _patch(self, starts: Patch, free: Patch) -> Patch:
        for _ in range(SHAPES):
            patch = self.any_of(starts)
            for _ in range(self._sizes[self.below(len(self._sizes))] - 1):
                if edge := self.beside(patch) & free & ~patch:
                    patch |= self.any_of(edge)
            if patch & (twin := self.twin(patch)):
                patch = twin = patch | twin
            rest = free & ~(patch | twin)
            size, cuts_off = patch.bit_count(), rest & ~self.beside(rest)
            if size <= len(self.odds) and self.odds[size - 1] and not cuts_off and self.fits(patch) and self.fits(twin):
                return patch
        return 0

    def around(self, patches: Sequence[Patch], cell: Patch, count: int) -> Patch:
        """The cells of the patch that has this one, and of more beside it: `count` patches in all, and their twins."""
        area = next(patch for patch in patches if patch & cell)
        for _ in range(count - 1):
            if edge := self.beside(area) & ~area:
                cell = self.any_of(edge)
                area |= next(patch for patch in patches if patch & cell)
        return area | self.twin(area)


def patch_of(cells: Iterable[int]) -> Patch:
    return union(1 << cell for cell in cells)


def cells_of(patch: Patch) -> list[int]:
    return [*bits_of(patch)]
