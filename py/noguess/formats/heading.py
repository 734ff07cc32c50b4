"""What the text around a typed grid says: its kind, its size and its title."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from noguess.engine.kind import Kind, Size
from noguess.engine.model.errors import refused
from noguess.engine.model.validation import shown
from noguess.formats.notation.sheet import QUOTES, SEPARATORS
from noguess.formats.registry import all_spellings, another_type, grid_kind_called, kind_called, name_pattern
from noguess.formats.variants import SIZE

_SIZE_LINE = re.compile(r"(?:n ?= ?)?([0-9]{1,2})(?: ?[x×, ] ?([0-9]{1,2}))?")
_QUOTED_FIELD = re.compile(r'(?:[ ;,\t]|""(?!"))*+"((?:[^"]|"")*+)"(?:[ ;,\t]|"")*+')
_TITLE_COMMENT = re.compile(r'# title: (".*")')
_LONGEST_KIND_LINE = 100
_LETTERS = re.compile(r"[^\W\d]{2}")


@dataclass
class Heading:
    kind: Kind | None = None
    size: Size | None = None
    titles: list[str] = field(default_factory=list)
    #: From a comment that `title_comment` wrote.
    exact_title: str = ""

    @property
    def title(self) -> str:
        return self.exact_title or " ".join(self.titles)

    def add(self, text: str) -> None:
        text = unpadded(text)
        if quoted := _TITLE_COMMENT.fullmatch(text):
            with suppress(ValueError):
                self.exact_title = json.loads(quoted[1])
        # Excel's note of its separator is no title.
        if not any(map(str.isalnum, text)) or text.startswith(("#", "sep=")):
            return
        if not (kind := _kind_of(text)):
            self.titles.append(text)
            return
        size = size_in(text) or self.size
        if (self.kind and self.kind is not kind) or self.size not in {None, size}:
            raise refused("{text} doesn't match the kind line above it", text=shown(text))
        self.kind, self.size = kind, size

    def settle_size(self, size: Size) -> None:
        """Check the grid against the kind line, and against any line of the title that is only a size."""
        said = self.size
        for text in list(self.titles):
            if found := _SIZE_LINE.fullmatch(text.lower()):
                first, second = int(found[1]), int(found[2] or found[1])
                if size in {(first, second), (second, first)}:
                    self.titles.remove(text)
                elif found[2]:
                    said = (first, second)
        if said and said != size:
            stated, actual = (f"{rows}x{cols}" for rows, cols in (said, size))
            raise refused(
                "the size above the grid, {stated}, doesn't match the grid's, {actual}", stated=stated, actual=actual
            )

    def mentioned_kinds(self) -> list[Kind]:
        """The kinds that the title names. If it names a puzzle that only looks like ours, that is refused."""
        title = self.title.lower()
        for name in (name for _, each in all_spellings() for name in each.typed.look_alikes):
            if re.search(rf"\b{name}\b", title) and not grid_kind_called(name):
                raise another_type(name)
        return [kind for kind in kinds_in(title) if not kind.limits.constraints]


def kinds_in(text: str) -> list[Kind]:
    return [kind for kind, _ in all_spellings() if re.search(rf"\b{name_pattern(kind)}\b", text.lower())]


def title_comment(title: str) -> str:
    """A line that holds any title, where the title itself would be read as something else."""
    return f"# title: {json.dumps(title, ensure_ascii=not title.isprintable())}"


def is_title_comment(text: str) -> bool:
    return bool(_TITLE_COMMENT.fullmatch(text))


def is_kind_line(text: str) -> bool:
    return _kind_of(unpadded(text)) is not None


def is_size_line(text: str) -> bool:
    return bool(_SIZE_LINE.fullmatch(unpadded(text).lower()))


def unpadded(text: str) -> str:
    """A line without the quotes and the empty fields that a spreadsheet puts around it."""
    if quoted := _QUOTED_FIELD.fullmatch(text):
        return quoted[1].replace('""', '"').strip()
    return text.strip(f" {SEPARATORS}") if text.strip(f' "{SEPARATORS}') else ""


def kind_named_by(text: str) -> Kind | None:
    """Unlike `is_kind_line`, it knows the kinds with constraints."""
    kind = _kind_of(text := unpadded(text), kind_called)
    # Another package's kind may have the same title as one of ours.
    return kind and (_kind_of(text) or kind)


def size_in(text: str) -> Size | None:
    """Of a kind line, or a line that is only a size."""
    text = unpadded(text).lower()
    found = _SIZE_LINE.fullmatch(text) or SIZE.search(text)
    return (int(found[1]), int(found[2] or found[1])) if found else None


def _kind_of(text: str, called: Callable[[str], Kind | None] = grid_kind_called) -> Kind | None:
    if len(text) > _LONGEST_KIND_LINE or not _LETTERS.search(text):
        return None
    return called(SIZE.sub("", text.lower(), count=1).strip(f" :()*-–{SEPARATORS}{QUOTES}"))
