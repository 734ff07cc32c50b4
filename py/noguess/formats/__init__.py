"""Puzzles to and from text: our JSON, links and typed grids, and the formats of other programs."""

from collections.abc import Callable

from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.puzzle import Json, Puzzle
from noguess.engine.model.validation import shown
from noguess.engine.model.words import either, listed
from noguess.formats import code, json_text, puzzlink, tatham, typed
from noguess.formats.reading import as_stream, read_all
from noguess.kinds import KINDS, from_json

WRITERS: dict[str, Callable[[Json], str]] = {
    "text": typed.write,
    "json": json_text.write,
    "link": lambda data: f"#{code.encode(data)}",
    "tatham": tatham.write,
    "puzzlink": puzzlink.write,
}
_ONLY_FOR = {
    "text": ["ripple", "skyscrapers", "futoshiki"],
    "tatham": ["skyscrapers", "futoshiki"],
    "puzzlink": ["ripple", "skyscrapers"],
}


def parse(source: str | bytes | Json) -> Puzzle:
    """The one puzzle in a text, the bytes of a file or a JSON object. The format is detected."""
    if not isinstance(source, str | bytes):
        return from_json(source)
    readings = read_all(as_stream(source))
    first = next(readings)
    if isinstance(first, PuzzleError):
        raise first
    second = next(readings, None)
    if isinstance(second, PuzzleError):
        raise second
    if second is not None:
        raise PuzzleError("the text holds several puzzles; give one at a time")
    return first


def write(puzzle: Puzzle, format_name: str, base: str = "", **labels: str) -> str:
    """The puzzle in one of the WRITERS' formats.

    `base` is the address of the page that a link opens. `labels` join the generator's own, in JSON and text.
    """
    if not isinstance(format_name, str) or format_name not in WRITERS:
        raise PuzzleError(f"unknown format {shown(format_name)}: choose {either(WRITERS)}")
    check_holds(format_name, puzzle.kind)
    text = WRITERS[format_name](puzzle.to_json() | labels)
    return base.partition("#")[0] + text if format_name == "link" else text


def check_holds(format_name: str, kind: str) -> None:
    """Refuse a format that can't hold this kind of puzzle."""
    if kind not in (kinds := _ONLY_FOR.get(format_name, [kind])):
        titles = listed(KINDS[name].title for name in kinds)
        raise PuzzleError(f"the {format_name} format holds {titles}, not {KINDS[kind].title}")
