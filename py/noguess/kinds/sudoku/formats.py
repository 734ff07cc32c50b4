"""Sudoku as a line, as it is typed, and as Simon Tatham's Solo and puzz.link spell it."""

import re
from collections.abc import Iterator
from math import isqrt

from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.puzzle import Grid, Json, flat, folded
from noguess.kinds.sudoku import SUDOKU
from noguess.notation.checks import check_count, check_size
from noguess.notation.lines import Line
from noguess.notation.pzpr import UrlBody, file_clue, file_grid, write_numbers
from noguess.notation.regions import drawn_regions, labels_and_givens, read_regions, write_regions
from noguess.notation.runs import read_givens, write_givens
from noguess.notation.sheet import EMPTY, Row, Sheet, aligned, check_square, dotted, usual_width, value_of
from noguess.notation.spellings import Evidence, OneLine, PzprType, Spellings, TathamGame, TypedGrid
from noguess.parts.grid import size_of
from noguess.parts.regions import boxes, boxes_of, regions_within, walls_of

_USUAL = 9
_LETTERS = {letter: str(value) for value, letter in enumerate("ABCDEFG", 10)}
#: Collections put a name before the cells, and a rating, a comment or the solution after them.
_LINE = re.compile(r"""(?:[\w#.:-]{1,40}+[ ,;\t]++)?(?=.{0,50}[1-9])(?P<cells>[-0-9._*xX]{51,300}+)(?:["\s,;:|#].*)?""")
_SOLO_PARAMETERS = re.compile(r"(?P<tall>[0-9]{1,9})(?:x(?P<wide>[0-9]{1,9}))?(?P<flags>.*)")
_SOLO_VARIANTS = {"x": "diagonals (Sudoku X)", "k": "killer cages"}
_LONGEST_GAP = 25


def _read_line(found: re.Match[str]) -> Json:
    check_count(len(found["cells"]), _USUAL * _USUAL, "cells in a Sudoku line")
    givens = [value_of(cell, _USUAL) for cell in found["cells"]]
    return {"rows": _USUAL, "cols": _USUAL, "givens": folded(givens, _USUAL)}


def _read_typed(sheet: Sheet) -> Json:
    regions, rows = None, _rows(sheet)
    if _is_jigsaw(sheet, rows):
        regions, rows = read_regions(sheet)
    else:
        check_square(rows, usual_width(rows))
    height, width = size_of(regions or [row.cells for row in rows])
    check_size(SUDOKU, height, width)
    givens = [row.values(height) for row in _with_numbers_for_letters(rows)]
    return {"rows": height, "cols": width, "regions": regions, "givens": givens or None}


def _rows(sheet: Sheet) -> list[Row]:
    """Spaces may part every cell, only the boxes, or nothing."""
    rows = sheet.filled
    if sheet.is_table or usual_width(rows) >= len(rows) - 1:
        return rows
    spread = [row.spread() for row in rows]
    return spread if abs(usual_width(spread) - len(rows)) < abs(usual_width(rows) - len(rows)) else rows


def _is_jigsaw(sheet: Sheet, rows: list[Row]) -> bool:
    """Whether regions are drawn, or labelled in a square of their own: above the givens, or in letters alone."""
    labels, _ = labels_and_givens(sheet)
    cells = flat(row.cells for row in labels)
    if drawn := drawn_regions(sheet):
        return len(drawn[0]) >= SUDOKU.sides[0]
    if len(labels) != usual_width(labels) or not all(map(str.isalnum, cells)):
        return False
    return len(rows) > len(labels) or (all(map(str.isalpha, cells)) and not set(cells) <= EMPTY)


def _with_numbers_for_letters(rows: list[Row]) -> list[Row]:
    """Large boards count on from 9 with letters."""
    cells = set(flat(row.cells for row in rows))
    if len(rows) <= _USUAL or not {cell.upper() for cell in cells} & set(_LETTERS):
        return rows
    if "0" in cells or not any(map(str.isdigit, cells)):
        raise PuzzleError("letters are read as A for 10 to G for 16, with no 0; type the values as numbers from 1")
    return [row._replace(cells=[_LETTERS.get(cell.upper(), cell) for cell in row.cells]) for row in rows]


def _evidence(sheet: Sheet) -> Evidence:
    """A 9×9 with an 8 or a 9, which no smaller board in a frame of clues can hold."""
    rows = _rows(sheet)
    is_plain = all(each in EMPTY or each.isdigit() for each in sheet.characters)
    is_usual = len(rows) == usual_width(rows) == _USUAL and bool(sheet.characters & set("89"))
    return Evidence.FAIR if is_plain and is_usual else Evidence.NONE


