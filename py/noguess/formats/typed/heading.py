"""What may stand above a typed grid: a kind line and a title."""

import re
from dataclasses import dataclass, field

from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.validation import shown
from noguess.formats.checks import another_type, on_line
from noguess.formats.lines import Line
from noguess.formats.typed.sheet import QUOTES, SEPARATORS
from noguess.kinds import KINDS

_KIND_NAMED = {
    name.lower(): kind.name for kind in KINDS.values() for name in (kind.name, kind.title, *kind.other_names)
}
_KIND_NAME = re.compile(rf"\b({'|'.join(sorted(_KIND_NAMED, key=len, reverse=True))})\b")
_SIZE = re.compile(r"\b([0-9]{1,9}) ?[x×] ?([0-9]{1,9})\b")
_VARIANT = re.compile(r"\b(parks?|diagonals?|holes?|adjacent|consecutive|gaps|blanks|sums?|toroidal|variant|sudoku)\b")
_OTHER_TYPE = re.compile(r"\b(sudoku|suguru|tectonic|kenken|calcudoku|kakuro|fillomino|renzoku|kropki|hitori)\b")
_WORD = re.compile(r"[^\W\d_]{3}")
_QUOTED_FIELD = re.compile(r'(?:[ ;,\t]|""(?!"))*+"((?:[^"]|"")*+)"(?:[ ;,\t]|"")*+')


@dataclass
class Heading:
    kind: str | None = None
    size: tuple[int, int] | None = None
    titles: list[str] = field(default_factory=list)

    @property
    def title(self) -> str:
        return " ".join(self.titles)

    def add(self, text: str) -> None:
        text = _unpadded(text)
        if _names_a_variant(text):
            raise PuzzleError(f"{shown(text)} names a variant that noguess does not play")
        if not (kind := _kind_of(text)):
            self.titles.append(text)
            return
        size = (int(found[1]), int(found[2])) if (found := _SIZE.search(text.lower())) else self.size
        if self.kind not in {None, kind} or self.size not in {None, size}:
            raise PuzzleError(f"{shown(text)} doesn't match the kind line above it")
        self.kind, self.size = kind, size

    def check_title_fits(self, kind: str) -> None:
        """With no kind line, a title that names another puzzle is a warning that the grid only looks like ours."""
        title = self.title.lower()
        if other := _OTHER_TYPE.search(title):
            raise another_type(other[0])
        named = {_KIND_NAMED[name] for name in _KIND_NAME.findall(title)}
        if kind == "skyscrapers" and named and kind not in named:
            raise PuzzleError(f"the title names {min(named)}, but the grid looks like {kind}; add a kind line")


def split_heading(lines: list[Line]) -> tuple[Heading, list[Line]]:
    """The heading, and the lines of the grid below it."""
    heading, start = Heading(), 0
    for i, line in enumerate(lines):
        if not _unpadded(line.text):
            continue
        if not _is_heading(line.text, [below.text.strip() for below in lines[i + 1 :]], heading):
            break
        # Excel's note of its separator is no title.
        if not line.text.lstrip('"').startswith("sep="):
            with on_line(line.number):
                heading.add(line.text)
        start = i + 1
    return heading, lines[start:]


def is_kind_line(text: str) -> bool:
    return _kind_of(text) is not None


def is_plain_title(text: str) -> bool:
    """Whether this line, above a grid with spaces in its rows, would be read back as the same title."""
    is_special = is_kind_line(text) or _names_a_variant(text) or text.startswith(("#", "sep=", "```", "~~~"))
    return bool(_WORD.search(text)) and text.isprintable() and text == _unpadded(text) and not is_special


def _unpadded(text: str) -> str:
    """A heading without the quotes and the empty fields that a spreadsheet puts around it."""
    if quoted := _QUOTED_FIELD.fullmatch(text):
        return quoted[1].replace('""', '"').strip()
    return text.strip(f" {SEPARATORS}") if text.strip(f' "{SEPARATORS}') else ""


def _kind_of(text: str) -> str | None:
    name = _SIZE.sub("", text.lower(), count=1).strip(f" :()*-–{SEPARATORS}{QUOTES}")
    return _KIND_NAMED.get(" ".join(name.split()))


def _names_a_variant(text: str) -> bool:
    return bool(_KIND_NAME.search(text.lower()) and _VARIANT.search(text.lower()))


def _is_heading(text: str, below: list[str], heading: Heading) -> bool:
    if not _WORD.search(text):
        return False
    word = text.strip()
    if is_kind_line(word) or not _is_unspaced(word) or heading.kind not in {None, "ripple"}:
        return True
    if heading.size and heading.size[1] != len(word):
        return True
    return not _is_row_of_labels(word, below)


def _is_unspaced(text: str) -> bool:
    return text.isascii() and text.isalnum()


def _is_row_of_labels(word: str, below: list[str]) -> bool:
    """Tell the first row of an unspaced Ripple Effect, such as AABB, from a title of one word."""
    if not below or not below[0]:
        rest = [text for text in below if text]
        return not rest or (len(rest) == 1 and not _WORD.search(rest[0]) and not rest[0].isalpha())
    next_row = below[0]
    if not _is_unspaced(next_row) or is_kind_line(next_row):
        return False
    reads_as_word = _has_lone_neighbours(word, next_row)
    if word.istitle() and not set(word[1:]) & set(next_row) and (reads_as_word or next_row == next_row.upper()):
        return False
    if len(word) != len(next_row):
        return not reads_as_word and any(label == under for label, under in zip(word, next_row, strict=False))
    if not reads_as_word:
        return True
    height = below.index("") if "" in below else len(below)
    if given_rows := sum(map(bool, below[height:])):
        return given_rows != height
    raise PuzzleError(f"{shown(word)} could be a title or a row of the grid; put spaces between the grid's cells")


def _has_lone_neighbours(row: str, next_row: str) -> bool:
    """Whether two regions of one cell would touch, as they do in nearly every word and in no solvable puzzle."""
    alone = "".join(
        "1" if label not in {row[c - 1 : c], row[c + 1 : c + 2], next_row[c : c + 1]} else "0"
        for c, label in enumerate(row)
    )
    return "11" in alone
