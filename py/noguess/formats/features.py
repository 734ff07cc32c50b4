"""A puzzle's features as flat lists of numbers, which is how most formats spell them, and back."""

from collections.abc import Sequence

from noguess.engine.model.geometry import Spot
from noguess.engine.model.puzzle import Grid, Json, flat, folded

SIDES = ("top", "bottom", "left", "right")


def edges(rows: int, cols: int) -> list[tuple[Spot, Spot]]:
    """Every pair of neighbouring cells: those side by side in reading order, then those one above the other."""
    across = [((r, c), (r, c + 1)) for r in range(rows) for c in range(cols - 1)]
    down = [((r, c), (r + 1, c)) for r in range(rows - 1) for c in range(cols)]
    return across + down


def walls_of(regions: Sequence[Sequence[object]]) -> list[int]:
    """For each edge, 1 if it parts two regions."""
    return [int(regions[r][c] != regions[s][d]) for (r, c), (s, d) in edges(len(regions), len(regions[0]))]


def regions_within(walls: Sequence[int], rows: int, cols: int) -> Grid:
    """What the walls enclose, numbered in reading order."""
    joined: dict[Spot, list[Spot]] = {(r, c): [] for r in range(rows) for c in range(cols)}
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


def clues_of(data: Json) -> list[int]:
    """The edge clues: top, bottom, left, right."""
    return flat(data[side] for side in SIDES)


def sides_of(clues: Sequence[int], rows: int, cols: int) -> Json:
    return dict(zip(SIDES, folded(clues[: 2 * cols], cols) + folded(clues[2 * cols :], rows), strict=True))


def unframe(grid: Sequence[Sequence[int]]) -> Json:
    """The size, givens and clues of a grid whose outermost cells are its clues."""
    top, *middle, bottom = grid
    return {
        "rows": len(middle),
        "cols": len(top) - 2,
        "givens": [list(row[1:-1]) for row in middle],
        "top": list(top[1:-1]),
        "bottom": list(bottom[1:-1]),
        "left": [row[0] for row in middle],
        "right": [row[-1] for row in middle],
    }


def less_than(data: Json) -> set[tuple[Spot, Spot]]:
    """The signs, each as its smaller cell and its larger one."""
    return {((r, c), (s, d)) for (r, c), (s, d) in data.get("less", [])}


def signs_of(data: Json) -> list[int]:
    """For each edge, 1 if its first cell is the smaller, 2 if its second is, 3 if signs say both."""
    less = less_than(data)
    return [((a, b) in less) + 2 * ((b, a) in less) for a, b in edges(data["rows"], data["cols"])]


def pairs_of(signs: Sequence[int], rows: int, cols: int) -> list[list[list[int]]]:
    """The `less` pairs, sorted."""
    signed = list(zip(edges(rows, cols), signs, strict=True))
    pairs = [(a, b) for (a, b), sign in signed if sign & 1] + [(b, a) for (a, b), sign in signed if sign & 2]
    return [[list(a), list(b)] for a, b in sorted(pairs)]


def run_of_blanks(count: int, first: str) -> str:
    """Blanks as letters: `first` stands for one, each later letter for one more, and z repeats for a longer run."""
    full, rest = divmod(count - 1, ord("z") - ord(first) + 1)
    return "z" * full + chr(ord(first) + rest)


def blanks_in(letter: str, first: str) -> list[int]:
    return [0] * (ord(letter) - ord(first) + 1)
