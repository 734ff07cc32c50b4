"""Latin squares: the base of the kinds that are played on one, and random ones for their generators."""

from abc import ABC
from dataclasses import dataclass
from random import Random

from noguess.engine.model.candidates import Space, latin_space
from noguess.engine.model.geometry import Geometry, latin_square
from noguess.engine.model.matching import match
from noguess.engine.model.puzzle import Puzzle


@dataclass(frozen=True, kw_only=True, repr=False)
class LatinPuzzle(Puzzle, ABC):
    @property
    def geometry(self) -> Geometry:
        return latin_square(self.rows)

    @property
    def space(self) -> Space:
        return latin_space(self.rows)


def random_square(size: int, random: Random) -> list[int]:
    """In reading order. A Latin rectangle can always take another row, so this never backtracks."""
    unused = [random.sample(range(1, size + 1), size) for _ in range(size)]
    rows = []
    for _ in range(size):
        row = match(unused)
        assert row is not None
        rows.append(row)
        for column, value in zip(unused, row, strict=True):
            column.remove(value)
            random.shuffle(column)
    random.shuffle(rows)
    return [value for row in rows for value in row]