def _write_typed(data: Json) -> list[str]:
    return aligned([*map(dotted, data["givens"])]) if data["regions"] == boxes(data["rows"]) else write_regions(data)


def _read_id(parameters: str, description: str) -> Json:
    found = _SOLO_PARAMETERS.fullmatch(parameters)
    assert found
    # What is left of the flags, without a difficulty and a symmetry.
    flags = re.sub("d[a-z]|[rm]d?[0-9]*|a", "", found["flags"])
    for flag, name in _SOLO_VARIANTS.items():
        if flag in flags:
            raise PuzzleError(f"that Solo id has {name}, a variant that is not played here")
    if flags not in {"", "j"}:
        raise PuzzleError(f"that Solo id has the flag {flags}, for a variant that is not played here")
    tall, wide = int(found["tall"]), int(found["wide"] or 1)
    size = tall * wide
    check_size(SUDOKU, size, size)
    cells, comma, walls = description.partition(",")
    check_count(bool(comma), bool(flags), "list of walls")
    regions = _read_walls(walls, size) if flags else boxes_of(tall, wide)
    return {"rows": size, "cols": size, "regions": regions, "givens": read_givens(cells, size)}


def _read_walls(text: str, size: int) -> Grid:
    """Each character is a wall after some open edges: _ after none, a after one. A z is 25 open edges and no wall."""
    if not re.fullmatch("[a-z_]{0,999}", text):
        raise PuzzleError("the walls of this Solo id are damaged")
    walls = flat([0] * _LONGEST_GAP if x == "z" else [0] * max(0, ord(x) - ord("`")) + [1] for x in text)
    # The list ends with one wall more than the board has edges.
    check_count(len(walls) - 1, 2 * size * (size - 1), "edges")
    return regions_within(_turned(walls[:-1], size, size - 1), size, size)


def _turned(walls: list[int], size: int, length: int) -> list[int]:
    """Solo lists the edges between rows column by column, and we list them row by row. `length` is a line's."""
    half = size * (size - 1)
    return walls[:half] + flat(zip(*folded(walls[half:], length), strict=True))


def _write_id(data: Json) -> str:
    size, cells = data["rows"], write_givens(flat(data["givens"]))
    for tall in range(2, size):
        if size % tall == 0 and data["regions"] == boxes_of(tall, size // tall):
            return f"{tall}x{size // tall}:{cells}"
    text = ""
    for gap in map(len, "".join(map(str, _turned(walls_of(data["regions"]), size, size))).split("1")):
        full, rest = divmod(gap - 1, _LONGEST_GAP)
        text += "z" * full + chr(ord("a") + rest) if gap else "_"
    return f"{size}j:{cells},{text}"


def _read_url(body: UrlBody, rows: int, cols: int) -> Json:
    return {"givens": folded(body.numbers(rows * cols, "cells"), cols)}


def _write_url(data: Json) -> str:
    size = data["rows"]
    if data["regions"] != boxes(size) or (isqrt(size) ** 2 != size and size != 6):
        raise PuzzleError("puzz.link's Sudoku has the usual boxes, at 4x4, 6x6, 9x9 or 16x16; use another format")
    return write_numbers(flat(data["givens"]))


def _read_file(lines: Iterator[Line], rows: int, cols: int) -> Json:
    return {"givens": file_grid(lines, rows, [file_clue] * cols)}


SPELLINGS = Spellings(
    typed=TypedGrid(
        read=_read_typed,
        write=_write_typed,
        layout="the grid, with a dot for an empty cell; a jigsaw has a grid of region labels above it",
        evidence=_evidence,
        names=("jigsaw sudoku", "irregular sudoku", "classic sudoku", "solo"),
        variants=("x", "killer", "hyper", "thermo", "arrow", "sandwich", "anti-?k(?:ing|night)", "samurai", "kropki"),
        look_alikes=("windoku",),
    ),
    one_line=OneLine(pattern=_LINE, read=_read_line),
    tatham=TathamGame(name="solo", start=re.compile("[0-9]{1,9}(x[0-9]|[xk]*j)"), read=_read_id, write=_write_id),
    pzpr=PzprType(names=("sudoku",), read_url=_read_url, write_url=_write_url, read_file=_read_file, one_side=True),
)
