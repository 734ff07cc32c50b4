"""Breaks a text into lines, and puts a line's letters in the order in which they are drawn."""

import unicodedata
from collections.abc import Callable, Iterator

from noguess.engine.model.errors import PuzzleError


def wrapped(text: str, fits: Callable[[str], bool]) -> Iterator[str]:
    """Lines that each fit. They break at spaces, or inside a word that is longer than a line."""
    line = ""
    for word in text.split():
        if line and fits(f"{line} {word}"):
            line += f" {word}"
            continue
        if line:
            yield line
        line = ""
        for letter in word:
            if line and not fits(line + letter):
                yield line
                line = ""
            line += letter
    if line:
        yield line


def as_drawn(line: str) -> str:
    """A PDF draws letters from left to right, unjoined. So Hebrew and Arabic are reordered, and Arabic is joined."""
    if not any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in line):
        return line
    try:
        from arabic_reshaper import reshape
        from bidi.algorithm import get_display
    except ImportError:
        raise PuzzleError(
            "right-to-left text needs two more packages: pip install python-bidi arabic-reshaper"
        ) from None
    # get_display fails on the characters that isolate a run. Like all format characters, they have no ink.
    inked = "".join(letter for letter in reshape(line) if unicodedata.category(letter) != "Cf")
    return str(get_display(inked))
