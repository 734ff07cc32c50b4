"""The CODE of a link: a whole puzzle in letters and digits. The twin of web/app/code/code.js."""

import re

from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.puzzle import Json, flat, folded
from noguess.formats import features
from noguess.formats.bits import CHECK_LENGTH, DAMAGED, BitReader, BitWriter, checksum

_SHAPE = re.compile("1([a-z]+)0([0-9A-Za-z]+)")
_LATER_VERSION = re.compile("([2-9]|1[0-9])[0-9A-Za-z]{11}")
_SIDE_BITS = 6
_TITLE_LENGTH_BITS = 20


def encode(data: Json) -> str:
    """The code of a puzzle, with its title, entries and notes where it has them."""
    bits = BitWriter()
    bits.number(data["rows"], _SIDE_BITS)
    bits.number(data["cols"], _SIDE_BITS)
    bits.numbers(flat(data["givens"]))
    for values in (
        features.walls_of(data["regions"]) if "regions" in data else None,
        features.clues_of(data) if "top" in data else None,
        features.signs_of(data) if "less" in data else None,
        flat(data["entries"]) if "entries" in data else None,
        [_mask_of(notes) for notes in flat(data["notes"])] if "notes" in data else None,
    ):
        bits.number(values is not None, 1)
        if values is not None:
            bits.numbers(values)
    title = data.get("title", "").encode(errors="replace")
    bits.number(bool(title), 1)
    if title:
        bits.number(len(title), _TITLE_LENGTH_BITS)
        bits.numbers(title)
    text = f"1{data['kind']}0{bits.text()}"
    return text + checksum(text)


def decode(code: str) -> Json:
    if _LATER_VERSION.match(code):
        raise PuzzleError("this link's code was made by a newer version of noguess, or is damaged")
    text = code[:-CHECK_LENGTH]
    parts = _SHAPE.fullmatch(text)
    if not parts or code != text + checksum(text):
        raise PuzzleError(DAMAGED)
    data = {"format": 1, "kind": parts[1], **_unpack(BitReader(parts[2]))}
    # A puzzle has one code. This refuses spare bits, walls that part nothing and a title that isn't UTF-8.
    if encode(data) != code:
        raise PuzzleError(DAMAGED)
    return data


def _unpack(bits: BitReader) -> Json:
    rows, cols = bits.number(_SIDE_BITS), bits.number(_SIDE_BITS)
    if not rows or not cols:
        raise PuzzleError(DAMAGED)
    cell_count, edge_count = rows * cols, len(features.edges(rows, cols))
    data: Json = {"rows": rows, "cols": cols, "givens": folded(bits.numbers(cell_count), cols)}
    if bits.number(1):
        data["regions"] = features.regions_within(bits.numbers(edge_count), rows, cols)
    if bits.number(1):
        data |= features.sides_of(bits.numbers(2 * (rows + cols)), rows, cols)
    if bits.number(1):
        data["less"] = features.pairs_of(bits.numbers(edge_count), rows, cols)
    if bits.number(1):
        data["entries"] = folded(bits.numbers(cell_count), cols)
    if bits.number(1):
        data["notes"] = folded([_values_in(mask) for mask in bits.numbers(cell_count)], cols)
    if bits.number(1):
        title = bits.numbers(bits.number(_TITLE_LENGTH_BITS))
        data["title"] = bytes(byte % 256 for byte in title).decode(errors="replace")
    return data


def _mask_of(values: list[int]) -> int:
    return sum(1 << (value - 1) for value in set(values))


def _values_in(mask: int) -> list[int]:
    return [bit + 1 for bit in range(mask.bit_length()) if mask >> bit & 1]
