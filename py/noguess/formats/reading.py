"""Finds the puzzles in an input, whatever their format."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any

from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.puzzle import Puzzle
from noguess.formats import json_text, one_line, pzprv3, typed
from noguess.formats.lines import SIZE_LIMIT, TOO_LARGE, Line, read_lines
from noguess.kinds import from_json

Reading = Puzzle | PuzzleError

_MOST_LINES = 100_000
_BRACKETED_TITLE = re.compile(r"\[[^\W\d]|\{\w[\w ]*\}")


def as_stream(source: str | bytes) -> io.BufferedReader:
    return io.BufferedReader(io.BytesIO(source.encode(errors="replace") if isinstance(source, str) else source))


def read_all(stream: io.BufferedReader) -> Iterator[Reading]:
    """Each puzzle of the input in order, or in its place what is wrong with it. There is always at least one.

    A list of puzzles, one to a line, is read as it arrives and may be of any length.
    """
    lines = read_lines(stream)
    held: list[Line] = []
    size, started = 0, False
    for line in lines:
        held.append(line)
        size += len(line.text.encode(errors="replace")) + 1
        if size > SIZE_LIMIT + 1 or len(held) > _MOST_LINES:
            if not _is_list(held):
                raise PuzzleError(
                    TOO_LARGE if size > SIZE_LIMIT else f"the text is past the limit of {_MOST_LINES} lines"
                )
            return _each_line(chain(held, lines))
        if not started and not line.is_blank and not line.is_comment:
            started = True
            if one_line.is_puzzle_like(line) and isinstance(_attempt(one_line.read, line), Puzzle):
                return _each_line(chain(held, lines))
    return _whole(held)


def _whole(lines: list[Line]) -> Iterator[Reading]:
    """Read the lines as one text. If they make no sense so, and some look like whole puzzles, they are a list."""
    try:
        readings = _read_text(lines)
    except PuzzleError as error:
        readings = iter([error])
    first = next(readings)
    if isinstance(first, PuzzleError) and _is_list(lines):
        return _each_line(lines)
    return chain([first], readings)


def _read_text(lines: list[Line]) -> Iterator[Reading]:
    first = next((line for line in lines if not line.is_comment and line.text.strip(" \xa0")), None)
    if first is None:
        raise PuzzleError("no puzzle: the input is empty")
    start = first.plain().text.strip()
    if pzprv3.START.match(start):
        return iter([_attempt(pzprv3.read, lines[lines.index(first) :])])
    if start.startswith(("{", "[")) and not _BRACKETED_TITLE.match(start):
        text = "\n".join("" if line.is_comment else line.text for line in lines)
        return (_attempt(lambda value: value, value) for value in json_text.read(text))
    return (_attempt(typed.read, puzzle) for puzzle in typed.split(lines))


def _is_list(lines: list[Line]) -> bool:
    meant = [line for line in lines if not line.is_blank and not line.is_comment]
    # A #CODE above a grid is a comment like any other.
    return any(map(one_line.is_puzzle_like, meant or lines))


def _each_line(lines: Iterable[Line]) -> Iterator[Reading]:
    for line in lines:
        if line.is_blank or (line.is_comment and not one_line.is_puzzle_like(line)):
            continue
        reading = _attempt(one_line.read, line)
        if isinstance(reading, PuzzleError) and not str(reading).startswith("line "):
            reading = PuzzleError(f"line {line.number}: {reading}")
        yield reading


def _attempt(read: Callable[[Any], Any], source: object) -> Reading:
    try:
        return from_json(read(source))
    except PuzzleError as error:
        return error
