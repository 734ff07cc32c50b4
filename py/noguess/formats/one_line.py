"""Puzzles that fit on one line, and so can be listed one to a line: JSON, links, game ids."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn
from urllib.parse import unquote

from noguess.engine.model.errors import PuzzleError, followed_by, refused
from noguess.engine.model.geometry import Json
from noguess.engine.model.validation import abridged
from noguess.formats import code, json_text, puzzlink, tatham
from noguess.formats.notation.checks import check_count
from noguess.formats.notation.lines import Line, plain_cells, plain_spaces
from noguess.formats.notation.spellings import OneLine
from noguess.formats.registry import all_spellings
from noguess.formats.streams import SIZE_LIMIT, TOO_LARGE
from noguess.formats.typed.looks import is_prose
from noguess.formats.typed.sections import is_constraint_line
from noguess.formats.variants import LONGEST_QUOTED, check_no_variant
from noguess.text.message import say

STRAY_CONSTRAINT = say("a line of constraints goes with one typed grid, and not with a list, a link or a game id")

_WRAPPING = " \t\"'`“”‘’<>"
_LABEL = re.compile("^(game id|random seed) ?:", re.IGNORECASE)
# A shared step follows its puzzle's code, after a slash.
_CODE = re.compile("((?=[0-9]++[A-Za-z])[0-9A-Za-z]{12,}+)(?:/[0-9A-Za-z]*+)?")
_TIME_OF_DAY = re.compile("[0-9]{1,2}(:[0-9]{2}){1,2}")
_ADDRESS = re.compile(r"[A-Za-z]+://\S+|[^#\s]+\.html?#\S*")


def is_puzzle_like(line: Line) -> bool:
    """Whether the line is meant as a whole puzzle, though perhaps a damaged one."""
    text = plain_spaces(line.text).strip()
    if text.startswith("{"):
        return (text.endswith("}") and '"' in text) or len(line.text) > SIZE_LIMIT
    return _reader(line) is not None


def starts_with_own(text: str) -> bool:
    """Whether its first line is a JSON object or one of our links. No kind then has to be asked if it is its file."""
    line = text.partition("\n")[0].strip()
    return line.startswith('{"') or code.intact(_code_in(line)) is not None


def is_cells(line: Line) -> bool:
    """Whether the line is a grid's cells in a row, and no JSON, link or game id."""
    text = plain_cells(plain_spaces(line.text).strip(_WRAPPING))
    patterns = (each.one_line.pattern for _, each in all_spellings() if each.one_line)
    return not text.startswith('{"') and any(pattern.fullmatch(text) for pattern in patterns)


def read(line: Line) -> Any:
    if len(line.text) > SIZE_LIMIT:
        raise PuzzleError(TOO_LARGE)
    text = plain_spaces(line.text).strip()
    if not text.startswith("{") and (reader := _reader(line)):
        return reader()
    if text.startswith(("{", "[")):
        values = json_text.read(line.text)
        check_count(len(values), say("{count} puzzle on the line", count=1))
        return values[0]
    if is_constraint_line(text):
        raise PuzzleError(STRAY_CONSTRAINT)
    check_no_variant(text)
    cause = say("no puzzle recognised: expected JSON, a link or a game id")
    advice = say(
        "If “{text}” is a rule, this is a variant; if not, put a # before it", text=abridged(text, LONGEST_QUOTED)
    )
    raise PuzzleError(followed_by(cause, advice) if is_prose(text) else cause)


def _code_in(text: str) -> str:
    base, _, fragment = text.rpartition("#")
    return found[1] if (found := _CODE.fullmatch(fragment)) and not re.search(r"\s|^#", base) else ""


def _reader(line: Line) -> Callable[[], Json] | None:
    text = _LABEL.sub("", plain_spaces(line.text).strip(_WRAPPING)).strip(_WRAPPING)
    text = unquote(text) if "%" in text else text
    own = _code_in(text)
    for kind, each in () if code.intact(own) else all_spellings():
        for spelling in (each.fpuzzles, each.sites, each.one_line):
            if spelling and (found := spelling.pattern.fullmatch(plain_cells(text))):
                return partial(_read_as, kind.name, spelling, found)
    if own:
        return partial(code.decode, own)
    if found := puzzlink.URL.fullmatch(text):
        return partial(puzzlink.read, found)
    if (found := tatham.GAME_ID.fullmatch(text)) and not _TIME_OF_DAY.fullmatch(text):
        return partial(tatham.read, found)
    if puzzlink.FILE.match(text) and "/" in text:
        return partial(puzzlink.read_file, [Line(line.number, text)])
    return partial(_refuse_address, text) if _ADDRESS.fullmatch(text) else None


def _read_as(kind: str, spelling: OneLine, found: re.Match[str]) -> Json:
    return {"kind": kind, **spelling.read(found)}


def _refuse_address(address: str) -> NoReturn:
    if "penpa" in address.lower() or re.search("[#?]m=(solve|edit)&p=", address):
        raise refused("that is a Penpa+ link, a format that is not read here; type the grid instead")
    raise refused("no puzzle recognised in this link: it is cut off or damaged, or leads somewhere else")
