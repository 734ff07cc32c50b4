"""The CODE of a link: a whole puzzle in letters and digits. The twin of web/app/code/code.js."""

import re
from collections.abc import Sequence

from noguess.engine.model.errors import PuzzleError, refused
from noguess.engine.model.geometry import Json
from noguess.engine.model.puzzle import POSITION, flat
from noguess.engine.model.validation import shown
from noguess.formats.bits import CHECK_LENGTH, DAMAGED, BitReader, BitWriter, checksum
from noguess.kinds import kind_named
from noguess.shapes import SHAPES, shapes_in
from noguess.shapes.grid import take_grid
from noguess.shapes.looks import LOOKS

_SECOND_SHAPES = ("regions", "margin", "signs", "blocked", "sums", "cages", "labels", "shapes", "edges")
#: What each version may hold between the givens and the title: shapes, and then the player's grids.
_SECTIONS = {
    1: ("regions", "margin", "signs", "entries", "notes"),
    2: (*_SECOND_SHAPES, "entries", "notes", "corners"),
    3: (*_SECOND_SHAPES, "constraints", "entries", "notes", "corners"),
}
#: Lists in a puzzle's JSON that are no clues. A link leaves out "recent" and "ask", which only steer a question.
_OTHER_LISTS = ("givens", *POSITION)
_CODE = re.compile("(1[a-z]+0|2[a-z]+1|3[a-z]+2)([0-9A-Za-z]+)")
_LATER_VERSION = re.compile("(?!2[a-z]+1|3[a-z]+2)([2-9]|1[0-9])[0-9A-Za-z]{11}")
_SIDE_BITS = 6
_TITLE_LENGTH_BITS = 20


def encode(data: Json) -> str:
    """The code of a puzzle, with its title and position, in the earliest version that holds it."""
    _check_fits(data)
    held = _lists_of(data)
    version = next(version for version, sections in _SECTIONS.items() if set(held) <= set(sections))
    bits = BitWriter()
    bits.number(data["rows"], _SIDE_BITS)
    bits.number(data["cols"], _SIDE_BITS)
    bits.numbers(flat(data["givens"]))
    for section in _SECTIONS[version]:
        bits.number(section in held, 1)
        for values in held.get(section, ()):
            bits.numbers(values)
    title = data.get("title", "").encode(errors="replace")
    bits.number(bool(title), 1)
    if title:
        bits.number(len(title), _TITLE_LENGTH_BITS)
        bits.numbers(title)
    text = f"{version}{data['kind']}{version - 1}{bits.text()}"
    return text + checksum(text)


def intact(code: str) -> re.Match[str] | None:
    """Its two parts, if it has the form of a code and its checksum is right."""
    text = code[:-CHECK_LENGTH]
    match = _CODE.fullmatch(text)
    return match if match and code == text + checksum(text) else None


def decode(code: str) -> Json:
    if _LATER_VERSION.match(code):
        raise refused("this link's code was made by a newer version, or is damaged")
    if not (match := intact(code)):
        raise PuzzleError(DAMAGED)
    data = {"format": 1, "kind": match[1][1:-1], **_unpack(BitReader(match[2]), int(code[0]))}
    # A puzzle has one code. This refuses spare bits, walls that enclose nothing and a title that isn't UTF-8.
    if encode(data) != code:
        raise PuzzleError(DAMAGED)
    kind = kind_named(data["kind"])
    if "constraints" in data:
        _check_known(data["constraints"])
        # Nor is a cage with its cells out of order a second spelling.
        if encode(data | SHAPES["constraints"].read(data, (data["rows"], data["rows"]))) != code:
            raise PuzzleError(DAMAGED)
    if {shape.name for shape in shapes_in(data)} != set(kind.shapes):
        raise refused("this link's clues are not of the sorts that {kind} has", kind=kind.title)
    return data


def _check_known(constraints: Sequence[Json]) -> None:
    for each in constraints:
        look = LOOKS.get(each["type"])
        if not look or set(each) - {"type", "cells", *(key.name for key in look.keys)}:
            raise refused("this link has a constraint that needs a newer version: {text}", text=shown(each["type"]))


def _check_fits(data: Json) -> None:
    if not re.fullmatch("[a-z]+", data["kind"]):
        raise refused(
            "a link can't hold the kind {text}: its name must be lower-case letters", text=shown(data["kind"])
        )
    known = {*_OTHER_LISTS, *(key for shape in shapes_in(data) for key in shape.keys)}
    for key, value in data.items():
        if key not in known and isinstance(value, list | tuple | dict):
            raise refused("a link can't hold the puzzle's {key}; JSON can", key=shown(key))


def _lists_of(data: Json) -> dict[str, list[Sequence[int]]]:
    held = {shape.name: shape.pack(data) for shape in shapes_in(data)}
    if "entries" in data:
        held["entries"] = [flat(data["entries"])]
    if "notes" in data:
        held["notes"] = [[_mask_of(values) for values in flat(data["notes"])]]
    # An empty grid of corner marks is left out, since it would cost the link its earlier version.
    if any(flat(data.get("corners", ()))):
        held["corners"] = [[_mask_of(values) for values in flat(data["corners"])]]
    return held


def _unpack(bits: BitReader, version: int) -> Json:
    size = rows, cols = bits.number(_SIDE_BITS), bits.number(_SIDE_BITS)
    if not rows or not cols:
        raise PuzzleError(DAMAGED)
    data: Json = {"rows": rows, "cols": cols, "givens": take_grid(bits.numbers, size)}
    for section in _SECTIONS[version]:
        if not bits.number(1):
            continue
        if section in SHAPES:
            data |= SHAPES[section].unpack(bits.numbers, size)
        elif section == "entries":
            data[section] = take_grid(bits.numbers, size)
        else:
            data[section] = [[_values_in(mask) for mask in row] for row in take_grid(bits.numbers, size)]
    if bits.number(1):
        title = bits.numbers(bits.number(_TITLE_LENGTH_BITS))
        data["title"] = bytes(byte % 256 for byte in title).decode(errors="replace")
    return data


def _mask_of(values: list[int]) -> int:
    return sum(1 << (value - 1) for value in set(values))


def _values_in(mask: int) -> list[int]:
    return [bit + 1 for bit in range(mask.bit_length()) if mask >> bit & 1]
