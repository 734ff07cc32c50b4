"""Checks on a puzzle's JSON that every kind shares. Each refusal names the key and the cause."""

from collections.abc import Callable
from dataclasses import replace
from reprlib import Repr
from typing import Any, TypeVar

from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.geometry import Json, Spot
from noguess.engine.model.puzzle import Grid, Puzzle, folded

T = TypeVar("T")
P = TypeVar("P", bound=Puzzle)

MOST_RECENT = 8
LONGEST_ASIDE = 400


class _Short(Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to print a number of thousands of digits.
        return "a huge number" if x.bit_length() > 200 else super().repr_int(x, level)


def shown(value: object) -> str:
    """A user's value, cut short enough for one line of a message."""
    return _Short().repr(value)


def abridged(text: str, longest: int = LONGEST_ASIDE) -> str | None:
    """A user's text as one printable line. If it is long, its middle is left out."""
    if len(text := " ".join(text.split())) > longest:
        text = f"{text[: longest // 2]}…{text[1 - longest // 2 :]}"
    return "".join(filter(str.isprintable, text)) or None


def whole_number(value: object, what: str) -> int:
    if isinstance(value, bool) or not isinstance(value, int):
        raise PuzzleError(f"{what} must be a whole number, not {shown(value)}")
    return value


def number_between(value: object, least: int, most: int, what: str) -> int:
    number = whole_number(value, what)
    if not least <= number <= most:
        raise PuzzleError(f"{what} is {shown(number)}, out of range: values there go from 1 to {most}")
    return number


def items(value: object, what: str, count: int | None = None, noun: str = "items") -> list[Any]:
    if not isinstance(value, list | tuple):
        raise PuzzleError(f"{what} must be a list, not {shown(value)}")
    if count is not None and len(value) != count:
        raise PuzzleError(f"{what} has the wrong length: expected {count} {noun}, found {len(value)}")
    return list(value)


def cells_of(value: object, key: str, rows: int, cols: int, read: Callable[[Any, int, str], T]) -> list[T]:
    """A rows × cols grid in reading order. `read` gets each item, its cell and the name of its place."""
    return [
        read(item, r * cols + c, f'"{key}" at row {r + 1}, column {c + 1}')
        for r, row in enumerate(items(value, f'"{key}"', rows, "rows"))
        for c, item in enumerate(items(row, f'row {r + 1} of "{key}"', cols, "cells"))
    ]


def empty_grid(rows: int, cols: int) -> Grid:
    return ((0,) * cols,) * rows


def with_contents(puzzle: P, data: Json) -> P:
    """Add the givens, title and position in `data` to a puzzle that has its shape and marks."""
    highest = puzzle.geometry.highest

    def held(item: object, least: int, cell: int, place: str) -> int:
        if not highest[cell] and (whole_number(item, place) or least):
            raise PuzzleError(f"{place} is {shown(item)}, but that cell is black and holds no value")
        return number_between(item, least, highest[cell], place)

    def value(item: object, cell: int, place: str) -> int:
        return held(item, 0, cell, place)

    def noted(item: object, cell: int, place: str) -> tuple[int, ...]:
        notes = {held(note, 1, cell, f"a note in {place}") for note in items(item, place)}
        return tuple(sorted(notes))

    def grid(key: str, read: Callable[[Any, int, str], T]) -> tuple[tuple[T, ...], ...] | None:
        if data.get(key) is None:
            return None
        return folded(cells_of(data[key], key, puzzle.rows, puzzle.cols, read), puzzle.cols)

    givens, entries = grid("givens", value) or puzzle.givens, grid("entries", value)
    if entries:
        _check_entries(givens, entries)
    notes, corners = grid("notes", noted), grid("corners", noted)
    puzzle = replace(puzzle, givens=givens, entries=entries, notes=notes, corners=corners, title=_title(data))
    if isinstance(aside := data.get("aside"), str):
        puzzle = replace(puzzle, aside=abridged(aside))
    return replace(puzzle, recent=_recent(puzzle, data.get("recent")), ask=_ask(puzzle, data.get("ask")))


def spot_in(puzzle: Puzzle, value: object, what: str) -> Spot:
    row, col = (whole_number(number, what) for number in items(value, what, 2, "numbers"))
    if not (0 <= row < puzzle.rows and 0 <= col < puzzle.cols):
        raise PuzzleError(f"{what} is off the board, which has {puzzle.rows} rows and {puzzle.cols} columns")
    return row, col


def _recent(puzzle: Puzzle, cells: object) -> tuple[Spot, ...] | None:
    if cells is None:
        return None
    return tuple(spot_in(puzzle, cell, 'a cell of "recent"') for cell in items(cells, '"recent"')[-MOST_RECENT:])


def _ask(puzzle: Puzzle, digit: object) -> tuple[int, int, int] | None:
    if digit is None:
        return None
    *cell, value = items(digit, '"ask"', 3, "numbers (a row, a column and a value)")
    row, col = spot_in(puzzle, cell, 'the cell of "ask"')
    if not (highest := puzzle.geometry.highest[row * puzzle.cols + col]):
        raise PuzzleError(f'"ask" names row {row + 1}, column {col + 1}, which holds no value')
    return row, col, number_between(value, 1, highest, 'the value of "ask"')


def _check_entries(givens: Grid, entries: Grid) -> None:
    for r, row in enumerate(entries):
        for c, entry in enumerate(row):
            if entry and givens[r][c] not in (0, entry):
                raise PuzzleError(f'"entries" has {entry} at row {r + 1}, column {c + 1}, over a given {givens[r][c]}')


def _title(data: Json) -> str | None:
    title = data.get("title")
    if title is not None and not isinstance(title, str):
        raise PuzzleError(f'"title" must be text, not {shown(title)}')
    # JSON can spell half a surrogate pair, which no file or terminal can hold.
    return title.encode(errors="replace").decode() if title else None
