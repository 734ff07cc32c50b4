"""The layout of a board: its cells, its houses, and which cells may not share a value."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import Any, NamedTuple

from noguess.text.message import Message, Text, say

Json = dict[str, Any]
Cell = int  # counted in reading order
Spot = tuple[int, int]  # a cell as (row, col)

# Translators: nouns, for phrases such as "this {noun}" and "its {noun}".
_NOUNS = {"row": say("row"), "col": say("column"), "region": say("region")}


class Citation(NamedTuple):
    """Something that a step can cite, such as `Citation("row", 2)`."""

    name: str
    which: Any

    @property
    def noun(self) -> Text:
        """What a sentence calls it, through the phrases of `names.py`. Any other kind of house overrides this."""
        return _NOUNS[self.name]

    @property
    def is_box(self) -> bool:
        return False

    @property
    def own_name(self) -> Message | None:
        """For a house that is no row or column, but has a name as they do."""
        return None

    @property
    def move(self) -> Message | None:
        """For a rule that keeps equal digits from being some move apart: that move, such as "a knight's move"."""
        return None

    def to_json(self) -> Json:
        return {self.name: as_lists(self.which)}


class House(NamedTuple):
    """Cells that hold 1 to their number, once each."""

    citation: Citation
    cells: tuple[Cell, ...]

    @property
    def is_line(self) -> bool:
        return self.citation.name in ("row", "col")


class Sight(Enum):
    """Where a placed digit keeps the same digit out. Hints word their sentences to suit."""

    LINES = auto()
    #: Its row, its column and its region.
    HOUSES = auto()
    #: Cells that are too close.
    DISTANCE = auto()
    #: Houses of further sorts, and cells that are some move apart. Hints say which.
    VARIOUS = auto()
    OTHER = auto()


class Geometry:
    shut_out_by = Sight.LINES
    #: By id, what the players of this board call the shared techniques, where they have names of their own.
    technique_names: Mapping[str, Text] = {}
    #: Its `Space`, once `space_of` has built one. Reading or drawing a puzzle needs none.
    kept_space: Any = None
    #: A geometry with the same cells and houses, where each `sight` is the start of this one's.
    narrower: "Geometry | None" = None

    def __init__(
        self,
        rows: int,
        cols: int,
        houses: Sequence[House],
        partial_houses: Sequence[House] = (),
        highest: Sequence[int] | None = None,
    ) -> None:
        """The cells of a partial house all differ, but need not hold every value."""
        self.rows, self.cols, self.houses, self.partial_houses = rows, cols, houses, partial_houses
        self.cells = range(rows * cols)
        #: By cell: its houses, and then its partial ones.
        self.houses_of: list[list[House]] = [[] for _ in self.cells]
        for house in (*houses, *partial_houses):
            for cell in house.cells:
                self.houses_of[cell].append(house)
        #: The highest value that each cell may hold: by default the size of its first house, and 0 if it is blocked.
        self.highest = highest or [len(houses[0].cells) for houses in self.houses_of]
        self.playable = [cell for cell in self.cells if self.highest[cell]]

    def sight(self, cell: Cell, value: int) -> Iterator[tuple[Citation, Sequence[Cell]]]:
        """The other cells that cannot hold `value` once `cell` does, by the house or line that says so.

        An override may add cells outside the cell's houses. Hints call those "too close".
        """
        for house in self.houses_of[cell]:
            yield house.citation, [other for other in house.cells if other != cell]

    def sees_further(self, cell: Cell) -> bool:
        """Whether its `sight` may go beyond that in the narrower geometry."""
        return True

    def spot(self, cell: Cell) -> Spot:
        return divmod(cell, self.cols)

    def rows_and_cols(self, cells: Sequence[Cell]) -> tuple[set[int], set[int]]:
        return {cell // self.cols for cell in cells}, {cell % self.cols for cell in cells}


def lines(rows: int, cols: int) -> list[House]:
    """Every row, then every column."""
    across = [House(Citation("row", r), tuple(range(r * cols, (r + 1) * cols))) for r in range(rows)]
    down = [House(Citation("col", c), tuple(range(c, rows * cols, cols))) for c in range(cols)]
    return across + down


def region_houses(regions: Sequence[Sequence[int]]) -> list[House]:
    members: dict[int, list[Cell]] = {}
    for cell, region in enumerate(region for row in regions for region in row):
        members.setdefault(region, []).append(cell)
    return [House(Citation("region", region), tuple(cells)) for region, cells in members.items()]


@lru_cache(maxsize=16)
def latin_square(size: int) -> Geometry:
    return Geometry(size, size, lines(size, size))


def as_lists(value: Any) -> Any:
    return [as_lists(item) for item in value] if isinstance(value, tuple | list) else value
