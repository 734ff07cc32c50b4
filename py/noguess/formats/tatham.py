"""Game ids of Simon Tatham's Towers and Unequal."""

import re
from itertools import groupby

from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.puzzle import Json, flat, folded
from noguess.engine.model.validation import shown
from noguess.formats import features
from noguess.formats.checks import UNKNOWN_CLUE, another_type, check_count, check_size
from noguess.formats.features import blanks_in

GAME_ID = re.compile(
    r"(?:[^#\s]*/(?P<game>[a-z]+)\.html#)?(?P<size>[0-9]{1,9})(?P<flags>[0-9a-z]{0,20})(?P<mark>[:#])(?P<body>\S*)"
)

_GREATER_THAN = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}
_UNEQUAL_ITEM = re.compile("([a-z]{0,20})([0-9]{1,9})([URDL]{0,4})")


def read(game_id: re.Match[str]) -> Json:
    size, flags, body = int(game_id["size"]), game_id["flags"], game_id["body"]
    game = game_id["game"] or ("towers" if "/" in body else "unequal")
    if game not in {"towers", "unequal"}:
        raise another_type(game)
    if game_id["mark"] == "#":
        raise PuzzleError("that is a random seed, which holds no puzzle; copy the game id (Game > Specific) instead")
    if re.fullmatch("a(d[a-z])?|d[a-z]a", flags):
        raise PuzzleError("that id is for Unequal's Adjacent mode, a variant that noguess does not play")
    if not re.fullmatch("(d[a-z]?)?", flags):
        raise another_type(f"{size}{flags}:{body}")
    if "?" in body:
        raise PuzzleError(UNKNOWN_CLUE)
    kind, read_body = ("skyscrapers", _read_towers) if game == "towers" else ("futoshiki", _read_unequal)
    check_size(kind, size, size)
    return {"kind": kind, "rows": size, "cols": size, **read_body(body, size)}


def _read_towers(body: str, size: int) -> Json:
    clue_text, comma, given_text = body.partition(",")
    clues = clue_text.split("/")
    check_count(len(clues), 4 * size, "clues")
    data: Json = features.sides_of([_height(clue, size) if clue else 0 for clue in clues], size, size)
    if comma:
        givens: list[int] = []
        for token in re.finditer("([a-z])|[0-9]+|[^_]", given_text):
            givens += blanks_in(token[1], "a") if token[1] else [_height(token[0], size)]
            if len(givens) > size * size:
                break
        check_count(len(givens), size * size, "cells")
        data["givens"] = folded(givens, size)
    return data


def _height(text: str, size: int) -> int:
    if not re.fullmatch("[0-9]{1,9}", text):
        raise PuzzleError(f"{shown(text)} has no place in a Towers id: it is damaged, or another puzzle type")
    if not 1 <= int(text) <= size:
        raise PuzzleError(f"{text} is out of range: this Towers id's clues and givens run from 1 to {size}")
    return int(text)


def _read_unequal(body: str, size: int) -> Json:
    givens: list[int] = []
    flagged = []
    for text in body.removesuffix(",").split(",", size * size) if body else ():
        if len(givens) >= size * size:
            check_count(len(givens) + 1, size * size, "cells")
        if not (item := _UNEQUAL_ITEM.fullmatch(text)):
            raise PuzzleError(f"{shown(text)} is no cell of an Unequal id: it is cut off, or another puzzle type")
        givens += flat(blanks_in(letter, "a") for letter in item[1])
        row, col = divmod(len(givens), size)
        givens.append(int(item[2]))
        flagged += [(flag, row, col) for flag in item[3]]
    check_count(len(givens), size * size, "cells")
    return {"givens": folded(givens, size), "less": [_flagged_pair(*each, size) for each in flagged]}


def _flagged_pair(flag: str, row: int, col: int, size: int) -> list[list[int]]:
    down, across = _GREATER_THAN[flag]
    if not (0 <= row + down < size and 0 <= col + across < size):
        raise PuzzleError(f"the flag {flag} at row {row + 1}, column {col + 1} points off the edge of the grid")
    return [[row + down, col + across], [row, col]]


def write(data: Json) -> str:
    body = _write_towers(data) if data["kind"] == "skyscrapers" else _write_unequal(data)
    return f"{data['rows']}:{body}"


def _write_towers(data: Json) -> str:
    clues = "/".join(str(clue or "") for clue in features.clues_of(data))
    givens = flat(data["givens"])
    if not any(givens):
        return clues
    runs = (
        "_".join(map(str, run)) if given else features.run_of_blanks(len(list(run)), "a")
        for given, run in groupby(givens, bool)
    )
    return f"{clues},{''.join(runs)}"


def _write_unequal(data: Json) -> str:
    less = features.less_than(data)

    def flags(r: int, c: int) -> str:
        return "".join(
            flag for flag, (down, across) in _GREATER_THAN.items() if ((r + down, c + across), (r, c)) in less
        )

    return "".join(f"{value}{flags(r, c)}," for r, row in enumerate(data["givens"]) for c, value in enumerate(row))
