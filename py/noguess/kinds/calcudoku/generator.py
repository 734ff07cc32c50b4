"""Makes Calcudoku: cages on a random Latin square, cut again and again until their targets give it away."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from noguess.engine.kind import Draft, Request
from noguess.engine.make.cages import CageStyle
from noguess.engine.make.caging import caged
from noguess.engine.model.geometry import Cell
from noguess.kinds.calcudoku.ladder import LADDER
from noguess.kinds.calcudoku.puzzle import Calcudoku, blank
from noguess.kinds.sudoku.generator import random_grid
from noguess.rules.constraints.constraint import Constraint

#: A larger product is hard to factor in the head, and to fit in the corner of a cell.
HIGHEST_PRODUCT = 999


class Label(NamedTuple):
    target: int
    op: str | None = None


def _labels(values: Sequence[int]) -> dict[Label, int]:
    """Only two cells take − or ÷. Few pairs divide, so those that do mostly get ÷."""
    if len(values) == 1:
        return {Label(values[0]): 1}
    if len(values) > 2:
        product = {Label(prod(values), "*"): 1} if prod(values) <= HIGHEST_PRODUCT else {}
        return {Label(sum(values), "+"): 1} | product
    low, high = values
    if low == high:
        return {}
    quotient = {} if high % low else {Label(high // low, "/"): 8}
    return {Label(high + low, "+"): 3, Label(high - low, "-"): 4, Label(high * low, "*"): 2} | quotient


def _cage(base: Calcudoku, cells: Sequence[Cell], label: Label) -> Constraint:
    return Constraint.of("calc", cells, base.layout, target=label.target, op=label.op)


def _has_every_operation(labels: Sequence[Label]) -> bool:
    return {label.op for label in labels} >= {*"+-*/"}


CAGES = CageStyle(
    labels=_labels,
    rule=_cage,
    sizes=((2, 13, 5, 1), (2, 13, 5, 1), (1, 12, 6, 2), (1, 12, 6, 2), (1, 12, 6, 2)),
    shares=(61, 55, 52, 50, 50),
    most_false=35,
    allows=_has_every_operation,
)


def draft(request: Request) -> Draft | None:
    base = blank(request.size[0])
    solution = random_grid(base.space, request)
    return caged(CAGES, LADDER, base, solution, request) if solution else None
