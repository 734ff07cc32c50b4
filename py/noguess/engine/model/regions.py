"""The base of the kinds whose boards are laid out by their regions alone."""

from abc import ABC
from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, Protocol

from noguess.engine.model.candidates import Space
from noguess.engine.model.geometry import Geometry, Json, as_lists
from noguess.engine.model.puzzle import Grid, Puzzle


class GeometryOf(Hashable, Protocol):
    def __call__(self, regions: Grid) -> Geometry: ...


@lru_cache(maxsize=4)
def _geometry(geometry_of: GeometryOf, regions: Grid) -> Geometry:
    return geometry_of(regions)


@lru_cache(maxsize=2)
def _space(geometry_of: GeometryOf, regions: Grid) -> Space:
    return Space(_geometry(geometry_of, regions))


@dataclass(frozen=True, kw_only=True, repr=False)
class RegionPuzzle(Puzzle, ABC):
    geometry_of: ClassVar[GeometryOf]

    #: Numbered from 0 in reading order.
    regions: Grid

    @property
    def geometry(self) -> Geometry:
        return _geometry(type(self).geometry_of, self.regions)

    @property
    def space(self) -> Space:
        return _space(type(self).geometry_of, self.regions)

    def features(self) -> Json:
        return {"regions": as_lists(self.regions)}
