"""Cuts a text at its kind lines, and sets apart the lines that list constraints."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from noguess.engine.kind import Kind
from noguess.engine.model.errors import refused
from noguess.formats.heading import kind_named_by, kinds_in, unpadded
from noguess.formats.notation.constraint_lines import CELL, NONE, RUN, is_all_values, type_named
from noguess.formats.notation.lines import Line, has_word, plain_cells
from noguess.formats.notation.sheet import QUOTES
from noguess.formats.registry import types_for
from noguess.formats.typed.letters import bare_keys, is_key_line, is_row_of_letters
from noguess.formats.typed.looks import LONGEST_LINE, is_date_or_size, labelled
from noguess.formats.typed.passages import SOLUTION
from noguess.shapes.looks import LOOKS

_BULLET = re.compile(r"^(?:[-*•] +|[0-9]{1,3}[.)] +)(?=[^\W\d_])(?![Rr][0-9])")
_UNDERLINE = re.compile("[-=~]{3,}")
_CAPTION = re.compile(r"(?:the )?(?:cage|clue|constraint|rule|sum)s:?", re.IGNORECASE)
#: A name and cells, though perhaps of a type that we lack.
_NAME_AND_CELLS = re.compile(rf"[^:]{{1,40}}: *(?:{CELL.pattern}[ ,;]*+){{2,}}+", re.IGNORECASE)
_MOST_WORDS_IN_A_SLIP = 2
#: The most lines with no blank one or kind line among them.
_LONGEST_RUN = 2000


@dataclass
class Section:
    """One puzzle with constraints, or any number without. `lines` is parted into the other three, but for captions."""

    lines: list[Line]
    #: Those that name a kind with constraints.
    kind_lines: list[tuple[Line, Kind]] = field(default_factory=list)
    constraints: list[Line] = field(default_factory=list)
    rest: list[Line] = field(default_factory=list)


def sections(lines: list[Line]) -> Iterator[Section]:
    texts: dict[int, str] = {}
    kinds: dict[int, Kind] = {}
    run = 0
    for line in lines:
        texts[line.number] = text = _meant(line)
        if kind := kind_named_by(text):
            kinds[line.number] = kind
        run = run + 1 if text and not kind else 0
        if run > _LONGEST_RUN:
            raise refused("a typed puzzle is past the limit of {limit} lines", limit=_LONGEST_RUN)
    texts |= bare_keys(texts)
    if not any(kind.limits.constraints for kind in kinds.values()) and not any(map(_may_list, texts.values())):
        yield Section(lines)
        return
    for start, end in pairwise([*_starts(lines, texts, kinds), len(lines)]):
        yield _section(lines[start:end], texts, kinds)


def _meant(line: Line) -> str:
    """Without a bullet, a remark after a # and a spreadsheet's padding. Nothing, for a comment."""
    if line.is_comment or len(line.text) > LONGEST_LINE:
        return ""
    text = unpadded(plain_cells(line.plain().text))
    if has_word(text) or CELL.search(text):
        return _BULLET.sub("", text.partition(" #")[0]).strip(f"|` {QUOTES}")
    return text.strip("| ")


def _may_list(text: str) -> bool:
    return is_constraint_line(text) or is_key_line(text)


def is_constraint_line(text: str) -> bool:
    """Whether it can hardly be anything else. Capitalised, a lone "King" may be a title or a name."""
    if len(text) > LONGEST_LINE or not (has_word(text) or CELL.search(text)):
        return False
    if text.lower() == NONE or _NAME_AND_CELLS.fullmatch(text):
        return True
    if not (named := type_named(text, list(LOOKS))):
        return False
    look, rest = named
    if not is_all_values(look, RUN.sub(" ", rest)):
        return False
    if look.place == "diagonal" and text.lower().removeprefix("both ") == f"{look.name}s" and not text.istitle():
        return True
    return bool(CELL.search(rest)) or (look.place == "board" and not (text.istitle() and text.lower() == look.name))


