"""The experiments by name, in the order in which they are reported."""

from collections.abc import Callable, Iterable

from noguess.stats import climbs, cuts, efforts, skeletons, squares
from noguess.stats.study import Study
from noguess.stats.table import Table

EXPERIMENTS: dict[str, Callable[[Study], Iterable[Table]]] = {
    "partitions": skeletons.partitions,
    "lines": skeletons.lines,
    "unique": squares.unique,
    "floor": squares.floor,
    "yield": squares.yields,
    "scans": squares.scans,
    "climb": climbs.climb,
    "effort": efforts.effort,
    "refit": cuts.refit,
    "regrade": cuts.regrade,
}
