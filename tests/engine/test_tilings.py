"""Cutting a square into patches, and the trades that a unique board's cages must break."""

from itertools import combinations
from random import Random
from statistics import median

import pytest

from noguess.engine.kind import Request
from noguess.engine.make.cages import information, usual_information
from noguess.engine.make.cutting import Cutter
from noguess.engine.make.tilings import Tiler, cells_of
from noguess.engine.make.trades import small_trades
from noguess.engine.model.geometry import latin_square
from noguess.engine.model.puzzle import folded
from noguess.engine.model.ticks import no_limit
from noguess.engine.model.tiers import Tier
from noguess.kinds.calcudoku import generator as calcudoku
from noguess.kinds.sudoku.generator import random_grid
from noguess.kinds.sudoku.puzzle import blank
from noguess.shapes.regions import boxes


def is_connected(cells, side):
    reached = cells[:1]
    for cell in reached:
        near = (x for x in cells if abs(x // side - cell // side) + abs(x % side - cell % side) == 1)
        reached += [x for x in near if x not in reached]
    return len(reached) == len(cells)


@pytest.mark.parametrize("symmetric", [False, True])
@pytest.mark.parametrize("side", [4, 5, 6, 9])
def test_a_tiling_covers_the_square_with_connected_patches_that_fit(side, symmetric):
    tiler = Tiler(side, (0, 3, 2, 0, 1), lambda patch: patch & 3 != 3, Random(side), symmetric=symmetric)
    tilings = [[*map(cells_of, patches)] for _ in range(60) if (patches := tiler.tiling(tiler.whole))]
    assert len(tilings) >= 5
    for patches in tilings:
        assert sorted(cell for cells in patches for cell in cells) == [*range(side * side)]
        assert all(len(cells) in (2, 3, 5) and is_connected(cells, side) and cells[:2] != [0, 1] for cells in patches)
    turned = [[sorted(side * side - 1 - cell for cell in cells) for cells in patches] for patches in tilings]
    assert ([*map(sorted, turned)] == [*map(sorted, tilings)]) == symmetric


def test_a_box_can_forbid_a_trade_that_the_lines_allow():
    grid = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]
    rectangles = [
        {a: grid[b], b: grid[a], c: grid[d], d: grid[c]}
        for a, b, c, d in combinations(range(16), 4)
        if (a // 4, c // 4, a % 4, b % 4) == (b // 4, d // 4, c % 4, d % 4) and (grid[a], grid[b]) == (grid[d], grid[c])
    ]
    latin, sudoku = small_trades(latin_square(4), grid), small_trades(blank(boxes(4)).geometry, grid)
    assert sorted(latin, key=sorted) == rectangles
    assert {0: 2, 1: 1, 8: 1, 9: 2} in sudoku
    assert {0: 4, 3: 1, 12: 1, 15: 4} in latin
    assert {0: 4, 3: 1, 12: 1, 15: 4} not in sudoku


@pytest.mark.parametrize("tier", [Tier.MEDIUM, Tier.HARD])
def test_a_first_cut_breaks_every_small_trade_and_has_the_usual_information(tier):
    base, request, shares = calcudoku.blank(7), Request((7, 7), tier, Random(0), no_limit), []
    for solution in filter(None, (random_grid(base.space, request) for _ in range(20))):
        cutter = Cutter(calcudoku.CAGES, base, solution, request)
        if cages := cutter.first_cut():
            puzzle = base.with_clues(cutter.rules(cages))
            assert puzzle.obeys(folded(solution, 7))
            for trade in small_trades(base.geometry, solution):
                assert not puzzle.obeys(folded([trade.get(cell, value) for cell, value in enumerate(solution)], 7))
            shares.append(information(cages) / usual_information(calcudoku.CAGES, 7, tier))
    assert len(shares) > 15
    assert 0.96 < median(shares) <= 1.02
