"""Finds the grids in a text. Whatever is no part of one is text, above it or below it."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, product

from noguess.engine.model.errors import refused
from noguess.engine.model.validation import shown
from noguess.formats.heading import Heading, is_kind_line, unpadded
from noguess.formats.notation.lines import Line, LineError, has_word, on_line
from noguess.formats.typed.looks import (
    LONGEST_LINE,
    are_spaced,
    cells_in,
    is_cell,
    is_date_or_size,
    is_like_row,
    is_numbering,
    labelled,
    may_be_text,
)
from noguess.formats.typed.words import is_row_of_labels
from noguess.text.message import say

_MOST_LINES = 500
#: At either end of a grid, how many lines that could be rows may be text.
_MOST_DOUBTFUL = 3

_CAPTION = re.compile(r"(?:region|room|area|label|given|clue|number|digit|value|grid|puzzle)s?\W*", re.IGNORECASE)
SOLUTION = re.compile(
    r"\W*(?:the |previous |(?:last )?\w+['’]s )?(?:solution|answer|answer key)s?"
    r"(?: (?:to|for|of) (?:no\.? ?|puzzle |#)?[0-9]+)?\W*",
    re.IGNORECASE,
)


@dataclass
class Passage:
    """A grid, perhaps with comments and labelled lines in it, and the text on either side."""

    above: list[Line] = field(default_factory=list)
    grid: list[Line] = field(default_factory=list)
    below: list[Line] = field(default_factory=list)

    @property
    def has_kind_line(self) -> bool:
        return any(is_kind_line(line.text) for line in self.above)

    @property
    def text(self) -> list[Line]:
        return [*self.above, *(line for line in self.grid if line.is_comment), *self.below]

    @cached_property
    def _rows(self) -> list[Line]:
        return [line for line in self.grid if not line.is_comment]

    def narrowed(self) -> Iterator["Passage"]:
        """The ways to take the grid's doubtful lines for text or comments, from the most rows to the fewest."""
        rows = self._rows
        kept = [line for line in self.grid if not line.is_comment or self.could_be_row(line)]
        if kept != rows:
            yield Passage(self.above, kept, self.below)
        for top, bottom in product(_doubtful(rows, at_end=False), _doubtful(rows[::-1], at_end=True)):
            if (end := len(rows) - bottom) > top or not top + bottom:
                yield Passage(self.above + rows[:top], rows[top:end], rows[end:] + self.below)

    def halves(self) -> Iterator[tuple["Passage", "Passage"]]:
        """The likeliest ways to take the grid for two, one under the other."""
        rows = _trimmed(self._rows)
        gaps = sorted(
            (i for i, row in enumerate(rows) if not unpadded(row.text)), key=lambda i: abs(2 * i + 1 - len(rows))
        )
        above = [line for line in self.above if not SOLUTION.fullmatch(unpadded(line.text))]
        for end, start in [*((gap, gap + 1) for gap in gaps[:_MOST_DOUBTFUL]), (len(rows) // 2, len(rows) // 2)]:
            yield Passage(above, rows[:end], self.below), Passage(above, rows[start:], self.below)

    def could_be_row(self, line: Line) -> bool:
        """Whether a comment, or a line that may be text, is laid out like a row that stands near it."""
        at = bisect_left(self._rows, line)
        near = (row for row in self._rows[max(0, at - 2) : at + 3] if row != line)
        return not is_date_or_size(unpadded(line.text)) and any(is_like_row(line, row) for row in near)


def _doubtful(lines: list[Line], *, at_end: bool) -> list[int]:
    """The counts of leading lines that could all be text."""
    counts, is_spaced = [0], are_spaced(lines)
    for i, line in enumerate(lines):
        if not (text := unpadded(line.text)):
            continue
        # A number or two right under a grid is a row that was cut off. Above the grid, it could be the size.
        is_stub = at_end and all(map(is_cell, cells_in(text))) and any(row.text for row in lines[i + 1 : i + 2])
        if len(counts) > _MOST_DOUBTFUL or is_stub or not may_be_text(line.text, is_spaced=is_spaced):
            break
        counts.append(i + 1)
    return counts


def passages(lines: Sequence[Line]) -> list[Passage]:
    """Each grid with its text. Text between two grids goes with the second, but for a note right under the first."""
    found = [Passage()]
    runs = list(_runs([line.plain() for line in lines]))
    has_plain_grid = any(not is_text and not _is_mere_text(run) for is_text, run in runs)
    for is_text, run in runs:
        last = found[-1]
        if is_text or (has_plain_grid and _is_mere_text(run)):
            (last.below if last.grid else last.above).extend(run)
            continue
        between = [unpadded(line.text) for line in last.below if _says_something(line)]
        if not last.grid:
            last.grid = run
        elif all(map(_CAPTION.fullmatch, between)):
            last.above = [line for line in last.above if not _CAPTION.fullmatch(unpadded(line.text))]
            last.above += [line for line in last.below if line.is_comment]
            last.grid, last.below = [*_trimmed(last.grid), Line(run[0].number, ""), *run], []
        elif not SOLUTION.fullmatch(between[-1]):
            found.append(Passage(_take_heading(last), run))
    if found[-1].has_kind_line and any(is_kind_line(line.text) for line in found[-1].below):
        found.append(Passage(_take_heading(found[-1])))
    return found


def _take_heading(passage: Passage) -> list[Line]:
    """Takes from below a grid the last paragraph, or more if a kind line comes earlier."""
    lines = _trimmed(passage.below)
    end = next((i for i, line in enumerate(lines) if is_kind_line(line.text)), len(lines))
    start = max((i for i in range(end) if not lines[i].text), default=0)
    passage.below = lines[:start]
    return lines[start:]


def _trimmed(lines: list[Line]) -> list[Line]:
    while lines and not lines[-1].text:
        lines = lines[:-1]
    return lines


def _runs(lines: list[Line]) -> Iterator[tuple[bool, list[Line]]]:
    """Runs of text and runs of rows, by turns. Blank lines and comments join the run that they follow."""
    # One blank line says as much as a run of them.
    lines = [line for i, line in enumerate(lines) if line.text or (i and lines[i - 1].text)]
    meant = [line for line in lines if not line.is_comment]
    are_text = dict(zip(meant, _classify(meant), strict=True))
    flags, is_text = [], True
    for line in lines:
        if line.is_comment:
            following = meant[min(bisect_left(meant, line), len(meant) - 1)] if meant else line
            is_text = is_text and not (are_text.get(following) is False and is_like_row(line, following))
        elif line.text:
            is_text = are_text[line]
        flags.append(is_text)
    for is_text, run in groupby(zip(flags, lines, strict=True), key=lambda pair: pair[0]):
        yield is_text, [line for _, line in run]


def _classify(lines: list[Line]) -> Iterator[bool]:
    """For each line, whether it is surely text."""
    texts = [line.text.strip() for line in lines]
    heading, rows, prose = Heading(), 0, 0
    for i, line in enumerate(lines):
        text = texts[i]
        if len(text) > LONGEST_LINE and not labelled(text):
            cause = say("a typed grid's line is past the limit of {limit} characters", limit=LONGEST_LINE)
            raise LineError(cause, line.number)
        if is_kind_line(text):
            heading, is_text = Heading(), True
            heading.add(text)
        elif labelled(text) or not has_word(text):
            is_text = is_numbering(text)
        elif text.isascii() and text.isalnum():
            above = texts[max(0, i - rows) : i]
            with on_line(line.number):
                is_text = not is_row_of_labels(text, above, texts[i + 1 : i + _MOST_LINES], heading)
        else:
            is_text = not any(is_like_row(line, other) for other in lines[max(0, i - 1) : i + 2] if other != line)
        rows = 0 if is_text else rows + bool(rows or unpadded(text))
        prose = prose + 1 if not rows else 0
        if max(rows, prose) > _MOST_LINES:
            raise refused("a typed grid, or the text beside it, is past the limit of {limit} lines", limit=_MOST_LINES)
        yield is_text


def _says_something(line: Line) -> bool:
    return bool(unpadded(line.text)) and not line.is_comment


def _is_mere_text(run: list[Line]) -> bool:
    """Whether lines that have no word in them, and stand apart from a grid, are still no grid."""
    texts = [unpadded(line.text) for line in run if _says_something(line)]
    if len(texts) == 1:
        return may_be_text(texts[0], is_spaced=True)
    return all(map(is_date_or_size, texts))


def stray_text(first: Passage, second: Passage) -> LineError:
    line = next(filter(_says_something, second.above + first.below))
    text = shown(unpadded(line.text))
    cause = say("no puzzle recognised: the layout is unknown, with {text} between its rows", text=text)
    return LineError(cause, line.number)
