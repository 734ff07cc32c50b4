"""The exact solver's list of a small rule's ways, against trying every one."""

from itertools import combinations, product
from math import prod
from operator import not_, sub
from random import Random

import pytest

import noguess
from noguess.engine.exact.listed import MOST_LISTED, Listed
from noguess.engine.exact.sets import rivals_in


def divided(left, value):
    return None if left % value else left // value


@pytest.mark.parametrize(("made", "step", "ends"), [(sum, sub, not_), (prod, divided, (1).__eq__)])
def test_it_keeps_just_the_values_that_some_way_uses(made, step, ends):
    random, outcomes = Random(0), set()
    for _ in range(300):
        highest, cells = random.choice((4, 6, 9)), random.sample(range(6), random.randint(1, MOST_LISTED))
        apart = [pair for pair in combinations(cells, 2) if random.random() < 0.6]
        target = made(random.choices(range(1, highest + 1), k=len(cells)))
        before = [random.randrange(1, 1 << highest) for _ in range(6)]
        values = ([value for value in range(1, highest + 1) if before[cell] >> value - 1 & 1] for cell in cells)
        ways = [dict(zip(cells, way, strict=True)) for way in product(*values) if made(way) == target]
        ways = [way for way in ways if all(way[one] != way[other] for one, other in apart)]
        domains = before[:]
        changed = Listed(cells, rivals_in(apart, 6), (target, step, ends), highest).narrow(domains)
        outcomes.add(None if changed is None else bool(changed))
        assert (changed is None) == (not ways)
        if ways:
            used = [sum({1 << way[cell] - 1 for way in ways}) if cell in cells else before[cell] for cell in range(6)]
            assert domains == used
            assert sorted(changed) == [cell for cell in range(6) if used[cell] != before[cell]]
    assert len(outcomes) == 3


@pytest.mark.parametrize("cells", [[[0, 2], [1, 2], [1, 3], [2, 3]], [[0, 2], [1, 2], [1, 3], [2, 3], [2, 4]]])
def test_a_cage_repeats_no_digit_in_cells_that_share_no_house(cells):
    """Its sum's propagator sees to that, whether or not its ways are listed."""
    givens = [[0] * 6 for _ in range(6)]
    givens[0][2] = givens[2][3] = 1
    board = {"kind": "variant", "rows": 6, "cols": 6, "givens": givens}
    cage = {"type": "cage", "cells": cells, "sum": 16 if cells[4:] else 11}
    assert noguess.solve(noguess.parse(board | {"constraints": [cage]})) is None
    givens[2][3] = 2
    assert noguess.solve(noguess.parse(board | {"constraints": [cage]}))
