"""Puzzle JSON, as text and as people and other programs write it."""

import json
from typing import Any

from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.puzzle import POSITION, Json, Puzzle
from noguess.engine.model.validation import shown
from noguess.engine.model.words import listed
from noguess.formats.decoding import SIZE_LIMIT, TOO_LARGE
from noguess.formats.registry import diagnosis, kind_called, spellings_of
from noguess.formats.variants import check_keys, names_in
from noguess.kinds import KINDS, from_json
from noguess.notation.json_values import json_values
from noguess.parts import PARTS

#: Notes are lists in a grid.
_DEEPEST_NUMBER = 3
#: Where other programs tell a puzzle's rules in words.
_PROSE_KEYS = ("variant", "rules", "ruleset", "rule", "description", "comment", "note")


def write(data: Json) -> str:
    return json.dumps(data, separators=(",", ":"))


def read(text: str) -> list[Any]:
    """The puzzles in a text: an object, several in a row, or an array of them."""
    try:
        return _objects(json_values(text))
    except PuzzleError as error:
        raise PuzzleError(diagnosis(" ".join(text.split())) or str(error)) from None


def _objects(values: list[Any]) -> list[Any]:
    if len(values) != 1 or not isinstance(items := values[0], list):
        return values
    if not items:
        raise PuzzleError("the JSON array is empty: it holds no puzzle")
    if isinstance(items[0], int | list):
        raise PuzzleError('the JSON is a bare array, not a puzzle: expected an object with "kind", "rows" and "cols"')
    return items


def check_length(item: Any) -> Any:
    """An array may be longer than one puzzle's text, but no item of it."""
    if len(write(item)) > SIZE_LIMIT:
        raise PuzzleError(TOO_LARGE)
    return item


def to_puzzle(data: object) -> Puzzle:
    """Like `from_json`, but the kind may go by any of its names, and 1.0 is 1."""
    if not isinstance(data, dict):
        return from_json(data)
    data = {key: _whole_numbers(value, _DEEPEST_NUMBER) for key, value in data.items()}
    if not isinstance(name := data.get("kind"), str) or not (kind := kind_called(name)):
        return from_json(data)
    data["kind"] = kind.name
    data.setdefault("aside", " / ".join(data[key] for key in _PROSE_KEYS if isinstance(data.get(key), str)))
    _check_clues_are_found(data)
    puzzle = from_json(data)
    check_keys(data, kind)
    # Another name for the kind may promise clues that the puzzle lacks.
    for other in (other for other in (name.lower(), *names_in(data)) if other != kind.name):
        if fault := spellings_of(kind).typed.lacks(other, puzzle):
            raise PuzzleError(fault)
    return puzzle


def _whole_numbers(value: Any, depth: int) -> Any:
    if isinstance(value, list) and depth:
        return [_whole_numbers(item, depth - 1) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _check_clues_are_found(data: Json) -> None:
    """Clues that stand under another program's keys would leave an empty board."""
    known = ["givens", *(key for part in KINDS[data["kind"]].parts for key in PARTS[part].keys)]
    if any(data.get(key) is not None for key in known):
        return
    for key, value in data.items():
        is_grid = isinstance(value, list | tuple) and any(isinstance(item, list | tuple) for item in value)
        if is_grid and key not in POSITION:
            names = listed(f'"{name}"' for name in known)
            raise PuzzleError(f"the clues seem to be under {shown(key)}, an unknown key; use {names}")
