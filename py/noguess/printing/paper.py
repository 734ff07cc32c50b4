"""Sizes of paper, and how a page uses it. Lengths are in points."""

import re
from typing import NamedTuple

from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.validation import shown
from noguess.engine.model.words import either

INCH = 72
MILLIMETRE = INCH / 25.4
PAPERS = {
    "a4": (210 * MILLIMETRE, 297 * MILLIMETRE),
    "a5": (148 * MILLIMETRE, 210 * MILLIMETRE),
    "letter": (8.5 * INCH, 11.0 * INCH),
}
#: For each number of boards on a page, how many stand across and how many down.
GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}

_LENGTH = r"([0-9]{1,4}(?:\.[0-9]+)?)"
_UNITS = {"mm": MILLIMETRE, "in": INCH}


class Design(NamedTuple):
    paper: tuple[float, float]
    gutter: float = 0
    per_page: int | None = None
    one_sided: bool = False
    title: str = ""


def paper_size(text: str) -> tuple[float, float]:
    name = str(text).lower()
    if size := re.fullmatch(f"{_LENGTH}x{_LENGTH}(mm|in)", name):
        return float(size[1]) * _UNITS[size[3]], float(size[2]) * _UNITS[size[3]]
    if name not in PAPERS:
        raise PuzzleError(f"expected {either([*PAPERS, 'a size such as 6x9in'])}, not {shown(text)}")
    return PAPERS[name]


def length(text: str) -> float:
    if not (typed := re.fullmatch(f"{_LENGTH}(mm|in)?", str(text).lower())):
        raise PuzzleError(f"expected a length such as 10mm or 0.4in, not {shown(text)}")
    return float(typed[1]) * _UNITS[typed[2] or "mm"]
