"""The start of a book's chapter: a kind's rules, and the first moves of a small board."""

from dataclasses import replace

from noguess.drawing.picture import picture
from noguess.drawing.steps import position_before
from noguess.engine.exact.search import solutions
from noguess.engine.explain.hints import grade
from noguess.engine.model.ticks import no_limit
from noguess.kinds import KINDS
from noguess.printing.problems import Problem
from noguess.printing.typesetter import LABEL_SIZE, SPACING, Typesetter, Words

BODY_SIZE = 9.5
_MOVES = 2


def write_rules(setter: Typesetter, kind: str, heading: str) -> None:
    setter.write(Words(heading, LABEL_SIZE, bold=True), Words(KINDS[kind].rules, BODY_SIZE))
    setter.top += SPACING / 2


def write_example(setter: Typesetter, example: Problem) -> None:
    """Its first moves and its answer, sized to share the rest of the page where that leaves them readable."""
    puzzle = example.puzzle
    room, least = setter.bottom - setter.top, 0.33 * setter.width
    # One move fewer is better than the answer alone on the next page.
    moves = _MOVES - 1 if room // (least + SPACING / 2) == _MOVES else _MOVES
    steps = grade(KINDS[puzzle.kind].ladder, puzzle, solutions(puzzle, 1), no_limit).steps[:moves]
    side = min(max(room / (len(steps) + 1) - SPACING / 2, least), 0.45 * setter.width)
    for i, step in enumerate(steps):
        drawn = picture(position_before(puzzle, steps, i), replace(step, text="").to_json() | {"orders": {}})
        heading = Words("Then" if i else "A worked example", LABEL_SIZE, bold=True)
        setter.write_beside(drawn, side, heading, Words(step.text, BODY_SIZE))
        setter.top += SPACING / 3
    ending = Words("Each puzzle has just one answer, and reasoning alone finds it.", BODY_SIZE)
    setter.write_beside(picture(example.solved), side, Words("And so on, to the end", LABEL_SIZE, bold=True), ending)
