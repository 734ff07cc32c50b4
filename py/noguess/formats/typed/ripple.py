"""Ripple Effect as typed: a grid of region labels, then perhaps a grid of givens."""

import re
from collections import Counter
from itertools import product
from statistics import mode
from string import ascii_lowercase, ascii_uppercase

from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.puzzle import Grid, Json, flat
from noguess.engine.model.validation import shown
from noguess.formats.checks import HOLES, check_size, on_line
from noguess.formats.features import regions_within, walls_of
from noguess.formats.typed.sheet import EMPTY, NUMBER, Row, Sheet, aligned, dotted, value_of

_LABEL = re.compile(r"[0-9]{1,9}|[^\W\d_]{1,2}")


def has_two_blocks(sheet: Sheet) -> bool:
    """Whether there are two blocks of one size, the first all numbers."""
    labels, givens = sheet.blocks()
    if len(labels) != len(givens) or not all(cell.isdigit() for row in labels for cell in row.cells):
        return False
    return len({len(row.cells) for row in _spread(labels, sheet) + _spread(givens, sheet)}) == 1


def read(sheet: Sheet) -> Json:
    labels, givens = (_spread(block, sheet) for block in sheet.blocks())
    if not labels:
        raise PuzzleError("the grid is empty: expected a label for each cell's region")
    # Every cell has a label, so a table's empty last columns are outside the grid.
    used = max(c + 1 for row in labels + givens for c, cell in enumerate(row.cells) if cell)
    labels, givens = ([row._replace(cells=row.cells[:used]) for row in block] for block in (labels, givens))
    rows, cols = len(labels), mode(len(row.cells) for row in labels)
    for row in labels:
        row.check_length(cols)
    check_size("ripple", rows, cols)
    regions = _regions(labels)
    data: Json = {"rows": rows, "cols": cols, "regions": regions}
    if any(any(row.cells) for row in givens):
        data["givens"] = _givens(givens, regions)
    return data


def _spread(block: list[Row], sheet: Sheet) -> list[Row]:
    """Rows without spaces have a character a cell, unless the puzzle is said to be one column wide."""
    if sheet.is_table or sheet.declared_cols == 1 or any(len(row.cells) > 1 for row in block):
        return block
    return [row._replace(cells=list(row.cells[0])) for row in block]


def _regions(rows: list[Row]) -> Grid:
    labels = [_labels(row) for row in rows]
    regions = regions_within(walls_of(labels), len(labels), len(labels[0]))
    first_patch: dict[str, int] = {}
    for row, row_labels, row_regions in zip(rows, labels, regions, strict=True):
        for label, region in zip(row_labels, row_regions, strict=True):
            if first_patch.setdefault(label, region) != region:
                raise PuzzleError(f"line {row.number}: the label {label} is on two separate patches; give each its own")
    return regions


def _labels(row: Row) -> list[str]:
    for cell in row.cells:
        if not _LABEL.fullmatch(cell):
            fault = f"expected a region's label, a number or one or two letters, found {shown(cell)}"
            if cell in EMPTY or cell == "#":
                fault += f": either a blank line is missing above the givens, or {HOLES}"
            raise PuzzleError(f"line {row.number}: {fault}")
    return [str(int(cell)) if NUMBER.fullmatch(cell) else cell for cell in row.cells]


def _givens(rows: list[Row], regions: Grid) -> list[list[int]]:
    if len(rows) != len(regions):
        raise PuzzleError(
            f"line {rows[0].number}: expected {len(regions)} rows of givens, to match the size of the grid of "
            f"regions above, found {len(rows)}"
        )
    sizes = Counter(flat(regions))
    givens = []
    for row, row_regions in zip(rows, regions, strict=True):
        row.check_length(len(row_regions))
        with on_line(row.number):
            givens.append([value_of(cell, sizes[region]) for cell, region in zip(row.cells, row_regions, strict=True)])
    return givens


def write(data: Json) -> list[str]:
    letters = ascii_uppercase + ascii_lowercase
    names = [*letters, *map("".join, product(letters, repeat=2))]
    labels = [[names[region] for region in row] for row in data["regions"]]
    return aligned([*labels, [], *map(dotted, data["givens"])])
