"""Suguru: a region of s cells holds 1 to s, and equal values never touch, even at a corner."""

from collections.abc import Iterator
from random import Random

from noguess import kit

#: The sizes that a region aims for. The 1s can't touch, so regions must average four cells or more.
SIZES = (3, 4, 5, 5, 5, 5, 6, 6)
TRIES_A_REGION = 12


def rules(board: kit.Board) -> Iterator[kit.Different]:
    for region in board.groups("regions"):
        yield kit.Different(region)
    # Two cells touch exactly when some 2×2 block holds both. A board one cell wide has half blocks.
    for top in range(max(board.rows - 1, 1)):
        for left in range(max(board.cols - 1, 1)):
            block = [(r, c) for r in (top, top + 1) for c in (left, left + 1) if r < board.rows and c < board.cols]
            yield kit.Different(block, "2×2 block")


def draw(rows: int, cols: int, random: Random) -> dict[str, list[list[int]]] | None:
    """Lay regions together with their values, and take one up again where the next won't fit."""
    cells = [(r, c) for r in range(rows) for c in range(cols)]
    values: dict[kit.Cell, int] = {}
    labels: dict[kit.Cell, int] = {}
    for label in range(50 * len(cells)):
        free = [cell for cell in cells if cell not in values]
        if not free:
            return {"regions": grid(labels, rows, cols), "givens": grid(values, rows, cols)}
        tries = (numbered(grown(free, random), values, random) for _ in range(TRIES_A_REGION))
        if region := next(filter(None, tries), None):
            values |= region
            labels |= dict.fromkeys(region, label)
        elif laid := [labels[cell] for cell in touching(free[0]) if cell in values]:
            unlucky = random.choice(laid)
            values = {cell: value for cell, value in values.items() if labels[cell] != unlucky}
    return None


def grown(free: list[kit.Cell], random: Random) -> list[kit.Cell]:
    """A connected shape that starts at the first free cell."""
    shape = free[:1]
    for _ in range(random.choice(SIZES) - 1):
        beside = [x for r, c in shape for x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if x not in shape]
        if options := [cell for cell in beside if cell in free]:
            shape.append(random.choice(options))
    return shape


def numbered(shape: list[kit.Cell], values: dict[kit.Cell, int], random: Random) -> dict[kit.Cell, int] | None:
    """1 to the shape's size, each in a cell that touches no equal value, if that works out."""
    region: dict[kit.Cell, int] = {}
    for value in range(1, len(shape) + 1):
        homes = [cell for cell in shape if cell not in region and value not in map(values.get, touching(cell))]
        if not homes:
            return None
        region[random.choice(homes)] = value
    return region


def touching(cell: kit.Cell) -> list[kit.Cell]:
    return [(cell[0] + down, cell[1] + across) for down in (-1, 0, 1) for across in (-1, 0, 1)]


def grid(held: dict[kit.Cell, int], rows: int, cols: int) -> list[list[int]]:
    return [[held[r, c] for c in range(cols)] for r in range(rows)]


SUGURU = kit.declare(
    "suguru",
    title="Suguru",
    text="Fill each region with the numbers from 1 to its size. Equal numbers never touch, not even at a corner.",
    parts=["regions"],
    values="region",
    rules=rules,
    draw=draw,
    offers={7: "easy medium hard expert extreme", 5: "easy medium", 10: "easy medium hard expert"},
)
