"""URLs of puzz.link and the other sites that run pzpr."""

import re
from collections.abc import Sequence
from itertools import groupby

from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.puzzle import Json, flat, folded
from noguess.engine.model.validation import shown
from noguess.formats import features
from noguess.formats.checks import HOLES, UNKNOWN_CLUE, another_type, check_count, check_size

# Sites that pass a link on add their own parameters after it.
URL = re.compile(r"(?:[^?\s]*/)?p(?:\.html)?\?(?P<query>[^&#\s/]*+/[^&#\s]*+)(?:[&#]\S*)?")

_KINDS = {"ripple": "ripple", "skyscrapers": "skyscrapers", "skyscraper": "skyscrapers", "building": "skyscrapers"}
_BASE_32 = "0123456789abcdefghijklmnopqrstuv"
_NUMBER = re.compile(r"(?P<blanks>[g-z])|(?P<value>[0-9a-f]|-[0-9a-f]{2}|\+[0-9a-f]{3})")


def kind_and_size(name: str, rows: str, cols: str) -> Json:
    """The start of a puzzle's JSON, from the fields that URLs and pzprv3 files both begin with."""
    if not (kind := _KINDS.get(name)):
        raise another_type(name)
    for side in (rows, cols):
        if not re.fullmatch("[0-9]{1,9}", side):
            raise PuzzleError(f"the size is cut off or damaged: expected a number, found {shown(side)}")
    check_size(kind, int(rows), int(cols))
    return {"kind": kind, "rows": int(rows), "cols": int(cols)}


def read(url: re.Match[str]) -> Json:
    name, cols, rows, text, extra = [*url["query"].rstrip("/").split("/", 4), "", "", "", ""][:5]
    name = re.sub("_(edit|play)$", "", name)
    if name in _KINDS and cols and not cols.isdigit():
        raise PuzzleError(f"the flag {shown(cols)} marks a variant that noguess does not play")
    data = kind_and_size(name, rows, cols)
    read_body = _read_ripple if data["kind"] == "ripple" else _read_skyscrapers
    body = _Body(text)
    data |= read_body(body, data["rows"], data["cols"])
    if surplus := body.rest + extra:
        raise PuzzleError(f"too much data: expected the URL to end before {shown(surplus)}")
    return data


class _Body:
    """The last field of a URL, used up from its start."""

    def __init__(self, text: str) -> None:
        self.rest = text

    def bits(self, count: int) -> list[int]:
        length = _groups_of_five(count)
        digits, self.rest = self.rest[:length], self.rest[length:]
        check_count(len(digits), length, "characters of borders")
        if not set(digits) <= set(_BASE_32):
            raise PuzzleError(f"the URL is damaged: expected borders, found {shown(digits)}")
        bits = [int(bit) for digit in digits for bit in f"{int(digit, 32):05b}"]
        if any(bits[count:]):
            raise PuzzleError("the URL is damaged: it has too much data for its size, a border outside the grid")
        return bits[:count]

    def numbers(self, count: int, what: str) -> list[int]:
        values: list[int] = []
        while len(values) < count and self.rest:
            values += self._next_numbers()
        check_count(len(values), count, what)
        return values

    def _next_numbers(self) -> list[int]:
        if self.rest.startswith("."):
            raise PuzzleError(UNKNOWN_CLUE)
        if not (token := _NUMBER.match(self.rest)):
            raise PuzzleError(f"the URL is cut off or damaged: expected a number, found {shown(self.rest)}")
        self.rest = self.rest[token.end() :]
        if token["blanks"]:
            return features.blanks_in(token["blanks"], "g")
        if not (value := int(token["value"].lstrip("-+"), 16)):
            raise PuzzleError("a clue or given of 0 is out of range: they run from 1 to the size")
        return [value]


def _read_ripple(body: _Body, rows: int, cols: int) -> Json:
    walls = body.bits(rows * (cols - 1)) + body.bits((rows - 1) * cols)
    givens = body.numbers(rows * cols, "cells")
    if len(body.rest) == _groups_of_five(rows * cols) and set(body.rest) <= set(_BASE_32):
        if body.rest.strip("0"):
            raise PuzzleError(f"too much data after the cells: {HOLES}")
        body.rest = ""
    return {"regions": features.regions_within(walls, rows, cols), "givens": folded(givens, cols)}


def _read_skyscrapers(body: _Body, rows: int, cols: int) -> Json:
    data: Json = features.sides_of(body.numbers(2 * (rows + cols), "clues"), rows, cols)
    if body.rest:
        data["givens"] = folded(body.numbers(rows * cols, "cells after the clues"), cols)
    return data


def _groups_of_five(count: int) -> int:
    return -(-count // 5)


def write(data: Json) -> str:
    kind, rows, cols, givens = data["kind"], data["rows"], data["cols"], flat(data["givens"])
    if kind == "ripple":
        walls, across = features.walls_of(data["regions"]), rows * (cols - 1)
        body = _write_bits(walls[:across]) + _write_bits(walls[across:]) + _write_numbers(givens)
    else:
        body = _write_numbers(features.clues_of(data)) + (_write_numbers(givens) if any(givens) else "")
    return f"https://puzz.link/p?{kind}/{cols}/{rows}/{body}"


def _write_bits(bits: Sequence[int]) -> str:
    return "".join(_BASE_32[int("".join(map(str, group)).ljust(5, "0"), 2)] for group in folded(bits, 5))


def _write_numbers(values: Sequence[int]) -> str:
    text = ""
    for is_given, run in groupby(values, bool):
        if is_given:
            text += "".join(f"{value:x}" if value < 16 else f"-{value:x}" for value in run)
        else:
            text += features.run_of_blanks(len(list(run)), "g")
    return text
