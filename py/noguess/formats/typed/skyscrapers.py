"""Skyscrapers as typed: the grid framed by its clues."""

from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.puzzle import Json
from noguess.formats.checks import check_size
from noguess.formats.features import unframe
from noguess.formats.typed.sheet import EMPTY, Row, Sheet, aligned, check_square, dotted


def has_frame(sheet: Sheet) -> bool:
    """Whether the four corners are absent or empty."""
    rows = sheet.filled
    return len(rows) > 2 and (_lacks_corners(sheet) or all(map(_has_empty_ends, (rows[0], rows[-1]))))


def read(sheet: Sheet) -> Json:
    rows = sheet.filled
    width = _usual_width(rows)
    if _lacks_corners(sheet):
        rows[0], rows[-1] = (row._replace(cells=["", *row.cells, ""]) for row in (rows[0], rows[-1]))
    # The first row's length depends on whether it has corners, so a fault further down is the surer one.
    for row in rows[1:-1]:
        row.check_length(width)
    check_square(rows, width, "columns with the frame of clues")
    size = max(width - 2, 0)
    check_size("skyscrapers", size, size)
    for row in (rows[0], rows[-1]):
        if not _has_empty_ends(row):
            raise PuzzleError(f"line {row.number}: expected empty corners: the grid is framed by its clues")
    return unframe([row.values(size) for row in rows])


def _usual_width(rows: list[Row]) -> int:
    widths = [len(row.cells) for row in rows[1:-1] or rows]
    return len(rows) if len(rows) in widths else widths[0]


def _lacks_corners(sheet: Sheet) -> bool:
    rows = sheet.filled
    return not sheet.is_table and len(rows[0].cells) == len(rows[-1].cells) == _usual_width(rows) - 2


def _has_empty_ends(row: Row) -> bool:
    return row.cells[0] in EMPTY and row.cells[-1] in EMPTY


def write(data: Json) -> list[str]:
    middle = [[left, *row, right] for left, row, right in zip(data["left"], data["givens"], data["right"], strict=True)]
    return aligned([["", *dotted(data["top"])], *map(dotted, middle), ["", *dotted(data["bottom"])]])
