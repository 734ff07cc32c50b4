"""A few houses together have a known total. Taking away the sums that lie in them leaves an equation on a few cells."""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from noguess.engine.model.candidates import Mask, Space, State, bits_of, union
from noguess.engine.model.geometry import Cell, Citation, House
from noguess.rules.constraints.constraint import Constraint
from noguess.rules.constraints.forms import Total
from noguess.rules.constraints.sets.forms import Addition
from noguess.rules.constraints.sets.operations import Product
from noguess.rules.constraints.sets.tallies import Tallies

#: A bit for each cell of the board.
CellSet = int
#: The sorts of house that every board of a kind has.
_SORTS = ("row", "col", "region")


def cell_set(cells: Sequence[Cell]) -> CellSet:
    return sum([1 << cell for cell in cells])


def undecided(space: Space, state: State) -> CellSet:
    """The cells that have several digits left."""
    return space.cells_among(state ^ space.at_most(1, state))


class Area(NamedTuple):
    """Rows that lie side by side, or columns, or regions."""

    houses: tuple[House, ...]
    #: The cells of each, and of all.
    each: tuple[CellSet, ...]
    cells: CellSet


def _areas(space: Space, count: int) -> list[Area]:
    """All those of so many houses. One house may also be of another sort, such as a diagonal."""
    geometry = space.geometry
    side, groups = geometry.rows, list[tuple[House, ...]]()
    if count == 1:
        groups = [(house,) for house in geometry.houses]
    for name in _SORTS if count > 1 else ():
        houses = [house for house in geometry.houses if house.citation.name == name]
        if name == "region":
            groups += [group for group in combinations(houses, count) if _are_joined(group, side)]
        else:
            groups += [tuple(houses[first : first + count]) for first in range(side - count + 1)]
    areas = []
    for group in groups:
        each = tuple([cell_set(house.cells) for house in group])
        if (cells := union(each)).bit_count() < side * side:
            areas.append(Area(group, each, cells))
    return areas


