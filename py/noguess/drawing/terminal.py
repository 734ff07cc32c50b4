"""A board in plain characters, to be read rather than parsed."""

from collections.abc import Collection, Sequence

from noguess.engine.model.geometry import Spot
from noguess.engine.model.puzzle import Puzzle, folded
from noguess.formats.features import less_than


def to_text(puzzle: Puzzle, grid: Sequence[Sequence[int]] | None = None, marked: Collection[Spot] = ()) -> str:
    """The board with `grid` in its cells, or else its givens and entries. Marked cells are in brackets."""
    return "\n".join(line.rstrip() for line in _Drawing(puzzle, grid, marked).lines())


class _Drawing:
    def __init__(self, puzzle: Puzzle, grid: Sequence[Sequence[int]] | None, marked: Collection[Spot]) -> None:
        self._data, self._rows, self._cols = puzzle.to_json(), puzzle.rows, puzzle.cols
        self._grid, self._marked = grid or folded(puzzle.filled(), puzzle.cols), marked
        self._less = less_than(self._data)
        self._digits = len(str(max(puzzle.geometry.highest)))

    def lines(self) -> list[str]:
        # A board without clues has its rows and columns numbered, as the sentences count them.
        blank = [0] * self._rows
        left, right = self._data.get("left", range(1, self._rows + 1)), self._data.get("right", blank)
        lines = [self._outside(self._data.get("top", range(1, self._cols + 1)))]
        for r in range(self._rows):
            lines += [self._above(r), f"{left[r] or '':>2} {self._row(r)} {right[r] or ''}"]
        lines += [self._above(self._rows), self._outside(self._data.get("bottom", ()))]
        return [line for i, line in enumerate(lines) if line.strip() or 0 < i < len(lines) - 1]

    def _outside(self, values: Sequence[int]) -> str:
        return "   " + "".join(f"{value or '':>{self._digits + 2}} " for value in values)

    def _row(self, r: int) -> str:
        return "".join(self._between((r, c - 1), (r, c), "|<>") + self._cell(r, c) for c in range(self._cols)) + "|"

    def _cell(self, r: int, c: int) -> str:
        value = str(self._grid[r][c] or ".")
        return (f"[{value}]" if (r, c) in self._marked else f"{value} ").rjust(self._digits + 2)

    def _above(self, r: int) -> str:
        line = "   "
        for c in range(self._cols):
            mark = self._between((r - 1, c), (r, c), "-^v")
            line += self._corner(r, c) + (mark * (self._digits + 2) if mark == "-" else f"{mark:>{self._digits + 1}} ")
        return line + self._corner(r, self._cols)

    def _corner(self, r: int, c: int) -> str:
        """Where the cell's top left corner is."""
        across = self._is_wall((r - 1, c - 1), (r, c - 1)) or self._is_wall((r - 1, c), (r, c))
        down = self._is_wall((r - 1, c - 1), (r - 1, c)) or self._is_wall((r, c - 1), (r, c))
        return " -|+"[across + 2 * down]

    def _between(self, first: Spot, second: Spot, marks: str) -> str:
        wall, smaller_first, smaller_second = tuple(marks)
        if self._is_wall(first, second):
            return wall
        return (
            smaller_first if (first, second) in self._less else smaller_second if (second, first) in self._less else " "
        )

    def _is_wall(self, first: Spot, second: Spot) -> bool:
        return self._region(*first) != self._region(*second)

    def _region(self, r: int, c: int) -> int | None:
        if not (0 <= r < self._rows and 0 <= c < self._cols):
            return None
        return int(self._data["regions"][r][c]) if "regions" in self._data else 0
