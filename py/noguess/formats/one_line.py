"""Puzzles that fit on one line, and so can be listed one to a line: JSON, links, game ids."""

import re
from typing import Any
from urllib.parse import unquote

from noguess.engine.model.errors import PuzzleError
from noguess.formats import code, json_text, puzzlink, pzprv3, tatham
from noguess.formats.checks import check_count
from noguess.formats.lines import SIZE_LIMIT, TOO_LARGE, Line, plain_spaces

_WRAPPING = " \t\"'`“”‘’<>"
_LABEL = re.compile("^(game id|random seed) ?:", re.IGNORECASE)
_CODE = re.compile("(?=[0-9]++[A-Za-z])[0-9A-Za-z]{12,}")
_TIME_OF_DAY = re.compile("[0-9]{1,2}(:[0-9]{2}){1,2}")
_ADDRESS = re.compile(r"[A-Za-z]+://\S+|[^#\s]+\.html?#\S*")


def is_puzzle_like(line: Line) -> bool:
    """Whether the line is meant as a whole puzzle, though perhaps a damaged one."""
    text = plain_spaces(line.text).strip()
    if text.startswith("{"):
        return text.endswith("}") or len(line.text) > SIZE_LIMIT
    text = _unwrapped(text)
    if tatham.GAME_ID.fullmatch(text):
        return not _TIME_OF_DAY.fullmatch(text)
    return bool(
        text.startswith("pzprv3/") or _code_in(text) or puzzlink.URL.fullmatch(text) or _ADDRESS.fullmatch(text)
    )


def read(line: Line) -> Any:
    if len(line.text) > SIZE_LIMIT:
        raise PuzzleError(TOO_LARGE)
    if plain_spaces(line.text).lstrip().startswith(("{", "[")):
        values = json_text.read(line.text)
        check_count(len(values), 1, "puzzle on the line")
        return values[0]
    text = _unwrapped(plain_spaces(line.text))
    if pzprv3.START.match(text):
        return pzprv3.read([Line(line.number, text)])
    if found := _code_in(text):
        return code.decode(found)
    if url := puzzlink.URL.fullmatch(text):
        return puzzlink.read(url)
    if game_id := tatham.GAME_ID.fullmatch(text):
        return tatham.read(game_id)
    if _ADDRESS.fullmatch(text):
        raise PuzzleError("no puzzle recognised in this link: it is cut off or damaged, or leads somewhere else")
    raise PuzzleError("no puzzle recognised: expected JSON, a link or a game id")


def _unwrapped(text: str) -> str:
    text = _LABEL.sub("", text.strip(_WRAPPING)).strip(_WRAPPING)
    return unquote(text) if "%" in text else text


def _code_in(text: str) -> str | None:
    base, _, fragment = text.rpartition("#")
    found = _CODE.fullmatch(fragment)
    return fragment if found and not re.search(r"\s|^#", base) else None
