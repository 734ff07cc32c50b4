"""Breaks a text into lines, and puts a line's letters in the order in which they are drawn."""

import re
import unicodedata
from collections.abc import Callable, Iterator

from noguess.engine.model.errors import PuzzleError

_SOFT_HYPHEN = "\N{SOFT HYPHEN}"
_AFTER_A_BREAK = re.compile("(?<=[\N{SOFT HYPHEN}\N{ZERO WIDTH SPACE}])")
#: The invisible characters that Unicode doesn't class as format ones: the grapheme joiner and variation selectors.
_SELECTOR = re.compile("[\u034f\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def wrapped(text: str, fits: Callable[[str], bool]) -> Iterator[str]:
    """Lines that each fit. They break at spaces and soft hyphens, or inside a word that is longer than a line."""
    line = ""
    for word in filter(_visible, text.split()):
        for i, piece in enumerate(_AFTER_A_BREAK.split(word.rstrip(_SOFT_HYPHEN))):
            longer = f"{line} {piece}" if line and not i else line + piece
            if fits(_hyphenated(longer)):
                line = longer
                continue
            if line:
                yield _hyphenated(line)
            line = ""
            for letter in piece:
                if line and not fits(_hyphenated(line + letter)) and not unicodedata.combining(letter):
                    yield line
                    line = ""
                line += letter
    if line:
        yield line


def _hyphenated(line: str) -> str:
    return line[:-1] + "-" if line.endswith(_SOFT_HYPHEN) else line


def _visible(text: str) -> str:
    return "".join(letter for letter in _SELECTOR.sub("", text) if unicodedata.category(letter) != "Cf")


def as_drawn(line: str) -> str:
    """A PDF draws every character, from left to right and unjoined.

    So accents are composed, invisible characters are dropped, Hebrew and Arabic are reordered, and Arabic is joined.
    """
    if line.isascii():
        return line
    line = unicodedata.normalize("NFC", line)
    if not any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in _visible(line)):
        return _visible(line)
    try:
        from arabic_reshaper import reshape
        from bidi.algorithm import get_display
    except ImportError:
        raise PuzzleError(
            "right-to-left text needs two more packages: pip install python-bidi arabic-reshaper"
        ) from None
    # Joining comes first, since an invisible character may forbid it.
    return str(get_display(_visible(reshape(line))))
