"""A board's lines and numbers."""

from collections.abc import Iterator

from noguess.drawing.layout import CELL, Layout
from noguess.drawing.shapes import FAINT_INK, INK, PENCIL, Path, Text, digit, square
from noguess.engine.model.geometry import Spot
from noguess.engine.model.puzzle import Json
from noguess.formats.features import SIDES, edges, walls_of

DIGIT_SIZE = 24

_CLUE_SIZE = 20
_WALL_WIDTH = 2.8


def spots(data: Json) -> list[Spot]:
    return [(r, c) for r in range(data["rows"]) for c in range(data["cols"])]


def lines(data: Json, layout: Layout) -> Iterator[Path]:
    if layout.gap:
        yield Path([square(layout.centre(*spot), CELL) for spot in spots(data)], stroke=INK, width=1.5)
        yield Path([layout.sign(*pair) for pair in data["less"]], stroke=INK, width=2)
        return
    borders = [layout.border(a, b) for a, b in edges(layout.rows, layout.cols)]
    yield Path(borders, stroke=FAINT_INK, width=0.8)
    walls = walls_of(data["regions"]) if "regions" in data else []
    thick = [border for border, wall in zip(borders, walls, strict=False) if wall]
    yield Path([layout.frame(), *thick], stroke=INK, width=_WALL_WIDTH)


def clues(data: Json, layout: Layout) -> Iterator[Text]:
    for side in SIDES:
        for i, clue in enumerate(data.get(side, ())):
            if clue:
                yield digit(clue, layout.clue_centre(side, i), _CLUE_SIZE, bold=True)


def contents(data: Json, layout: Layout, spot: Spot, notes_across: int) -> Iterator[Text]:
    """A cell's given, or else its entry, or else its notes."""
    r, c = spot
    if given := data["givens"][r][c]:
        yield digit(given, layout.centre(r, c), DIGIT_SIZE, bold=True)
    elif "entries" in data and (entry := data["entries"][r][c]):
        yield digit(entry, layout.centre(r, c), DIGIT_SIZE, PENCIL)
    elif "notes" in data:
        for value in data["notes"][r][c]:
            yield note(value, layout, spot, notes_across, PENCIL)


def note(value: int, layout: Layout, spot: Spot, across: int, fill: str) -> Text:
    return digit(value, layout.note_centre(*spot, value, across), 10 if across <= 3 else 7, fill)