def _are_joined(houses: Sequence[House], side: int) -> bool:
    def touch(one: House, other: House) -> bool:
        return any(
            abs(a - b) == side or (abs(a - b) == 1 and a // side == b // side) for a in one.cells for b in other.cells
        )

    joined = [houses[0]]
    for house in joined:
        joined += [other for other in houses if other not in joined and touch(house, other)]
    return len(joined) == len(houses)


class Known(NamedTuple):
    """Cells whose total, or product, a clue gives."""

    cells: CellSet
    total: int
    constraint: Constraint
    #: Whether it is a cage, which repeats no digit.
    differ: bool


def _known(tallies: Tallies, multiplies: bool) -> tuple[list[Known], bool]:
    """The clues that give a total, or else a product, and whether any of them overlap."""
    known = []
    for constraint, forms, _ in tallies.stated:
        for form in forms:
            if multiplies:
                if isinstance(form, Product) and form.target:
                    known.append(Known(cell_set(form.cells), form.target, constraint, differ=False))
            elif isinstance(form, Addition) or (isinstance(form, Total) and not form.minus):
                is_cage = isinstance(form, Addition) and form.differ
                known.append(Known(cell_set(form.cells), form.total, constraint, is_cage))
    return known, sum([each.cells.bit_count() for each in known]) > union([each.cells for each in known]).bit_count()


def _apart(known: Sequence[Known], area: CellSet) -> list[Known]:
    """Of two that overlap, the one inside the area is kept, or else the larger.

    A tie keeps neither, since any choice would depend on which way up the board is.
    """
    ranks: dict[tuple[bool, int], list[Known]] = {}
    for each in known:
        ranks.setdefault((not each.cells & ~area, each.cells.bit_count()), []).append(each)
    kept, used = [], 0
    for _, equals in sorted(ranks.items(), reverse=True):
        free, once, twice = [each for each in equals if not each.cells & used], 0, 0
        for each in free:
            once, twice = once | each.cells, twice | once & each.cells
        kept += [each for each in free if not each.cells & twice]
        used = union([each.cells for each in kept])
    return kept


class Balance:
    """The cells of an area that no counted sum covers, less those that stick out of it, make `total`."""

    def __init__(self, cover: "Cover", crossing: tuple[Known, ...]) -> None:
        area, space = cover.area, cover.space
        self.space, self.area, self.inside, self.crossing = space, area, cover.inside, crossing
        covered, self.total = cover.covered, cover.total
        for each in crossing:
            covered |= each.cells
            self.total -= each.total
        #: Innies are the area's cells that no counted sum covers. Outies are counted cells outside the area.
        self.innies, self.outies = area.cells & ~covered, covered & ~area.cells
        self.cells, self.whole = covered ^ area.cells, cover.whole
        #: How many rules it counts as. The sums that lie wholly inside rows, columns or regions come free.
        self.rules = len(area.houses) + len(crossing) + len(self.inside) * (area.houses[0].citation.name not in _SORTS)

    @cached_property
    def scope(self) -> Mask:
        return union([self.space.cell_groups[cell].scope for cell in bits_of(self.cells)])

    @property
    def uses(self) -> list[Citation]:
        sums = [each.constraint.citation for each in (*self.inside, *self.crossing)]
        return [*(house.citation for house in self.area.houses), *sums]


class Cover:
    """How a board's sums lie over one area."""

    def __init__(self, space: Space, area: Area, known: Sequence[Known]) -> None:
        self.space, self.area, cells = space, area, area.cells
        self.inside: list[Known] = []
        self._crossing: list[tuple[CellSet, CellSet, Known]] = []
        #: What its houses add up to; and what is left of that, and the cells that are gone, after the sums inside.
        self.whole = self.total = cells.bit_count() * (space.geometry.rows + 1) // 2
        self.covered = crossed = 0
        for each in known:
            if not (within := each.cells & cells):
                continue
            if within == each.cells:
                self.inside.append(each)
                self.covered |= within
                self.total -= each.total
            else:
                self._crossing.append((within, each.cells ^ within, each))
                crossed |= each.cells
        self._loose = cells & ~(self.covered | crossed)
        #: Only these cells' being empty or not bears on its balances.
        self.border = self._loose | crossed
        self._balances: dict[tuple[CellSet, ...], Balance] = {}
        #: The empty cells that it last counted, and the fewest of them that a balance could have.
        self._last_count = 0, 0

    def balances(self, empty: CellSet, most: int) -> list[Balance]:
        """Those with up to `most` empty cells, all inside or all outside; and those with one of each.

        A sum that crosses the border is either counted, which leaves its cells outside, or not.
        """
        # Most covers are far from it, and each cell that is filled brings them at most one nearer.
        before, fewest = self._last_count
        if fewest - (before & ~empty).bit_count() > most:
            return []
        fewest = loose = (empty & self._loose).bit_count()
        sides = []
        for within, without, each in self._crossing:
            if empty & each.cells:
                inner, outer = (empty & within).bit_count(), (empty & without).bit_count()
                fewest += inner if inner < outer else outer  # noqa: FURB136 - a call to `min` is slower
                sides.append((inner, outer, each))
        self._last_count = empty & self.border, fewest
        if fewest > most:
            return []
        return [self._balance(counted) for counted in _ways(loose, sides, most) if counted or self.inside]

    def _balance(self, counted: tuple[Known, ...]) -> Balance:
        key = tuple([each.cells for each in counted])
        if key not in self._balances:
            self._balances[key] = Balance(self, counted)
        return self._balances[key]


def _ways(loose: int, sides: Sequence[tuple[int, int, Known]], most: int) -> list[tuple[Known, ...]]:
    """Which of the crossing sums to count. Each comes with its numbers of empty cells inside and outside."""
    ways: list[tuple[int, int, tuple[Known, ...]]] = [(loose, 0, ())]
    mixed = min(most, 2)
    for inner, outer, each in sides:
        grown = []
        for a, b, counted in ways:
            if a + inner + b <= (mixed if b and a + inner else most):
                grown.append((a + inner, b, counted))
            if a + b + outer <= (mixed if a and b + outer else most):
                grown.append((a, b + outer, (*counted, each)))
        if not (ways := grown):
            break
    return [counted for a, b, counted in ways if a or b]


def covers(tallies: Tallies, count: int, multiplies: bool) -> list[Cover]:
    """For the areas of so many houses."""
    space, (known, overlap) = tallies.space, tallies.derived(_known, multiplies)
    areas = space.cached(_areas)(count) if known else ()
    touched = union([each.cells for each in known])
    return [
        Cover(space, area, _apart([x for x in known if x.cells & area.cells], area.cells) if overlap else known)
        for area in areas
        if area.cells & touched
    ]


class Leftover(NamedTuple):
    """A balance, once all its cells but these are known."""

    balance: Balance
    empty: CellSet
    #: A further house that holds them all, and so keeps them apart.
    beside: House | None = None

    @property
    def scope(self) -> Mask:
        return self.balance.scope

    @property
    def cells(self) -> list[Cell]:
        return [*bits_of(self.empty)]

    @property
    def is_inside(self) -> bool:
        return not self.empty & self.balance.outies

    def digits(self, state: State, cells: CellSet) -> list[int] | None:
        """The digits in these cells, leaving out its empty ones. None unless each is known."""
        groups = self.balance.space.cell_groups
        options = [groups[cell].options(state) for cell in bits_of(cells & ~self.empty)]
        return [bits.bit_length() for bits in options] if all(bits.bit_count() == 1 for bits in options) else None

    def total(self, state: State) -> int | None:
        """The sum of its empty cells inside the area, less that of those outside. None unless the others are known."""
        groups, total = self.balance.space.cell_groups, self.balance.total
        for cell in bits_of(self.balance.cells & ~self.empty):
            if (bits := groups[cell].options(state)).bit_count() != 1:
                return None
            total += bits.bit_length() if self.balance.outies >> cell & 1 else -bits.bit_length()
        return total
