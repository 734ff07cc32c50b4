"""The exact solver, against a naive one and against SAT."""

from itertools import islice
from random import Random

import pytest

import noguess
from bench import sat
from noguess.engine.exact import search
from noguess.engine.make.thinning import reduce_while_unique
from noguess.engine.model.puzzle import flat
from tests.engine import naive
from tests.engine.boards import SMALL, each_kind, loosened, made

MANY = 25


def random_puzzle(kind, random):
    """A tiny board with a few random clues. About as many have no solution as have some."""
    rows, cols = (random.randint(1, 4), random.randint(2, 4)) if kind == "ripple" else (random.randint(3, 4),) * 2
    data, cells = {"kind": kind, "rows": rows, "cols": cols}, [(r, c) for r in range(rows) for c in range(cols)]
    edges = [(a, b) for a in cells for b in cells if (b[0] - a[0], b[1] - a[1]) in ((0, 1), (1, 0))]
    if kind == "ripple":
        region = {cell: i for i, cell in enumerate(cells)}
        for a, b in random.sample(edges, len(edges) * 4 // 5):
            if sum(label in (region[a], region[b]) for label in region.values()) <= 4:
                region |= {cell: region[a] for cell in cells if region[cell] == region[b]}
        data["regions"] = [[region[r, c] for c in range(cols)] for r in range(rows)]
    elif kind == "futoshiki":
        data["less"] = [random.sample(edge, 2) for edge in random.sample(edges, random.randint(0, 6))]
    else:
        data |= {side: [random.randint(1, rows) * (random.random() < 0.2) for _ in range(rows)] for side in sat.SIDES}
    highest = iter(noguess.parse(data).geometry.highest)
    givens = [[random.randint(1, next(highest)) * (random.random() < 0.12) for _ in range(cols)] for _ in range(rows)]
    return noguess.parse(data | {"givens": givens})


def flattened(grids):
    return sorted(tuple(flat(grid)) for grid in grids)


@each_kind
def test_three_solvers_find_the_same_solutions(kind):
    random, counts = Random(kind), set()
    for _ in range(150):
        puzzle = random_puzzle(kind, random)
        expected = flattened(islice(naive.solutions(puzzle.to_json()), MANY))
        for found in (sorted(search.solutions(puzzle, MANY)), flattened(sat.solutions(puzzle.to_json(), MANY))):
            assert found == expected or len(found) == len(expected) == MANY, puzzle.to_json()
        assert noguess.is_unique(puzzle) == (len(expected) == 1)
        counts.add(min(len(expected), 2))
    assert counts == {0, 1, 2}


@each_kind
@pytest.mark.parametrize("failures", [1, search.FAILURES_BEFORE_RESTART])
def test_restarts_lose_no_solution_and_count_none_twice(kind, failures, monkeypatch):
    puzzles = [loosened(made((kind, "7", "hard")), 1, seed) for seed in range(4)]
    monkeypatch.setattr(search, "FAILURES_BEFORE_RESTART", failures)
    for puzzle in puzzles:
        expected, found = flattened(sat.solutions(puzzle.to_json(), 60)), sorted(search.solutions(puzzle, 60))
        assert found == expected or len(found) == len(expected) == 60


@pytest.mark.parametrize(("size", "squares"), [(3, 12), (4, 576)])
@pytest.mark.parametrize("kind", ["futoshiki", "skyscrapers"])
def test_a_blank_board_has_every_latin_square(kind, size, squares):
    assert noguess.count_solutions(noguess.parse({"kind": kind, "rows": size, "cols": size}), 1000) == squares


@each_kind
def test_reducing_leaves_a_unique_puzzle_with_no_clue_to_spare(kind):
    puzzle = reduce_while_unique(made((kind, SMALL[kind], "easy")))
    assert len(sat.solutions(puzzle.to_json())) == 1
    for clue in puzzle.clues():
        assert len(sat.solutions(puzzle.with_clues(set(puzzle.clues()) - {clue}).to_json())) == 2
