"""Labels in a cell's corner, and shapes behind its digit. Each is a grid of texts, and a clue is (row, col, text)."""

from collections.abc import Iterable

from noguess.engine.kind import Size
from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.geometry import Json
from noguess.engine.model.validation import shown
from noguess.parts.grid import filled, grid_with, read_grid, read_text, size_of
from noguess.parts.part import Part

LONGEST_LABEL = 6
#: In the order that links number them.
SHAPE_NAMES = ("", "circle", "square", "shaded")


class _CellTexts(Part):
    def clues(self, data: Json) -> list[tuple[int, int, str]]:
        return filled(data[self.name])

    def with_clues(self, data: Json, clues: Iterable[tuple[int, int, str]]) -> Json:
        return {self.name: grid_with(size_of(data[self.name]), {(r, c): text for r, c, text in clues}, "")}


class Labels(_CellTexts):
    name = "labels"
    keys = ("labels",)

    def read(self, data: Json, size: Size) -> Json:
        return {"labels": read_grid(data, "labels", size, lambda item, at: read_text(item, at, LONGEST_LABEL), "")}


class Shapes(_CellTexts):
    name = "shapes"
    keys = ("shapes",)

    def read(self, data: Json, size: Size) -> Json:
        return {"shapes": read_grid(data, "shapes", size, _shape, "")}


LABELS, SHAPES = Labels(), Shapes()


def _shape(item: object, place: str) -> str:
    if item not in SHAPE_NAMES:
        raise PuzzleError(f'{place} is {shown(item)}: a shape is "circle", "square", "shaded", or "" for none')
    return str(item)
