"""One constraint on one board."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from noguess.engine.model.geometry import Cell, Citation, Json, Spot
from noguess.shapes.constraints import spelled
from noguess.shapes.looks import LOOKS, Look
from noguess.shapes.places import in_normal_order
from noguess.text.message import Text


class Layout(NamedTuple):
    """The square that a constraint lies on. Its rows, its columns and any regions hold each value once."""

    side: int
    #: Each cell's region, in reading order. It is empty where there are none.
    regions: tuple[int, ...] = ()


class ConstraintCitation(Citation):
    """`which` is the constraint."""

    __slots__ = ()

    @property
    def noun(self) -> Text:
        return LOOKS[self.which.type].noun

    def to_json(self) -> Json:
        return {self.name: self.which.to_json()}


def _frozen(data: Json) -> tuple[tuple[str, Any], ...]:
    return tuple(
        [(key, tuple(x) if isinstance(x, list) else x) for key, x in data.items() if key not in ("type", "cells")]
    )


class Constraint(NamedTuple):
    type: str
    cells: tuple[Cell, ...]
    #: Its other values by name, with lists as tuples.
    keys: tuple[tuple[str, Any], ...]
    layout: Layout

    @classmethod
    def of(cls, name: str, cells: Sequence[Cell], layout: Layout, **keys: object) -> "Constraint":
        look = LOOKS[name]
        return cls(name, tuple(in_normal_order(look, cells)), _frozen(spelled(look, (), keys)), layout)

    @classmethod
    def from_json(cls, data: Json, layout: Layout) -> "Constraint":
        """`data` is in its normal form."""
        return cls(data["type"], tuple(r * layout.side + c for r, c in data.get("cells", ())), _frozen(data), layout)

    def to_json(self) -> Json:
        return spelled(self.look, self.spots, dict(self.keys))

    def get(self, key: str) -> Any:
        """The value of a key, such as "sum". None for an optional key that it lacks."""
        for name, value in self.keys:
            if name == key:
                return value
        return None

    @property
    def look(self) -> Look:
        return LOOKS[self.type]

    @property
    def spots(self) -> list[Spot]:
        return [divmod(cell, self.layout.side) for cell in self.cells]

    @property
    def citation(self) -> Citation:
        return ConstraintCitation("constraint", self)

    def verdict(self, values: Sequence[int], cols: int) -> bool | None:
        """Judged alone. For a type that `reads` others, call `verdicts.verdict` with the whole board."""
        from noguess.rules.constraints.verdicts import verdict

        return verdict(self, [self], values)
