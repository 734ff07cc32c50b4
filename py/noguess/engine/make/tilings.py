"""Cuts a square of cells into patches at random. A set of cells is an integer here, with a bit for each."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from noguess.engine.model.candidates import bits_of, union

Patch = int

#: The shapes that are tried for one patch before the tiling is given up.
SHAPES = 8


class Tiler:
    def __init__(
        self, side: int, odds: Sequence[int], fits: Callable[[Patch], object], random: Random, *, symmetric: bool
    ) -> None:
        """`odds` are those of each size of patch, from one cell up. A symmetric tiling survives a half turn."""
        self.fits, self.symmetric = fits, symmetric
        #: `int(chance() * count)` is several times as quick as `randrange`, and as sure to be the same everywhere.
        self.chance = random.random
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

    def any_of(self, cells: Patch) -> Patch:
        passed = int(self.chance() * cells.bit_count())
        while passed:
            cells &= cells - 1
            passed -= 1
        return cells & -cells

    def tiling(self, free: Patch) -> list[Patch] | None:
        """One try at covering these cells. Each patch starts in a corner of what is left, so few cells are cut off."""
        patches: list[Patch] = []
        while free:
            if not (patch := self._patch(self._cornered(free), free)):
                return None
            patches.append(patch)
            free ^= patch
            if self.symmetric and (twin := self.twin(patch)) != patch:
                patches.append(twin)
                free ^= twin
        return patches

    def _cornered(self, free: Patch) -> Patch:
        """The cells with at most one free neighbour, or else those with two at a right angle."""
        left, right = free << 1 & self._not_first, free >> 1 & self._not_last
        above, below = free << self.side, free >> self.side
        corners = free & ~(left & right | above & below)
        return corners & ~((left | right) & (above | below)) or corners

    def _patch(self, starts: Patch, free: Patch) -> Patch:
        sizes = self._sizes
        for _ in range(SHAPES):
            size = sizes[int(self.chance() * len(sizes))]
            patch = self.any_of(starts)
            while (size := size - 1) and (edge := self.beside(patch) & (free ^ patch)):
                patch |= self.any_of(edge)
            if patch & (twin := self.twin(patch)):
                patch = twin = patch | twin
            rest = free ^ (patch | twin)
            cuts_off = rest and rest & ~self.beside(rest)
            if not cuts_off and patch.bit_count() in sizes and self.fits(patch) and (twin == patch or self.fits(twin)):
                return patch
        return 0

    def around(self, patches: Sequence[Patch], cell: Patch, count: int) -> Patch:
        """The cells of the patch that has this one, and of more beside it: `count` patches in all, and their twins."""
        area = 0
        while cell:
            for patch in patches:
                if patch & cell:
                    area |= patch
                    break
            count -= 1
            cell = self.any_of(self.beside(area) & ~area) if count else 0
        return area | self.twin(area)


def patch_of(cells: Iterable[int]) -> Patch:
    return union(1 << cell for cell in cells)


def cells_of(patch: Patch) -> list[int]:
    return [*bits_of(patch)]
