"""A renban line holds consecutive digits, in any order."""

from collections.abc import Sequence
from itertools import pairwise

from noguess.engine.model.geometry import Cell
from noguess.engine.model.rules import Aid
from noguess.engine.model.tiers import Tier
from noguess.rules.constraints.checks import Check, Differ, InOrder
from noguess.rules.constraints.constraint import Constraint
from noguess.rules.constraints.declaring import ConstraintType, declare
from noguess.rules.constraints.forms import DistinctSets
from noguess.rules.constraints.reasoning.claims import Case, Claim, Reasoning, Struck, techniques
from noguess.rules.constraints.reasoning.views import View
from noguess.rules.constraints.reasoning.wording import any_set
from noguess.shapes.looks import Look, Style
from noguess.text.message import Message, say, say_count, sentences


def _spanned(span: tuple[int, int, int], value: int) -> tuple[int, int, int] | None:
    """The least digit so far, the greatest, and the line's length."""
    low, high = min(span[0], value), max(span[1], value)
    return (low, high, span[2]) if high - low < span[2] else None


def _checks(line: Constraint) -> list[Check]:
    return [Differ(line.cells), InOrder(line.cells, (line.layout.side, 1, len(line.cells)), _spanned)]


def _consecutive(values: Sequence[int]) -> bool:
    return all(low + 1 == high for low, high in pairwise(values))


def _premise(line: View) -> Message:
    return say("{rule} holds a run of {count:words} digits, with no repeat.", rule=line.rule, count=len(line.cells))


def _near(line: View, cell: Cell) -> Claim:
    def because(_: Struck) -> Message:
        return sentences(_premise(line), line.holding(cell))

    kept = [x for x in line.digits if any(0 < abs(x - y) < len(line.cells) for y in line[cell])]
    return Claim({other: kept for other in line.cells if other != cell}, because)


def _runs(length: int, side: int) -> list[range]:
    return [range(least, least + length) for least in range(1, side - length + 2)]


def _fitting(line: View) -> Claim:
    def fits(run: range) -> bool:
        held = [[digit for digit in line[cell] if digit in run] for cell in line.cells]
        return all(held) and len({digit for digits in held for digit in digits}) == len(run)

    runs = [*filter(fits, _runs(len(line.cells), line.side))]

    def because(_: Struck) -> Message:
        if not runs:
            return sentences(_premise(line), say("No run has a digit for each cell and a cell for each digit."))
        left = say_count(
            len(runs),
            "Only {runs} has a digit for each cell and a cell for each digit.",
            "Only these have a digit for each cell and a cell for each digit: {runs}.",
            runs=any_set(runs),
        )
        return sentences(_premise(line), left)

    return Claim(dict.fromkeys(line.cells, frozenset().union(*runs)), because)


def _aid(line: Constraint, values: Sequence[int]) -> Aid:
    held = [values[cell] for cell in line.cells if values[cell]]
    runs = [run for run in _runs(len(line.cells), line.layout.side) if all(digit in run for digit in held)]
    items = ["".join(map(str, run)) for run in runs]
    return Aid("list", line.cells, {"label": str(line.look.title), "items": items or [str(say("no run fits"))]})


_REACH = Reasoning(
    "renban-reach",
    say("Renban's reach"),
    say(
        "The digits of a renban line are a run with no repeat. On a line of four cells, each differs from every other "
        "by 1, 2 or 3."
    ),
    lambda line: [Case(_near, [cell], (cell,)) for cell in line.cells],
)
_RUNS = Reasoning(
    "renban-runs",
    say("Renban's runs"),
    say(
        "Go through the runs that a renban line could hold. A run is out if one of its digits has no place on the "
        "line, or one of the cells has none of its digits."
    ),
    lambda line: [Case(_fitting, line.cells)],
    Tier.MEDIUM,
)


declare(
    ConstraintType(
        look=Look(
            name="renban",
            title=say("Renban line"),
            noun=say("renban line"),
            rule=say("A dotted renban line holds consecutive digits in any order, with no repeat."),
            place="line",
            style=Style("dotted", "purple"),
        ),
        checks=_checks,
        forms=lambda line: [DistinctSets(line.cells, _consecutive)],
        techniques=techniques(_REACH, _RUNS),
        aid=_aid,
    )
)
