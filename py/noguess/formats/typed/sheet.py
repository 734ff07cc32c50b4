"""The lines of a typed grid, cut into cells."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.validation import shown
from noguess.formats.checks import HOLES, UNKNOWN_CLUE, on_line
from noguess.formats.lines import Line

SEPARATORS = ";,\t"
QUOTES = "\"'“”‘’"
EMPTY = frozenset({"", ".", "-", "_", "0", "–", "—", "·"})
NUMBER = re.compile("[0-9]{1,9}")


class Row(NamedTuple):
    """One line of the grid. A blank line has no cells; a table's line of separators alone has empty ones."""

    number: int
    text: str
    cells: list[str]

    def check_length(self, expected: int) -> None:
        if len(self.cells) != expected:
            raise PuzzleError(f"line {self.number}: ragged row: expected {expected} cells, found {len(self.cells)}")

    def values(self, highest: int) -> list[int]:
        with on_line(self.number):
            return [value_of(cell, highest) for cell in self.cells]


@dataclass(frozen=True)
class Sheet:
    rows: list[Row]
    is_table: bool
    declared_cols: int | None = None

    @property
    def filled(self) -> list[Row]:
        """The rows without the blank lines."""
        return [row for row in self.rows if row.cells]

    def blocks(self) -> tuple[list[Row], list[Row]]:
        """The rows above the first gap and those below it. A gap is blank lines, or one empty row of a table."""
        start = next((i for i, row in enumerate(self.rows) if any(row.cells)), 0)
        gap = next((i for i in range(start, len(self.rows)) if not any(self.rows[i].cells)), len(self.rows))
        return self.rows[start:gap], [row for row in self.rows[gap + 1 :] if row.cells]


def cut_into_cells(lines: list[Line], declared_cols: int | None = None) -> Sheet:
    # A stray tab on a blank line doesn't make a table.
    text = "".join(line.text for line in lines if not line.is_blank) or "".join(line.text for line in lines)
    separator = next((separator for separator in SEPARATORS if separator in text), None)
    rows = [Row(*line, _fields(line.text, separator) if separator else _words(line.text)) for line in lines]
    return Sheet(rows, is_table=separator is not None, declared_cols=declared_cols)


def _words(text: str) -> list[str]:
    # A word processor turns three dots into an ellipsis.
    return text.replace("…", "...").split()


def _fields(text: str, separator: str) -> list[str]:
    if separator not in text and not text.strip():
        return []
    fields = (field.strip(f" \t{QUOTES}") for field in text.split(separator))
    # A data frame with gaps in it saves its whole numbers as 2.0.
    return [field[:-2] if field.endswith(".0") and field[:-2].isdigit() else field for field in fields]


def check_square(rows: list[Row], width: int, columns: str = "columns") -> None:
    for row in rows:
        row.check_length(width)
    if len(rows) == width:
        return
    fault = f"too {'few' if len(rows) < width else 'many'} rows: expected {width}, as many as there are {columns}"
    fault += f", found {len(rows)}"
    if len(rows) > width and not (any(rows[0].cells) and any(rows[-1].cells)):
        fault += "; a line of separators alone counts as a row"
    elif len(rows) < width and not any(row.cells[-1] for row in rows):
        fault += "; a separator at the end of each line adds a column"
    raise PuzzleError(f"line {rows[-1].number}: {fault}")


def value_of(cell: str, highest: int) -> int:
    if cell in EMPTY:
        return 0
    if cell in {"?", "#"}:
        raise PuzzleError(UNKNOWN_CLUE if cell == "?" else HOLES)
    if not NUMBER.fullmatch(cell):
        raise PuzzleError(f"expected a number or an empty cell (. - _ 0), found {shown(cell)}")
    if int(cell) > highest:
        raise PuzzleError(f"{cell} is out of range: it is above {highest}, the highest value there")
    return int(cell)


def aligned(grid: list[list[str]]) -> list[str]:
    """Rows of cells as lines, every column as wide as the widest cell."""
    width = max(len(cell) for row in grid for cell in row)
    return [" ".join(cell.rjust(width) for cell in row).rstrip() for row in grid]


def dotted(values: list[int]) -> list[str]:
    return [str(value or ".") for value in values]
