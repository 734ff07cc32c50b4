"""A solver too simple to be wrong: fill the cells in reading order, and go back when a rule breaks."""

from itertools import product


def solutions(puzzle):
    rows, cols = puzzle["rows"], puzzle["cols"]
    cells = list(product(range(rows), range(cols)))

    def fill(grid):
        if len(grid) == len(cells):
            yield [[grid[r, c] for c in range(cols)] for r in range(rows)]
            return
        r, c = cell = cells[len(grid)]
        if "blocked" in puzzle and puzzle["blocked"][r][c]:
            yield from fill(grid | {cell: 0})
            return
        for value in range(1, _highest(puzzle, r, c) + 1):
            if puzzle["givens"][r][c] in (0, value) and not _repeats(puzzle, grid, r, c, value):
                fuller = grid | {cell: value}
                if _signs_hold(puzzle, fuller) and _clues_hold(puzzle, fuller, r, c) and _sums_hold(puzzle, fuller):
                    yield from fill(fuller)

    return fill({})


def _highest(puzzle, r, c):
    if puzzle["kind"] == "ripple":
        return sum(row.count(puzzle["regions"][r][c]) for row in puzzle["regions"])
    return 9 if puzzle["kind"] == "kakuro" else puzzle["rows"]


def _runs(puzzle, grid):
    """The sum and the digits so far of each run, and whether those are all of them."""
    for (r, c), (key, down, across) in product(grid, (("across", 0, 1), ("down", 1, 0))):
        y, x, digits = r + down, c + across, []
        while not grid[r, c] and grid.get((y, x)):
            digits.append(grid[y, x])
            y, x = y + down, x + across
        if digits:
            yield puzzle[key][r][c], digits, y == puzzle["rows"] or x == puzzle["cols"] or puzzle["blocked"][y][x]


def _sums_hold(puzzle, grid):
    return puzzle["kind"] != "kakuro" or all(
        len(set(digits)) == len(digits) and (not whole or total in (0, sum(digits)))
        for total, digits, whole in _runs(puzzle, grid)
    )


def _repeats(puzzle, grid, r, c, value):
    if puzzle["kind"] == "kakuro":
        return False  # `_sums_hold` sees to that
    twins = [cell for cell, other in grid.items() if other == value]
    regions = puzzle.get("regions")
    if regions and any(regions[y][x] == regions[r][c] for y, x in twins):
        return True
    reach = value if puzzle["kind"] == "ripple" else puzzle["rows"]
    return any((y == r and c - x <= reach) or (x == c and r - y <= reach) for y, x in twins)


def _signs_hold(puzzle, grid):
    signs = [(tuple(smaller), tuple(larger)) for smaller, larger in puzzle.get("less", ())]
    return all(grid[smaller] < grid[larger] for smaller, larger in signs if smaller in grid and larger in grid)


def _clues_hold(puzzle, grid, r, c):
    """Only those of the lines that this cell completes."""
    if puzzle["kind"] != "skyscrapers":
        return True
    n, views = puzzle["rows"], []
    if c == n - 1:
        row = [grid[r, x] for x in range(n)]
        views += [(puzzle["left"][r], row), (puzzle["right"][r], row[::-1])]
    if r == n - 1:
        column = [grid[y, c] for y in range(n)]
        views += [(puzzle["top"][c], column), (puzzle["bottom"][c], column[::-1])]
    return all(clue in (0, sum(line[i] == max(line[: i + 1]) for i in range(n))) for clue, line in views)
