"""Text that stood beside a puzzle. If the puzzle has several solutions, it may be a rule, so answers quote it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from noguess.engine.model.errors import PuzzleError, followed_by
from noguess.engine.model.geometry import Json
from noguess.engine.model.puzzle import Puzzle
from noguess.engine.model.validation import abridged
from noguess.formats.heading import is_kind_line, is_size_line, is_title_comment, kind_named_by, unpadded
from noguess.formats.notation.checks import is_unsound, quick_count
from noguess.formats.notation.lines import Line, on_line
from noguess.formats.registry import another_type, name_pattern
from noguess.formats.variants import (
    TITLE,
    WAY_OUT,
    VariantError,
    check_no_variant,
    how_to_add_rules,
    is_variant,
    lacking,
    look_alike_in,
    telling_words,
    title_words,
    variant_error,
    variant_words,
)
from noguess.kinds import KINDS
from noguess.text.message import Text, say, sentences

_MOST_LINES = 200
_FEWEST_WORDS_IN_A_RULE = 5
_FEWEST_WORDS_IN_A_SENTENCE = 3


def check_lines(lines: Sequence[Line]) -> None:
    """For a grid that can't be read: refuses the first line that is a variant's title."""
    for line in (line for line in _meant(lines) if not is_kind_line(line.text)):
        with on_line(line.number):
            check_no_variant(line.text)


def with_aside(puzzle: Puzzle, lines: Sequence[Line]) -> Puzzle:
    """The puzzle with the text around it, unless that text tells of something which the puzzle lacks."""
    lines = _meant(lines)
    has_kind_line = any(is_kind_line(line.text) for line in lines)
    for line in lines:
        with on_line(line.number):
            _check_line(line.text, puzzle, has_kind_line=has_kind_line)
    kind = KINDS[puzzle.kind]
    lines = [line for line in lines if not is_kind_line(line.text) and kind_named_by(line.text) is not kind]
    texts = (line.text.lstrip("# ") for line in lines if not is_size_line(line.text))
    return replace(puzzle, aside=abridged(" / ".join(texts)))


def _check_line(text: str, puzzle: Puzzle, *, has_kind_line: bool) -> None:
    """Refuses a line that names a variant. One that only mentions it passes, if the puzzle has one solution."""
    kind = KINDS[puzzle.kind]
    if not is_kind_line(text) and is_variant(text, puzzle):
        raise variant_error(text, kind)
    if fault := lacking(text, puzzle):
        raise VariantError(followed_by(fault, WAY_OUT))
    name = None if has_kind_line else look_alike_in(text, kind)
    if name and (telling_words(title_words(text)) == telling_words(name) or is_unsound(puzzle)):
        raise VariantError(another_type(name).cause)


def _meant(lines: Sequence[Line]) -> list[Line]:
    """Without the lines that say nothing, a title that is marked as one, and Excel's note of its separator."""
    unpadded_lines = (Line(line.number, unpadded(line.plain().text)) for line in lines[:_MOST_LINES])
    return [
        line
        for line in unpadded_lines
        if any(map(str.isalpha, line.text)) and not is_title_comment(line.text) and not line.text.startswith("sep=")
    ]


def with_missed_rule(cause: Text, puzzle: Puzzle) -> Text:
    """The cause for refusing a puzzle that has several solutions, and then its aside if it has one."""
    return followed_by(cause, remark) if (remark := puzzle.missed_rule()) else cause


def quoting(puzzle: Puzzle, report: Json) -> Json:
    """A solve or a grade has no text of its own. If it finds several solutions, it gains one that quotes the aside."""
    return report | {"text": str(puzzle.missed_rule())} if puzzle.aside and report.get("solutions") == 2 else report


def check_no_rule_is_lost(puzzle: Puzzle) -> None:
    """Refuses a puzzle with several solutions if its aside reads as a rule. For callers with no answer to quote it."""
    if _reads_as_rule(puzzle) and quick_count(puzzle) == 2:
        remedy = how_to_add_rules(KINDS[puzzle.kind]) or say("If so, it is a variant that is not played here.")
        advice = sentences(puzzle.missed_rule(), remedy, WAY_OUT)
        raise PuzzleError(followed_by(say("the puzzle has more than one solution"), advice))


def _reads_as_rule(puzzle: Puzzle) -> bool:
    """Whether the text is more like a variant's name or a sentence than like a title."""
    kind = KINDS[puzzle.kind]
    if not puzzle.aside or puzzle.aside.startswith(TITLE):
        return False
    for text in map(title_words, puzzle.aside.split(" / ")):
        rest, names = re.subn(name_pattern(kind), " ", text)
        words = re.findall(r"[^\W\d]+", rest)
        # A script with no spaces has a word in every two characters or so.
        count = sum(len(word) // 2 if word > "\u2e80" else 1 for word in words)
        fewest = _FEWEST_WORDS_IN_A_SENTENCE if text.endswith((".", "。")) else _FEWEST_WORDS_IN_A_RULE
        if (names or count >= fewest or re.search(rf"\b{variant_words(kind)}\b", text)) and telling_words(rest):
            return True
    return False
