"""Regions: connected groups of cells that cover the board, parted by thick walls."""

from collections.abc import Sequence
from math import isqrt

from noguess.engine.kind import Size
from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.geometry import Json, Spot
from noguess.engine.model.puzzle import Grid, folded
from noguess.engine.model.validation import whole_number
from noguess.parts.grid import edges, read_grid, size_of, spot_name, spots
from noguess.parts.part import Part


class Regions(Part):
    name = "regions"
    keys = ("regions",)

    def read(self, data: Json, size: Size) -> Json:
        return {"regions": patches(read_grid(data, "regions", size, whole_number, 0), "region")}


REGIONS = Regions()


def boxes(side: int) -> list[list[int]]:
    """A square board's regions of `side` cells each: as square as can be, and wider than tall."""
    tall = max(height for height in range(1, isqrt(side) + 1) if side % height == 0)
    return [[r // tall * tall + c // (side // tall) for c in range(side)] for r in range(side)]


def patches(ids: Sequence[Sequence[int]], noun: str, loose: int | None = None) -> list[list[int]]:
    """The connected patches of equal ids, numbered in reading order. Only the id `loose` may make more than one."""
    numbers = regions_within(walls_of(ids), *size_of(ids))
    starts: dict[int, Spot] = {}
    for r, c in spots(*size_of(ids)):
        first = starts.setdefault(ids[r][c], (r, c))
        if ids[r][c] != loose and numbers[r][c] != numbers[first[0]][first[1]]:
            apart = spot_name((r, c))
            raise PuzzleError(f"the {noun} at {spot_name(first)} is not connected: {apart} is a separate patch")
    return [list(row) for row in numbers]


def walls_of(regions: Sequence[Sequence[object]]) -> list[int]:
    """For each edge, 1 if it parts two regions."""
    return [int(regions[r][c] != regions[s][d]) for (r, c), (s, d) in edges(*size_of(regions))]


def regions_within(walls: Sequence[int], rows: int, cols: int) -> Grid:
    """What the walls enclose, numbered in reading order."""
    joined: dict[Spot, list[Spot]] = {spot: [] for spot in spots(rows, cols)}
    for (a, b), wall in zip(edges(rows, cols), walls, strict=True):
        if not wall:
            joined[a].append(b)
            joined[b].append(a)
    region_of: dict[Spot, int] = {}
    for region, start in enumerate(cell for cell in joined if cell not in region_of):
        pending = [start]
        while pending:
            cell = pending.pop()
            region_of[cell] = region
            pending += [neighbour for neighbour in joined[cell] if neighbour not in region_of]
    return folded([region_of[cell] for cell in joined], cols)
