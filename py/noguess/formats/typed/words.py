"""Tells a title of one word from a row of region labels with no spaces, such as AABB."""

from collections.abc import Sequence

from noguess.engine.model.errors import refused
from noguess.engine.model.validation import shown
from noguess.formats.heading import Heading, is_kind_line
from noguess.formats.notation.lines import has_word
from noguess.shapes.regions import REGIONS


def is_row_of_labels(word: str, above: Sequence[str], below: Sequence[str], heading: Heading) -> bool:
    """`above` holds the rows of the grid so far, and `below` the lines that follow."""
    if heading.kind and REGIONS.name not in heading.kind.shapes:
        return False
    last = above[-1] if above else ""
    if _is_unspaced(last) and (len(word) == len(last) or not _has_lone_neighbours(word, last)):
        return True
    if above and not (below and below[0]):
        return False
    if heading.size and heading.size[1] != len(word):
        return False
    return _starts_labels(word, below)


def _starts_labels(word: str, below: Sequence[str]) -> bool:
    if not below or not below[0]:
        rest = [text for text in below if text]
        return not rest or (len(rest) == 1 and not has_word(rest[0]) and not rest[0].isalpha())
    next_row = below[0]
    if not _is_unspaced(next_row) or is_kind_line(next_row):
        return False
    reads_as_word = _has_lone_neighbours(word, next_row)
    if word.istitle() and not set(word[1:]) & set(next_row) and (reads_as_word or next_row == next_row.upper()):
        return False
    if len(word) != len(next_row):
        return not reads_as_word and any(label == under for label, under in zip(word, next_row, strict=False))
    if not reads_as_word:
        return True
    height = below.index("") if "" in below else len(below)
    if given_rows := sum(bool(text) and not has_word(text) for text in below[height:]):
        return given_rows != height
    raise refused("{text} could be a title or a row of the grid; put spaces between the grid's cells", text=shown(word))


def _is_unspaced(text: str) -> bool:
    return text.isascii() and text.isalnum()


def _has_lone_neighbours(row: str, next_row: str) -> bool:
    """Whether two regions of one cell would touch, as they do in nearly every word and in no solvable puzzle."""
    alone = "".join(
        "1" if label not in {row[c - 1 : c], row[c + 1 : c + 2], next_row[c : c + 1]} else "0"
        for c, label in enumerate(row)
    )
    return "11" in alone
