"""Makes Killers: cages on a random Sudoku grid, cut again and again until their sums give it away."""

from collections.abc import Sequence

from noguess.engine.kind import Draft, Request
from noguess.engine.make.cages import CageStyle
from noguess.engine.make.caging import caged
from noguess.engine.model.geometry import Cell
from noguess.kinds.killer.ladder import LADDER
from noguess.kinds.killer.puzzle import Killer, blank
from noguess.kinds.sudoku.generator import random_grid
from noguess.rules.constraints.constraint import Constraint
from noguess.shapes.regions import boxes


def _sums(values: Sequence[int]) -> dict[int, int]:
    return {sum(values): 1} if len(set(values)) == len(values) else {}


def _cage(base: Killer, cells: Sequence[Cell], total: int) -> Constraint:
    return Constraint.of("cage", cells, base.layout, sum=total)


CAGES = CageStyle(
    labels=_sums,
    rule=_cage,
    sizes=((0, 18, 4, 1), (0, 14, 5, 1), (0, 8, 7, 4, 1), (0, 6, 7, 5, 2), (0, 5, 6, 6, 3)),
    shares=(55, 50, 42, 39, 37),
    most_false=50,
)


def draft(request: Request) -> Draft | None:
    base = blank(boxes(request.size[0]))
    solution = random_grid(base.space, request)
    return caged(CAGES, LADDER, base, solution, request) if solution else None
