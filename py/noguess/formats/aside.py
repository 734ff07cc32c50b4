"""Text that stood beside a puzzle. If the puzzle has several solutions, it may be a rule, so answers quote it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.puzzle import Json, Puzzle
from noguess.engine.model.validation import abridged
from noguess.formats.registry import name_pattern, spellings_of
from noguess.formats.typed.heading import is_kind_line, is_size_line, is_title_comment, unpadded
from noguess.formats.variants import VariantError, check_no_variant, plain_words, variant_words
from noguess.kinds import KINDS
from noguess.notation.checks import quick_count
from noguess.notation.lines import Line, on_line

_MOST_LINES = 200
_FEWEST_WORDS_IN_A_RULE = 5
#: Words of an ordinary title.
_ORDINARY = re.compile(
    r"a|an|the|of|for|by|my|our|s|no|nr|number|page|puzzles?|grid|draft|test|example|classic|standard|mini|level"
    r"|very|gentle|easy|medium|moderate|hard|difficult|expert|extreme|daily|week(ly|end)?|\w*day"
    r"|january|february|march|april|may|june|july|august|september|october|november|december|st|nd|rd|th"
)


def check_lines(lines: Sequence[Line]) -> None:
    """Refuses the first line that names a variant."""
    for line in (line for line in _meant(lines) if not is_kind_line(line.text)):
        with on_line(line.number):
            check_no_variant(line.text)


def with_aside(puzzle: Puzzle, lines: Sequence[Line]) -> Puzzle:
    """The puzzle with the text around it, unless that text tells of something which the puzzle lacks."""
    check_lines(lines)
    lines = _meant(lines)
    for line in lines:
        if fault := spellings_of(KINDS[puzzle.kind]).typed.lacks(plain_words(line.text), puzzle):
            raise VariantError(fault, line.number)
    texts = (line.text.lstrip("# ") for line in lines if not is_kind_line(line.text) and not is_size_line(line.text))
    return replace(puzzle, aside=abridged(" / ".join(texts)))


def _meant(lines: Sequence[Line]) -> list[Line]:
    """Without the lines that say nothing, a title that is marked as one, and Excel's note of its separator."""
    unpadded_lines = (Line(line.number, unpadded(line.plain().text)) for line in lines[:_MOST_LINES])
    return [
        line
        for line in unpadded_lines
        if any(map(str.isalpha, line.text)) and not is_title_comment(line.text) and not line.text.startswith("sep=")
    ]


def missed_rule(puzzle: Puzzle) -> str:
    """A sentence to follow the news that the puzzle has several solutions, if it has an aside."""
    return f"The text beside it may be a rule that was missed: “{puzzle.aside}”"


def quoting(puzzle: Puzzle, answer: Json) -> Json:
    """The answer, with that sentence in its text if it tells of several solutions."""
    if not puzzle.aside or (answer.get("solutions") != 2 and answer.get("status") != "ambiguous"):
        return answer
    return answer | {"text": f"{answer.get('text', '')} {missed_rule(puzzle)}".lstrip()}


def check_no_rule_is_lost(puzzle: Puzzle) -> None:
    """Refuses a puzzle with several solutions if its aside reads as a rule. For callers with no answer to quote it."""
    if _reads_as_rule(puzzle) and quick_count(puzzle) == 2:
        raise PuzzleError(
            f"the puzzle has more than one solution. {missed_rule(puzzle)} "
            "If so, it is a variant that is not played here; if not, remove that text"
        )


def _reads_as_rule(puzzle: Puzzle) -> bool:
    """Whether the text is more like a variant's name or a sentence than like a title."""
    kind = KINDS[puzzle.kind]
    for text in map(plain_words, (puzzle.aside or "").split(" / ")):
        rest, names = re.subn(name_pattern(kind), " ", text)
        words = re.findall(r"[^\W\d]+", rest)
        # A script with no spaces has a word in every two characters or so.
        count = sum(len(word) // 2 if word > "\u2e80" else 1 for word in words)
        is_telling = names or count >= _FEWEST_WORDS_IN_A_RULE or re.search(rf"\b{variant_words(kind)}\b", text)
        if is_telling and not all(map(_ORDINARY.fullmatch, words)):
            return True
    return False
