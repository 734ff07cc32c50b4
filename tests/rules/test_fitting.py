"""What is left of a cage, against trying every way to fill it."""

from itertools import combinations, product
from random import Random

from noguess.rules.constraints.constraint import Layout
from noguess.rules.constraints.sets.fitting import Rest
from noguess.rules.constraints.sets.inside import LeastAndMost
from noguess.rules.constraints.sets.operations import making, results
from noguess.rules.constraints.sets.tallies import table_for

SIDE = 6


def random_rests():
    """Cages in a corner of a board, so that some of their cells may repeat a digit, each with its ways."""
    random = Random(0)
    for _ in range(600):
        cells = sorted(random.sample([0, 1, 2, 6, 7, 8], random.randint(2, 5)))
        digits = random.choices(range(1, SIDE + 1), k=len(cells))
        op, target = random.choice([*results(digits).items()])
        values = [{digit, *random.sample(range(1, SIDE + 1), random.choice((0, 2, 4)))} for digit in digits]
        pairs = combinations(enumerate(cells), 2)
        apart = [(i, j) for (i, a), (j, b) in pairs if a // SIDE == b // SIDE or a % SIDE == b % SIDE]
        ways = [x for x in product(*values) if results(x).get(op) == target and all(x[i] != x[j] for i, j in apart)]
        options = tuple(sum(1 << value - 1 for value in each) for each in values)
        yield Rest(table_for(making(cells, target, op), Layout(SIDE)), options), ways


def test_the_options_that_fit_are_those_that_some_way_uses():
    sizes = set()
    for rest, ways in random_rests():
        assert bool(rest.fitting) == bool(ways)
        if ways:
            assert rest.fit.options == tuple(sum({1 << x - 1 for x in column}) for column in zip(*ways, strict=True))
            sizes.add(len(rest.empty))
    assert sizes == {0, 1, 2, 3, 4, 5}


def test_one_or_two_empty_cells_are_partnered_as_they_fit():
    rests = [rest for rest, _ in random_rests() if len(rest.empty) in (1, 2)]
    assert [rest.partnered() for rest in rests] == [rest.fit.options for rest in rests] != []


def test_bounds_strike_the_same_whether_or_not_the_fit_is_known():
    technique, skipped = LeastAndMost(), 0
    for rest, _ in random_rests():
        kept, _ = technique.narrow(rest), rest.fit
        assert technique.narrow(rest) == kept
        skipped += rest.is_seen_to_fit
    assert skipped


def test_a_large_cage_with_repeats_is_never_seen_to_fit():
    """Its sets are only checked by counting."""
    rest = Rest(table_for(making([0, 1, 7, 8, 14, 15], 21, "+"), Layout(SIDE)), (0b111111,) * 6)
    assert rest.fit.options == rest.options
    assert not rest.is_seen_to_fit
