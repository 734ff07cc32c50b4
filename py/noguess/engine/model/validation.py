"""Checks on a puzzle's JSON that every kind shares. Each refusal names the key and the cause."""

from collections.abc import Callable
from dataclasses import replace
from reprlib import repr as short
from typing import Any, TypeVar

from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.geometry import Json
from noguess.engine.model.puzzle import Grid, Puzzle, folded

T = TypeVar("T")
P = TypeVar("P", bound=Puzzle)


def shown(value: object) -> str:
    """A user's value, cut short enough for one line of a message."""
    return "a huge number" if isinstance(value, int) and value.bit_length() > 200 else short(value)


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

    def value(item: object, cell: int, place: str) -> int:
        return number_between(item, 0, highest[cell], place)

    def noted(item: object, cell: int, place: str) -> tuple[int, ...]:
        notes = {number_between(note, 1, highest[cell], f"a note in {place}") for note in items(item, place)}
        return tuple(sorted(notes))

    def grid(key: str, read: Callable[[Any, int, str], T]) -> tuple[tuple[T, ...], ...] | None:
        if data.get(key) is None:
            return None
        return folded(cells_of(data[key], key, puzzle.rows, puzzle.cols, read), puzzle.cols)

    givens, entries = grid("givens", value) or puzzle.givens, grid("entries", value)
    if entries:
        _check_entries(givens, entries)
    notes, corners = grid("notes", noted), grid("corners", noted)
    return replace(puzzle, givens=givens, entries=entries, notes=notes, corners=corners, title=_title(data))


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
