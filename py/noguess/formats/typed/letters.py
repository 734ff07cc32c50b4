"""Cages as a grid of letters, with a key such as "A = 14"."""

import re
from collections.abc import Mapping, Sequence

from noguess.engine.model.geometry import Spot
from noguess.engine.model.validation import cell_count, shown
from noguess.formats.heading import is_size_line
from noguess.formats.notation.lines import Line, LineError
from noguess.shapes.regions import split_patch
from noguess.text.message import say

_SIGN = "[-+*/x×÷−–—]"
_ENTRY = re.compile(rf"""[ ,;\t|"]*+([A-Za-z]{{1,2}}) *+[=:][ ,;\t]*+((?:{_SIGN} ?)?[0-9]++(?: ?{_SIGN}(?! *[=:]))?)""")
_KEY_LINE = re.compile(rf'(?:{_ENTRY.pattern})++[ ,;.\t|"]*+')
_BARE_KEY = re.compile(rf"([A-Za-z])[ \t]++((?:{_SIGN} ?)?[0-9]++(?: ?{_SIGN})?)")
_DIVIDED = re.compile("[A-Za-z] +:[0-9]+")
_FEWEST_BARE_KEYS = 3
_LABEL = re.compile(r"[A-Za-z]{1,2}|\.")
#: A cell that is in no cage.
_LOOSE = "."
_FEWEST_COLUMNS = 3


def is_key_line(text: str) -> bool:
    return bool(_KEY_LINE.fullmatch(text))


def bare_keys(texts: Mapping[int, str]) -> dict[int, str]:
    """The lines such as "A 14", with their "=" put in. One or two of them are more likely a title."""
    keys = {number: f"{key[1]} = {key[2]}" for number, text in texts.items() if (key := _BARE_KEY.fullmatch(text))}
    if len(keys) < _FEWEST_BARE_KEYS:
        return {}
    # Among such keys, the colon of "A :2" is the sign for division.
    return keys | {number: text.replace(":", "= /") for number, text in texts.items() if _DIVIDED.fullmatch(text)}


def key_entries(line: Line) -> list[tuple[str, Line]]:
    """Each letter with its clue."""
    return [(letter, Line(line.number, clue)) for letter, clue in _ENTRY.findall(line.text)]


def _labels(text: str) -> list[str]:
    labels = re.findall(r"""[^\s,;|"']+""", text)
    labels = list(labels[0]) if len(labels) == 1 else labels
    is_row = len(labels) >= _FEWEST_COLUMNS and all(map(_LABEL.fullmatch, labels))
    return labels if is_row and set(labels) != {_LOOSE} else []


def is_row_of_letters(text: str) -> bool:
    return bool(_labels(text))


def lettered_cages(lines: Sequence[Line], key: Sequence[Line]) -> tuple[list[Line], list[tuple[Line, list[Spot]]]]:
    """The rows of letters among the lines, and each cage's clue and cells."""
    entries = [entry for line in key for entry in key_entries(line)]
    rows = _likeliest_square([line for line in lines if _labels(line.text)], {x.lower() for x, _ in entries})
    if not rows:
        raise LineError(say("the grid of the cages' letters is missing, or is not square"), key[0].number)
    grid = [_labels(row.text) for row in rows]
    for row, labels in zip(rows, grid, strict=True):
        if len(labels) != len(rows):
            named = {"expected": cell_count(len(rows)), "found": len(labels)}
            raise LineError(say("ragged row: expected {expected}, found {found}", **named), row.number)
    if split := split_patch(grid, _LOOSE):
        _, (r, c) = split
        cause = say("the label {label} is on two separate patches; give each its own", label=grid[r][c])
        raise LineError(cause, rows[r].number)
    return rows, _matched(entries, rows, grid)


def _likeliest_square(rows: list[Line], letters: set[str]) -> list[Line]:
    """A title of one word and a jigsaw's regions are letters too, but fewer of theirs are in the key."""
    grid = [_labels(row.text) for row in rows]
    spans = (slice(i, i + len(row)) for i, row in enumerate(grid) if i + len(row) <= len(rows))

    def fit(span: slice) -> tuple[int, int, int]:
        labels = [label.lower() for row in grid[span] for label in row]
        ragged = sum(len(row) != len(grid[span]) for row in grid[span])
        return -ragged, len(letters & set(labels)), rows[span][0].number - rows[span][-1].number

    return rows[max(spans, key=fit, default=slice(0))]


def _matched(entries: list[tuple[str, Line]], rows: list[Line], grid: list[list[str]]) -> list[tuple[Line, list[Spot]]]:
    cells: dict[str, list[Spot]] = {}
    for r, labels in enumerate(grid):
        for c, label in enumerate(labels):
            cells.setdefault(label, []).append((r, c))
    clues: dict[str, Line] = {}
    for letter, clue in entries:
        label = letter if letter in cells else letter.swapcase()
        if label not in cells and is_size_line(f"{letter} = {len(rows)}") and clue.text == str(len(rows)):
            continue
        if label not in cells:
            raise LineError(say("no cell of the grid has the letter {text}", text=shown(letter)), clue.number)
        if clues.setdefault(label, clue) is not clue:
            raise LineError(say("the letter {text} has two clues", text=shown(letter)), clue.number)
    if bare := next((label for label in cells if label not in clues and label != _LOOSE), None):
        cause = say("the letter {text} has no clue; add a line such as “{letter} = 7”", text=shown(bare), letter=bare)
        raise LineError(cause, rows[cells[bare][0][0]].number)
    return [(clue, cells[label]) for label, clue in clues.items()]
