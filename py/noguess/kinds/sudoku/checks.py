"""The rules once more, for `obeys` and the exact solver. They check the ladder, so they share no code with it."""

from noguess.engine.exact.propagators import each_line_once, each_region_once
from noguess.engine.exact.rules import FullGrid, is_latin, regions_count_up
from noguess.engine.model.propagator import Propagator


def obeys(regions: FullGrid, grid: FullGrid) -> bool:
    return is_latin(grid) and regions_count_up(regions, grid)


def propagators(regions: FullGrid) -> list[Propagator]:
    return [*each_line_once(len(regions)), *each_region_once(regions)]
