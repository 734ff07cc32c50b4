"""Rules that several kinds share, checked on a full grid as the rule sheet states them."""

from collections.abc import Iterable, Sequence

from noguess.engine.exact.propagators import cells_by_region

FullGrid = Sequence[Sequence[int]]


def counts_up(values: Iterable[int]) -> bool:
    """Whether the values are 1 to their number, once each."""
    rising = sorted(values)
    return rising == list(range(1, len(rising) + 1))


def is_latin(grid: FullGrid) -> bool:
    return all(counts_up(line) for line in (*grid, *zip(*grid, strict=True)))


def regions_count_up(regions: FullGrid, grid: FullGrid) -> bool:
    values = [value for row in grid for value in row]
    return all(counts_up(values[cell] for cell in cells) for cells in cells_by_region(regions))
