"""Futoshiki as typed: rows of cells with signs between them, and lines of signs between the rows."""

import re
from statistics import mode

from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.geometry import Spot
from noguess.engine.model.puzzle import Json
from noguess.engine.model.validation import shown
from noguess.formats.checks import check_size, on_line
from noguess.formats.features import less_than
from noguess.formats.typed.sheet import EMPTY, Row, Sheet, check_square, dotted

ACROSS = frozenset("<>")
DOWN = frozenset("^∧vV∨")

_FIRST_IS_SMALLER = frozenset("<^∧")
_TOKEN = re.compile(r"[<>]|[^\s<>]+")

Pair = list[list[int]]


def read(sheet: Sheet) -> Json:
    givens, less = _read_table(sheet.filled) if sheet.is_table else _read_spaced(sheet.filled)
    return {"rows": len(givens), "cols": len(givens), "givens": givens, "less": less}


def _pair(sign: str, first: Spot, second: Spot) -> Pair:
    return [list(first), list(second)] if sign in _FIRST_IS_SMALLER else [list(second), list(first)]


def _check_square(rows: list[Row]) -> None:
    check_square(rows, mode(len(row.cells) for row in rows))


def _read_table(rows: list[Row]) -> tuple[list[list[int]], list[Pair]]:
    _check_square(rows)
    if len(rows) % 2 == 0:
        raise PuzzleError(
            "expected an odd number of rows and columns: the table has places for signs between its cells"
        )
    size = (len(rows) + 1) // 2
    check_size("futoshiki", size, size)
    less = []
    for y, row in enumerate(rows):
        for x, field in enumerate(row.cells):
            if field in EMPTY or y % 2 == x % 2 == 0:
                continue
            if y % 2 == x % 2 or field not in (DOWN if y % 2 else ACROSS):
                raise PuzzleError(f"line {row.number}: {shown(field)} in field {x + 1} is no sign between two cells")
            less.append(_pair(field, (y // 2, x // 2), ((y + 1) // 2, (x + 1) // 2)))
    return [row._replace(cells=row.cells[::2]).values(size) for row in rows[::2]], less


def _read_spaced(lines: list[Row]) -> tuple[list[list[int]], list[Pair]]:
    rows: list[Row] = []
    less: list[Pair] = []
    for i, line in enumerate(lines):
        with on_line(line.number):
            if not _is_sign_line(line):
                less += _signs_across(line, len(rows))
                rows.append(line._replace(cells=[cell[0] for cell in _cells_of(line)]))
            elif i in {0, len(lines) - 1} or _is_sign_line(lines[i - 1]):
                raise PuzzleError("a line of signs must stand between two rows of cells; is a row missing or cut off?")
            else:
                less += _signs_down(line, rows[-1], len(rows) - 1)
    _check_square(rows)
    check_size("futoshiki", len(rows), len(rows))
    return [row.values(len(rows)) for row in rows], less


def _is_sign_line(line: Row) -> bool:
    return set("".join(line.cells)) <= DOWN


def _cells_of(row: Row) -> list[re.Match[str]]:
    return [token for token in _TOKEN.finditer(row.text) if token[0] not in ACROSS]


def _signs_across(row: Row, r: int) -> list[Pair]:
    tokens = _TOKEN.findall(row.text)
    less: list[Pair] = []
    for i, token in enumerate(tokens):
        if token in DOWN:
            raise PuzzleError(f"the sign {token} belongs on a line of signs alone, between two rows")
        if token in ACROSS:
            if i in {0, len(tokens) - 1} or tokens[i - 1] in ACROSS:
                raise PuzzleError(f"the sign {token} must stand between two cells; is a cell missing?")
            c = i - len(less)
            less.append(_pair(token, (r, c - 1), (r, c)))
    return less


def _signs_down(line: Row, above: Row, r: int) -> list[Pair]:
    column_at = {x: c for c, cell in enumerate(_cells_of(above)) for x in range(*cell.span())}
    signs: dict[int, str] = {}
    for x, sign in enumerate(line.text):
        if sign not in DOWN:
            continue
        if x not in column_at:
            raise PuzzleError(f"the sign {sign} at character {x + 1} is under no cell; align it with the cell above")
        if column_at[x] in signs:
            raise PuzzleError(f"two signs stand under the cell in column {column_at[x] + 1}")
        signs[column_at[x]] = sign
    return [_pair(sign, (r, c), (r + 1, c)) for c, sign in signs.items()]


def write(data: Json) -> list[str]:
    less = less_than(data)
    width = len(str(data["cols"]))

    def sign(a: Spot, b: Spot, signs: str) -> str:
        if (a, b) in less and (b, a) in less:
            raise PuzzleError("a typed grid can't hold two opposite signs between the same two cells")
        return signs[0] if (a, b) in less else signs[1] if (b, a) in less else " "

    lines = []
    for r, row in enumerate(data["givens"]):
        lines.append(
            "".join(f"{cell:>{width}} {sign((r, c), (r, c + 1), '<>')} " for c, cell in enumerate(dotted(row)))
        )
        lines.append("".join(f"{sign((r, c), (r + 1, c), '^v'):>{width}}   " for c in range(len(row))))
    return [line.rstrip() for line in lines[:-1]]
