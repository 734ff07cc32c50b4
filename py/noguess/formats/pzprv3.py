"""Files saved by puzz.link's editor and player. They are read, never written."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.puzzle import Json, flat
from noguess.engine.model.validation import shown
from noguess.formats import features
from noguess.formats.checks import HOLES, UNKNOWN_CLUE, check_count, on_line
from noguess.formats.lines import Line
from noguess.formats.puzzlink import kind_and_size

START = re.compile(r"\s*pzprv3(\.[0-9])?\s*(/|$)")

_PART = re.compile(r"[^/\s][^/]*")
_PLAYERS_MARKS = re.compile(r"([0-9]+|[-.+=%])?(\[[0-9,]*\])?")


def read(lines: Iterable[Line]) -> Json:
    rest = (Line(line.number, part[0].strip()) for line in lines for part in _PART.finditer(line.plain().text))
    header = [line.text for line in islice(rest, 4)]
    check_count(len(header), 4, "lines before the grid")
    data = kind_and_size(*header[1:])
    read_grids = _read_ripple if data["kind"] == "ripple" else _read_skyscrapers
    return data | read_grids(rest, data["rows"], data["cols"])


def _read_ripple(lines: Iterator[Line], rows: int, cols: int) -> Json:
    across = _grid(lines, rows if cols > 1 else 0, [_border] * (cols - 1))
    down = _grid(lines, rows - 1, [_border] * cols)
    regions = features.regions_within(flat(across + down), rows, cols)
    return {"regions": regions, "givens": _grid(lines, rows, [_clue] * cols)}


def _read_skyscrapers(lines: Iterator[Line], rows: int, cols: int) -> Json:
    rim = [_corner, *[_clue] * cols, _corner]
    inside = [_clue, *[_given] * cols, _clue]
    return features.unframe(_grid(lines, 1, rim) + _grid(lines, rows, inside) + _grid(lines, 1, rim))


def _grid(lines: Iterator[Line], rows: int, readers: Sequence[Callable[[str], int]]) -> list[list[int]]:
    """The next few lines, with one reader for each of their items."""
    grid = []
    for line in islice(lines, rows):
        with on_line(line.number):
            items = line.text.split()
            check_count(len(items), len(readers), "cells")
            grid.append([read_item(item) for read_item, item in zip(readers, items, strict=True)])
    check_count(len(grid), rows, "more rows")
    return grid


def _border(item: str) -> int:
    if item not in {"0", "1"}:
        raise PuzzleError(f"expected a border, 0 or 1, found {shown(item)}")
    return int(item)


def _corner(item: str) -> int:
    if item != ".":
        raise PuzzleError(f"expected an empty corner, found {shown(item)}")
    return 0


def _clue(item: str) -> int:
    if item == ".":
        return 0
    if item in {"-", "?", "-2"}:
        raise PuzzleError(UNKNOWN_CLUE)
    if item == "#":
        raise PuzzleError(HOLES)
    if not re.fullmatch("[1-9][0-9]{0,8}", item):
        raise PuzzleError(f"expected a number from 1 to the size, or a dot, found {shown(item)}")
    return int(item)


def _given(item: str) -> int:
    """Inside a Skyscrapers frame a given starts with q. What else is there is the player's."""
    if item.startswith("q"):
        return _clue(item[1:])
    return 0 if _PLAYERS_MARKS.fullmatch(item) else _clue(item)
