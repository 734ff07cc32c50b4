"""Bytes, as editors and spreadsheets save them, to numbered lines of text."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from noguess.engine.model.errors import PuzzleError

SIZE_LIMIT = 2**20
TOO_LARGE = "one puzzle's text is past the limit of 1 MB"

_LONGEST_SKIP = 64
_FENCE = re.compile(r"\s*+(```+|~~~+) ?[a-z-]*+\s*", re.IGNORECASE)
_PLAIN_SPACES = str.maketrans("\xa0\u2007\u2009\u202f", "    ", "\u200b\u200e\u200f\u2060\ufeff")


class Line(NamedTuple):
    number: int
    text: str

    def plain(self) -> "Line":
        """The line with ordinary spaces, none of them trailing, and no invisible characters."""
        return Line(self.number, plain_spaces(self.text).rstrip(" "))

    @property
    def is_blank(self) -> bool:
        return not plain_spaces(self.text).strip()

    @property
    def is_comment(self) -> bool:
        # A spreadsheet quotes a comment that holds its separator.
        return plain_spaces(self.text).lstrip(" ").startswith(("#", '"#'))


def plain_spaces(text: str) -> str:
    return text if text.isascii() else text.translate(_PLAIN_SPACES)


def read_lines(stream: io.BufferedReader) -> Iterator[Line]:
    """Each line as it arrives. A code fence counts as blank; a line past the size limit is cut just beyond it."""
    is_utf16 = stream.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # Latin-1 keeps every byte, so that each line can then be tried as UTF-8.
    reader = io.TextIOWrapper(stream, "utf-16" if is_utf16 else "latin-1", errors="replace", newline="\n")
    number = 0
    while raw := reader.readline(SIZE_LIMIT + 1):
        if "\0" in raw and not number:
            raise PuzzleError("the input is not text in a format that noguess knows; save it as UTF-8 text or CSV")
        is_cut = len(raw.removesuffix("\n")) > SIZE_LIMIT
        text = raw if is_utf16 or is_cut else _decode(raw.encode("latin-1"))
        for part in [text] if is_cut else text.strip("\r\n").removeprefix("\ufeff").split("\r"):
            number += 1
            yield Line(number, "" if _FENCE.fullmatch(part) else part)
        if is_cut:
            _skip_rest_of_line(reader)


def _decode(raw: bytes) -> str:
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")


def _skip_rest_of_line(reader: io.TextIOWrapper) -> None:
    for _ in range(_LONGEST_SKIP):
        if reader.readline(SIZE_LIMIT)[-1:] in {"", "\n"}:
            return
    raise PuzzleError(TOO_LARGE)
