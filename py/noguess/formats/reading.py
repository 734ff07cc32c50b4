"""Finds the puzzles in an input, whatever their format."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

from noguess.engine.model.errors import PuzzleError, refused
from noguess.engine.model.puzzle import Puzzle
from noguess.formats import json_text, one_line, pictures, puzzlink, tatham, typed
from noguess.formats.aside import check_no_rule_is_lost, with_aside
from noguess.formats.columns import Header, header_of
from noguess.formats.heading import Heading, is_kind_line, kind_named_by, unpadded
from noguess.formats.notation.lines import Line, LineError, has_word, on_line
from noguess.formats.notation.spellings import File
from noguess.formats.registry import all_spellings, are_akin
from noguess.formats.solutions import Reading, is_captioned, is_filled, is_solution
from noguess.formats.streams import SIZE_LIMIT, TOO_LARGE, read_lines
from noguess.formats.typed.looks import hidden_clues, is_date_or_size, is_prose
from noguess.formats.typed.sections import is_constraint_line
from noguess.kinds import KINDS
from noguess.text.message import say

_MOST_LINES = 100_000
_MOST_LINES_BESIDE = 20
#: Of text above a table's first row, with its header.
_MOST_LINES_ABOVE = 5
_EMPTY_ROW = ' ",;\t'
_ARRAY_LIMIT = 50 * SIZE_LIMIT
_ARRAY_OF_OBJECTS = re.compile(rb"[\s\x80-\xff]*+(```\w*\s*)?\[[\s\x80-\xff]*+\{")
#: A bracket starts JSON, unless it starts a title or a row of boxes.
_JSON = re.compile(r"(?!\[[^\W\d]|\{\w[\w ]*\}|\[[^][{]*\]\s*[^\s,])[{\[]|ipuz\(")


def read_all(stream: io.BufferedReader) -> Iterator[Reading]:
    """Each puzzle of the input in order, or in its place what is wrong with it. There is always at least one.

    A list of puzzles, one to a line, is read as it arrives and may be of any length.
    """
    if pictures.is_picture(stream):
        return iter([pictures.read(stream)])
    head = stream.peek(1).replace(b"\0", b"")
    if _ARRAY_OF_OBJECTS.match(head):
        return _whole(_array_lines(stream))
    lines = read_lines(stream)
    held: list[Line] = []
    meant: list[Line] = []
    start = head.decode(errors="ignore").removeprefix("\ufeff")
    is_file = _file_holding(start) is not None
    # A line of cells is no whole puzzle if constraints follow it, or if it is part of another program's file.
    size, may_be_list = 0, not is_file and not any(map(is_constraint_line, start.splitlines()[:_MOST_LINES_BESIDE]))
    for line in lines:
        held.append(line)
        size += len(line.text.encode(errors="replace")) + 1
        if size > SIZE_LIMIT + 1 or len(held) > _MOST_LINES:
            if not is_file and _is_list(held):
                return _each_line(chain(held, lines))
            if size > SIZE_LIMIT:
                raise PuzzleError(TOO_LARGE)
            raise refused("the text is past the limit of {limit} lines", limit=_MOST_LINES)
        if may_be_list and unpadded(line.plain().text).strip() and not line.is_comment:
            if not meant and one_line.is_puzzle_like(line) and isinstance(_attempt(one_line.read, line), Puzzle):
                return _each_line(chain(held, lines))
            if meant and (header := header_of(meant[-1], line)):
                return _each_line(_table(held, lines, meant[-1], header), header)
            may_be_list = len(meant) < _MOST_LINES_ABOVE and not one_line.is_puzzle_like(line)
            meant.append(line)
    if file := _file_holding("\n".join(line.plain().text for line in held)):
        return _read_file(file, [line.plain() for line in held])
    return _whole(held)


def _file_holding(text: str) -> File | None:
    if one_line.starts_with_own(text):
        return None
    files = dict.fromkeys(file for _, each in all_spellings() for file in each.files)
    return next((file for file in files if file.holds(text)), None)


def _read_file(file: File, lines: list[Line]) -> Iterator[Reading]:
    try:
        yield from file.read(lines)
    except PuzzleError as error:
        yield PuzzleError(error.cause)


def _table(held: list[Line], rest: Iterable[Line], top: Line, header: Header) -> Iterator[Line]:
    """The rows. Words around them become comments, which go with the puzzles."""
    for line in chain(held, rest):
        text = unpadded(line.plain().text)
        if text.startswith("sep=") or (line == top and header.is_usual):
            continue
        is_above = line.number <= top.number and (line == top or has_word(text))
        is_words = is_above or (header.separator not in text and _is_text(text) and not one_line.is_puzzle_like(line))
        yield Line(line.number, f"# {text}") if is_words and not line.is_comment else line


def _array_lines(stream: io.BufferedReader) -> list[Line]:
    lines, size = [], 0
    for line in read_lines(stream, _ARRAY_LIMIT):
        size += len(line.text) + 1
        if size > _ARRAY_LIMIT:
            raise refused("the JSON array is past the limit of 50 MB; put one puzzle on each line")
        if line.text:
            lines.append(line)
    return lines


def _whole(lines: list[Line]) -> Iterator[Reading]:
    """Read the lines as one text. If they make no sense so, and some look like whole puzzles, they are a list."""
    try:
        readings = _read_text(lines)
    except PuzzleError as error:
        readings = iter([error])
    first = next(readings)
    if isinstance(first, PuzzleError):
        if link := _lone_link(lines):
            return iter([_attempt(partial(_read_line, [line for line in lines if line != link]), link)])
        if _is_list(lines) and not _is_one_with_constraints(lines):
            return _each_line(lines)
    return chain([first], readings)


def _read_text(lines: list[Line]) -> Iterator[Reading]:
    first = next((line for line in lines if not line.is_comment and line.text.strip(" \xa0")), None)
    if first is None:
        raise refused("no puzzle: the input is empty")
    start = first.plain().text.strip()
    if puzzlink.FILE.match(start):
        return iter([_attempt(puzzlink.read_file, lines[lines.index(first) :])])
    if tatham.SAVE_FILE.match(start):
        return iter([_attempt(tatham.read_save_file, lines)])
    if _JSON.match(start):
        by_number = {line.number: line.text for line in lines if not line.is_comment}
        text = "\n".join(by_number.get(number + 1, "") for number in range(lines[-1].number))
        # An older ipuz file is a call, with the JSON as its argument.
        text = (
            text.replace("ipuz(", "", 1).rstrip().rstrip(";").removesuffix(")") if start.startswith("ipuz(") else text
        )
        if start.startswith("[") and one_line.is_puzzle_like(joined := Line(first.number, " ".join(text.split()))):
            return _each_line([joined])
        return (_attempt(json_text.read_item, value) for value in json_text.read(text))
    return typed.read_all(lines)


def _lone_link(lines: list[Line]) -> Line | None:
    """The one link or game id in a few sentences."""
    meant = [line.plain() for line in lines if not line.is_blank and not line.is_comment]
    links = [line for line in meant if one_line.is_puzzle_like(line)]
    prose = [line for line in meant if line not in links[:1]] if len(links) < 2 else []
    if not prose or not all(_is_text(line.text) for line in prose):
        return None
    words = (_link_in(word, line.number) for line in prose for word in line.text.split() if "://" in word)
    links = links or [word for word in words if one_line.is_puzzle_like(word)]
    if len(links) != 1 or links[0].text.lstrip().startswith("{") or hidden_clues(prose):
        return None
    return links[0]


def _link_in(word: str, number: int) -> Line:
    """Dots at a link's end may be the sentence's, or empty cells, or both."""
    dotted = word.strip("()!")
    links = [Line(number, text) for text in (word.strip("().!"), dotted, dotted.removesuffix("."))]
    return next((link for link in links if isinstance(_attempt(one_line.read, link), Puzzle)), links[0])


def _is_text(text: str) -> bool:
    if is_constraint_line(text := unpadded(text)):
        return False
    return (
        kind_named_by(text) is not None
        or is_prose(text)
        or text.replace("-", "").rstrip(":").isalpha()
        or is_date_or_size(text)
    )


def _is_list(lines: list[Line]) -> bool:
    meant = [line for line in lines if not line.is_blank and not line.is_comment]
    # A link's "#CODE" looks like a comment. It counts as a puzzle only if the text has nothing but comments.
    return any(map(one_line.is_puzzle_like, meant or lines))


def _is_one_with_constraints(lines: list[Line]) -> bool:
    puzzles = [line for line in lines if not line.is_comment and one_line.is_puzzle_like(line)]
    return len(puzzles) == 1 and one_line.is_cells(puzzles[0]) and any(is_constraint_line(x.text) for x in lines)


def _each_line(lines: Iterable[Line], header: Header | None = None) -> Iterator[Reading]:
    """A line of cells that only fills in the puzzle above or below it is left out."""
    held: Reading | None = None
    last: Reading | None = None
    for found, line in _line_readings(lines):
        reading = replace(found, title=header.title_in(line)) if header and isinstance(found, Puzzle) else found
        if held and not is_solution(held, [reading]) and (is_filled(reading) or not is_captioned(held)):
            yield held
        held = None
        if not (is_filled(reading) and one_line.is_cells(line)):
            yield (last := reading)
        elif not is_solution(reading, [last]) and not (last and is_captioned(reading)):
            held = reading
    if held:
        yield held


def _line_readings(lines: Iterable[Line]) -> Iterator[tuple[Reading, Line]]:
    """Comments and other text go with the puzzles under them, as far as the next text."""
    beside: list[Line] = []
    last: Reading | None = None
    is_after_text = False
    for line in (line for line in lines if not line.is_blank and line.text.strip(_EMPTY_ROW)):
        is_puzzle = one_line.is_puzzle_like(line)
        if is_puzzle or not line.is_comment:
            yield (last := _attempt(partial(_read_line, beside), line)), line
        if not is_puzzle and (line.is_comment or _is_text(line.text) or is_constraint_line(line.text)):
            beside = [*beside[-_MOST_LINES_BESIDE:], line] if is_after_text else [line]
        is_after_text = not is_puzzle
    # Text under the last puzzle comes after that puzzle was yielded, so a rule in it is refused as a further item.
    if is_after_text and isinstance(last, Puzzle):
        try:
            check_no_rule_is_lost(with_aside(last, beside))
        except PuzzleError as error:
            yield PuzzleError(error.cause), beside[-1]


def _read_line(beside: list[Line], line: Line) -> Puzzle:
    if above := next((each for each in beside if is_constraint_line(each.text)), None):
        raise LineError(one_line.STRAY_CONSTRAINT, above.number)
    with on_line(line.number):
        if line.plain().text.lstrip().startswith("{"):
            return json_text.as_given(one_line.read(line))
        puzzle = json_text.to_puzzle(one_line.read(line))
    for kind_line in (each.text for each in beside if is_kind_line(each.text)):
        heading = Heading()
        heading.add(kind_line)
        if heading.kind and not are_akin(heading.kind, KINDS[puzzle.kind]):
            cause = say("this reads as another kind than the {kind} beside it", kind=heading.kind.title)
            raise LineError(cause, line.number)
        heading.settle_size((puzzle.rows, puzzle.cols))
    return with_aside(puzzle, sorted([*beside, Line(line.number, puzzle.aside or "")]))


def _attempt(read: Callable[[Any], Any], source: object) -> Reading:
    try:
        result = read(source)
        return result if isinstance(result, Puzzle) else json_text.to_puzzle(result)
    except PuzzleError as error:
        return PuzzleError(error.cause)
