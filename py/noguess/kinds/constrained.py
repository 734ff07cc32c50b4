"""The base of the kinds whose boards hold constraints."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from noguess.engine.model.errors import refused
from noguess.engine.model.geometry import Cell, Citation, Geometry, Json
from noguess.engine.model.puzzle import Puzzle, Values, flat
from noguess.kinds.sudoku.puzzle import Sudoku
from noguess.rules.constraints.constraint import Constraint, Layout
from noguess.rules.constraints.sight import widened
from noguess.rules.constraints.verdicts import offenders, verdict
from noguess.shapes.constraints import CONSTRAINTS, in_order


@dataclass(frozen=True, kw_only=True, repr=False)
class Constrained(Puzzle, ABC):
    """A kind lists it before the class that has its houses."""

    @property
    @abstractmethod
    def layout(self) -> Layout: ...

    @cached_property
    def geometry(self) -> Geometry:
        return widened(super().geometry, self.rules)  # type: ignore[safe-super]

    def features(self) -> Json:
        return {"constraints": in_order(rule.to_json() for rule in self.rules)}

    def verdicts(self, values: Values) -> list[tuple[Citation, bool | None]]:
        return [(rule.citation, verdict(rule, self.rules, values)) for rule in self.rules]

    def offenders(self, values: Values) -> set[Cell]:
        return offenders(self.rules, values)

    def with_constraints(self, data: Json, types: Sequence[str]) -> Self:
        """With those in a user's JSON, which must be of these types."""
        listed = CONSTRAINTS.read(data, (self.rows, self.cols))["constraints"]
        if other := next((each["type"] for each in listed if each["type"] not in types), None):
            named: Json = {"kind": self.kind, "types": [f'"{name}"' for name in types], "other": other}
            raise refused(
                'the kind "{kind}" has only the type {types:or}, not "{other}": a Sudoku with any mix is a "variant"',
                **named,
            )
        layout = self.layout
        return self.with_clues(Constraint.from_json(each, layout) for each in listed)


@dataclass(frozen=True, kw_only=True, repr=False)
class ConstrainedSudoku(Constrained, Sudoku):
    @cached_property
    def layout(self) -> Layout:
        return Layout(self.rows, tuple(flat(self.regions)))

    def features(self) -> Json:
        return Sudoku.features(self) | super().features()
