"""What constraints add to a board's houses: more cells that may not share a value."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from noguess.engine.model.geometry import Cell, Citation, Geometry, House, Sight
from noguess.rules.constraints.constraint import Constraint, ConstraintCitation, Layout
from noguess.rules.constraints.declaring import TYPES
from noguess.rules.constraints.forms import Apart, Leaps
from noguess.text.message import Message

_Bans = tuple[tuple[Citation, Apart | Leaps], ...]


def shares_house(layout: Layout, cells: Sequence[Cell]) -> bool:
    """Whether one row, column or region has them all."""
    side, regions = layout
    houses = (
        [cell // side for cell in cells],
        [cell % side for cell in cells],
        regions and [regions[x] for x in cells],
    )
    return any(len({*each}) == 1 for each in houses)


class _Ban(ConstraintCitation):
    """It equals the constraint's own citation, and knows how sentences speak of what it bans."""

    __slots__ = ()

    @property
    def own_name(self) -> Message | None:
        return TYPES[self.which.type].named(self.which) if self.which.look.place == "diagonal" else None

    @property
    def move(self) -> Message | None:
        forms = TYPES[self.which.type].forms(self.which) if not self.which.cells else ()
        return next((form.name for form in forms if isinstance(form, Leaps)), None)


class Widened(Geometry):
    """A geometry with the houses, partial houses and moves that its constraints add."""

    def __init__(self, base: Geometry, bans: _Bans) -> None:
        groups = [House(citation, tuple(form.cells)) for citation, form in bans if isinstance(form, Apart)]
        whole = [group for group in groups if len(group.cells) == base.rows]
        super().__init__(base.rows, base.cols, [*base.houses, *whole], [x for x in groups if x not in whole])
        self._base, self.narrower = base, None if whole else base
        self.shut_out_by, self.technique_names = Sight.VARIOUS, base.technique_names
        self._leaps = [(citation, form.moves) for citation, form in bans if isinstance(form, Leaps)]

    def sees_further(self, cell: Cell) -> bool:
        return bool(self._leaps) or len(self.houses_of[cell]) > len(self._base.houses_of[cell])

    def sight(self, cell: Cell, value: int) -> Iterator[tuple[Citation, Sequence[Cell]]]:
        yield from super().sight(cell, value)
        row, col = self.spot(cell)
        for citation, moves in self._leaps:
            reached = {(row + s * down, col + t * across) for down, across in moves for s in (1, -1) for t in (1, -1)}
            yield citation, sorted(r * self.cols + c for r, c in reached if 0 <= r < self.rows and 0 <= c < self.cols)


_widened = lru_cache(maxsize=2)(Widened)


def widened(base: Geometry, constraints: Iterable[Constraint]) -> Geometry:
    """`base` itself, if they add nothing. A board with another geometry needs a `Space` of its own, which is costly."""
    bans = tuple(ban for constraint in constraints for ban in _bans(constraint))
    return _widened(base, bans) if bans else base


@lru_cache(maxsize=1024)
def _bans(constraint: Constraint) -> _Bans:
    def adds(form: Apart) -> bool:
        return not shares_house(constraint.layout, form.cells)

    forms = TYPES[constraint.type].forms(constraint)
    return tuple(
        (_Ban(*constraint.citation), x) for x in forms if isinstance(x, Leaps) or (isinstance(x, Apart) and adds(x))
    )
