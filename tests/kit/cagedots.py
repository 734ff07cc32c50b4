"""A kind of the tests' own, with clues that no shipped kind has: sums in the corners of cages, and dots on edges."""

from noguess import kit


def rules(board):
    for i in range(board.rows):
        yield kit.Different(board.row(i))
        yield kit.Different(board.column(i))
    for cage in board.groups("cages"):
        r, c = cage[0]
        if label := board["labels"][r][c]:
            yield kit.Rule(
                cage, f"cage that adds up to {label}", lambda *values, total=int(label): sum(values) == total
            )
    for one, other, _ in board["edges"]:
        yield kit.Rule([one, other], "white dot", lambda x, y: abs(x - y) == 1)


def draw(rows, cols, random):
    square, cages = kit.latin_square(rows, random), kit.partition(rows, cols, [2, 3, 3, 4], random)
    cells, labels = [(r, c) for r in range(rows) for c in range(cols)], [[""] * cols for _ in range(rows)]
    for number in range(1, max(map(max, cages)) + 1):
        cage = [(r, c) for r, c in cells if cages[r][c] == number]
        labels[cage[0][0]][cage[0][1]] = str(sum(square[r][c] for r, c in cage))
    edges = [
        [(r, c), (s, d), "white"]
        for r, c in cells
        for s, d in ((r + 1, c), (r, c + 1))
        if s < rows and d < cols and abs(square[r][c] - square[s][d]) == 1
    ]
    return {"givens": square, "cages": cages, "labels": labels, "edges": edges}


CAGEDOTS = kit.declare(
    "cagedots",
    title="Cages and Dots",
    text="Each row and column has every number once. A cage adds up to its label, and a dot joins numbers one apart.",
    parts=["cages", "labels", "edges"],
    keep=["labels"],
    rules=rules,
    draw=draw,
    offers={5: "easy medium", 4: "easy"},
)
