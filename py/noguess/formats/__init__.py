"""Puzzles to and from text: our JSON, links and typed grids, and the formats of other programs.

The functions here import the readers and writers, so that one module of this package can be had without the rest.
"""

from collections.abc import Callable, Iterator
from functools import partial

from noguess.engine.kind import Kind
from noguess.engine.model.errors import PuzzleError, refused
from noguess.engine.model.geometry import Json
from noguess.engine.model.puzzle import Puzzle
from noguess.engine.model.validation import shown
from noguess.formats.own_json import read_own
from noguess.kinds import KINDS
from noguess.kinds.offered import offered_kinds

FORMATS = ("text", "json", "link", "tatham", "puzzlink", "fpuzzles", "line")


def parse(source: str | bytes | Json) -> Puzzle:
    """The one puzzle in a text, the bytes of a file or a JSON object. The format is detected."""
    if isinstance(source, str | bytes):
        from noguess.formats.reading import read_all
        from noguess.formats.streams import as_stream

        return only_puzzle(read_all(as_stream(source)))
    # A title may tell of a variant.
    if (puzzle := read_own(source)) and not puzzle.title:
        return puzzle
    from noguess.formats.json_text import as_given

    return as_given(source)


def only_puzzle(readings: Iterator[Puzzle | PuzzleError]) -> Puzzle:
    first = next(readings)
    if isinstance(first, PuzzleError):
        raise first
    second = next(readings, None)
    if isinstance(second, PuzzleError):
        raise second
    if second is not None:
        raise refused("the text holds several puzzles; give one at a time")
    return first


def write(puzzle: Puzzle, format_name: str, base: str = "", **labels: str) -> str:
    """The puzzle in one of the FORMATS.

    `base` is the address of the page that a link opens. `labels` join the generator's own, in JSON and text.
    """
    if not isinstance(format_name, str) or format_name not in FORMATS:
        raise refused("unknown format {text}: choose {names:or}", text=shown(format_name), names=FORMATS)
    check_holds(format_name, puzzle.kind)
    text = _writers(KINDS[puzzle.kind])[format_name](puzzle.to_json() | labels)
    return base.partition("#")[0] + text if format_name == "link" else text


def check_holds(format_name: str, kind: str) -> None:
    """Refuse a format that can't hold this kind of puzzle."""
    if format_name in FORMATS and format_name not in _writers(KINDS[kind]):
        titles = [KINDS[each].title for each in offered_kinds(KINDS) if format_name in _writers(KINDS[each])]
        values = {"format": format_name, "others": titles, "kind": KINDS[kind].title}
        if titles:
            raise refused("the {format} format holds {others:and}, not {kind}", **values)
        raise refused("the {format} format can't hold {kind}", **values)


def _writers(kind: Kind) -> dict[str, Callable[[Json], str]]:
    from noguess.formats import code, json_text, puzzlink, typed
    from noguess.formats.registry import spellings_of

    writers: dict[str, Callable[[Json], str]] = {
        "text": typed.write,
        "json": json_text.write,
        "link": lambda data: f"#{code.encode(data)}",
    }
    spellings = spellings_of(kind)
    if spellings.tatham:
        writers["tatham"] = spellings.tatham.write
    if spellings.pzpr:
        writers["puzzlink"] = partial(puzzlink.write, spellings.pzpr)
    for name, spelling in (("fpuzzles", spellings.fpuzzles), ("line", spellings.one_line)):
        if spelling and spelling.write:
            writers[name] = spelling.write
    return writers
