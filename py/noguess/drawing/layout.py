"""Where each part of a board lies in its picture."""

from collections.abc import Sequence
from dataclasses import dataclass

from noguess.drawing.shapes import Point, box
from noguess.engine.model.puzzle import Json

CELL = 40
MARGIN = 6

_SIGN_GAP = 20
_CLUE_BAND = 32


@dataclass(frozen=True)
class Layout:
    rows: int
    cols: int
    #: The room between cells, which signs stand in.
    gap: float
    #: The room around the grid, which clues stand in.
    band: float
    origin: Point = (0, 0)

    @classmethod
    def of(cls, data: Json) -> "Layout":
        return cls(data["rows"], data["cols"], _SIGN_GAP if "less" in data else 0, _CLUE_BAND if "top" in data else 0)

    @property
    def width(self) -> float:
        return self._span(self.cols)

    @property
    def height(self) -> float:
        return self._span(self.rows)

    def _span(self, cells: int) -> float:
        return cells * CELL + (cells - 1) * self.gap + 2 * (self.band + MARGIN)

    def centre(self, row: float, col: float) -> Point:
        first, pitch = MARGIN + self.band + CELL / 2, CELL + self.gap
        return self.origin[0] + first + col * pitch, self.origin[1] + first + row * pitch

    def clue_centre(self, side: str, i: int) -> Point:
        out = (CELL + self.band) / 2 / CELL
        places = {"top": (-out, i), "bottom": (self.rows - 1 + out, i), "left": (i, -out)}
        return self.centre(*places.get(side, (i, self.cols - 1 + out)))

    def note_centre(self, row: int, col: int, value: int, across: int) -> Point:
        """A value's fixed place in its cell, where notes stand `across` to a line."""
        (x, y), (line, place) = self.centre(row, col), divmod(value - 1, across)
        pitch, middle = (CELL - 5) / across, (across - 1) / 2
        return x + (place - middle) * pitch, y + (line - middle) * pitch

    def frame(self) -> list[Point]:
        (left, top), (right, bottom) = self.centre(0, 0), self.centre(self.rows - 1, self.cols - 1)
        return box(left - CELL / 2, top - CELL / 2, right + CELL / 2, bottom + CELL / 2)

    def between(self, a: Sequence[int], b: Sequence[int]) -> Point:
        return self.centre((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)

    def border(self, a: Sequence[int], b: Sequence[int]) -> list[Point]:
        """The side that two neighbouring cells share."""
        x, y = self.between(a, b)
        dx, dy = abs(a[0] - b[0]) * CELL / 2, abs(a[1] - b[1]) * CELL / 2
        return [(x - dx, y - dy), (x + dx, y + dy)]

    def sign(self, smaller: Sequence[int], larger: Sequence[int]) -> list[Point]:
        """A wedge whose tip points at the smaller cell."""
        x, y = self.between(smaller, larger)
        dx, dy = smaller[1] - larger[1], smaller[0] - larger[0]
        depth, spread = 3.5, 6
        back_x, back_y = x - dx * (depth + 1), y - dy * (depth + 1)
        tip = (x + dx * depth, y + dy * depth)
        return [(back_x - dy * spread, back_y - dx * spread), tip, (back_x + dy * spread, back_y + dx * spread)]