def is_row(text: str) -> bool:
    return bool(text) and not (
        has_word(text) or is_date_or_size(text) or _UNDERLINE.fullmatch(text) or CELL.search(text)
    )


def _starts(lines: list[Line], texts: dict[int, str], kinds: dict[int, Kind]) -> list[int]:
    """A kind line with a puzzle above it and one below starts a section, with the text right above it."""
    are_held = [is_row(texts[line.number]) or _may_list(texts[line.number]) for line in lines]
    last = max((i for i, is_held in enumerate(are_held) if is_held), default=0)
    starts, gap, has_puzzle = [0], None, False
    for i, line in enumerate(lines[:last]):
        if line.number in kinds and has_puzzle:
            starts.append(gap or i)
            has_puzzle = False
        has_puzzle |= are_held[i]
        gap = i if line.is_blank else None if are_held[i] else gap
    return starts


def _section(lines: list[Line], texts: dict[int, str], kinds: dict[int, Kind]) -> Section:
    named = [(line, kinds[line.number]) for line in lines if line.number in kinds]
    kind_lines = [(line, kind) for line, kind in named if kind.limits.constraints]
    others = [Line(line.number, texts[line.number]) for line in lines if line.number not in kinds]
    listed = _listed(others, is_named=bool(kind_lines))
    mentioned = [] if named else kinds_in(" ".join(line.text for line in others if line not in listed))
    if not all(types_for(kind) for _, kind in named) or (mentioned and not any(map(types_for, mentioned))):
        listed = set()
    taken = {line.number for line in listed} | {line.number for line, _ in kind_lines}
    captions = {
        a.number for a, b in pairwise(x for x in others if x.text) if b in listed and _CAPTION.fullmatch(a.text)
    }
    constraints = sorted(line for line in listed if line.number not in captions)
    return Section(lines, kind_lines, constraints, [line for line in lines if line.number not in taken | captions])


def _listed(lines: Sequence[Line], *, is_named: bool) -> set[Line]:
    """The lines that are meant as constraints, even if they can't be read."""
    keys = {line for line in lines if is_key_line(line.text)}
    has_letters = sum(is_row_of_letters(line.text) for line in lines) > 2
    sure = {line for line in lines if is_constraint_line(line.text)} | (keys if has_letters or is_named else set())
    if not sure and not is_named:
        return set()
    start = next((i for i, line in enumerate(lines) if is_row(line.text) or line in sure), len(lines))
    listed = sure | {line for line in lines[start:] if _starts_with_type(line.text)}
    listed |= {line for line in lines if CELL.search(line.text)}
    for i in range(start, len(lines)):
        beside = sum(other in listed for other in lines[max(0, i - 1) : i + 2] if other != lines[i])
        if beside and _may_be_slip(lines[i].text, is_between=beside == 2):
            listed.add(lines[i])
    return listed


def _starts_with_type(text: str) -> bool:
    """Whether it is a type's name and values, with at most a few words after a colon. More would explain the rule."""
    head, _, tail = text.partition(":")
    if not has_word(head) or not (named := type_named(head, list(LOOKS))) or not is_all_values(*named):
        return False
    return named[0].place == "board" or sum(map(has_word, tail.split())) <= _MOST_WORDS_IN_A_SLIP


def _may_be_slip(text: str, *, is_between: bool) -> bool:
    """Whether a line right beside a constraint is more likely a mistyped one than a row or a note."""
    if is_row_of_letters(text) and not text.islower() and not text.istitle():
        return False
    if not has_word(text):
        return bool(re.search("[:=]", text)) and any(map(str.isalnum, text))
    is_short = len(text.split()) <= _MOST_WORDS_IN_A_SLIP or bool(labelled(text) or re.search("[0-9] ?[:=]", text))
    return (is_between or is_short) and not SOLUTION.fullmatch(text)
