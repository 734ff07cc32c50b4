"""Boards that a setter would sign."""

from collections import Counter

import pytest

import noguess
from noguess.engine.kind import Draft
from noguess.engine.make.rating import has_wall
from noguess.engine.model.puzzle import Given, flat
from noguess.engine.model.ticks import no_limit
from noguess.engine.model.tiers import TIERS, Tier
from noguess.kinds import KINDS
from tests.engine.boards import SMALL, cells, made, orientations, truth

TWENTY = range(20)


def share_given(puzzle):
    return sum(map(bool, flat(puzzle.givens))) / (puzzle.rows * puzzle.cols)


def futoshiki_flaws(puzzle):
    size, signs, givens = puzzle.rows, len(puzzle.rules), sum(map(bool, flat(puzzle.givens)))
    if signs <= givens:
        yield "the digits do the work"
    if share_given(puzzle) > 0.25:
        yield "too many givens"
    if signs > 0.6 * 2 * size * (size - 1):
        yield "too many signs"


def skyscrapers_flaws(puzzle):
    if share_given(puzzle):
        yield "a given"
    if puzzle.tier != "easy" and len(puzzle.rules) == 4 * puzzle.rows:
        yield "no blank clue"


def ripple_flaws(puzzle):
    sizes = list(Counter(flat(puzzle.regions)).values())
    if sizes.count(1) > 0.3 * len(sizes):
        yield "too many regions of one cell"
    if puzzle.rows >= 8 and max(sizes) < 6:
        yield "no large region"
    if share_given(puzzle) > 0.35:
        yield "too many givens"


def sudoku_flaws(puzzle):
    given = [*map(bool, flat(puzzle.givens))]
    if given != given[::-1]:
        yield "no symmetry"
    if share_given(puzzle) > 0.5:
        yield "too many givens"


def kakuro_flaws(puzzle):
    size, runs = puzzle.rows, puzzle.geometry.partial_houses
    white, lengths = set(map(puzzle.geometry.spot, puzzle.geometry.playable)), [len(run.cells) for run in runs]
    reached = [min(white)]
    for r, c in reached:
        reached += white.intersection([(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]).difference(reached)
    if share_given(puzzle) or len(puzzle.rules) < len(runs):
        yield "a given, or a run with no sum"
    if min(lengths) < 2 or (size >= 10 and max(lengths) < 5):
        yield "a run of one, or no long run"
    if white != {(size - r, size - c) for r, c in white}:
        yield "no symmetry"
    if len(reached) < len(white) or len(white) < 0.6 * (size - 1) ** 2:
        yield "white cells in pieces, or too few"


def caged_flaws(puzzle):
    sizes = [len(cage.cells) for cage in puzzle.rules]
    if sorted(cell for cage in puzzle.rules for cell in cage.cells) != [*range(puzzle.rows**2)]:
        yield "the cages don't tile it"
    if share_given(puzzle):
        yield "a given"
    if sizes.count(1) > (puzzle.kind == "calcudoku") * max(1, len(sizes) // 9):
        yield "too many cages of one cell"
    if max(sizes) < (4 if puzzle.rows >= 8 else 3):
        yield "no large cage"
    if puzzle.kind == "calcudoku":
        if {cage.get("op") for cage in puzzle.rules if len(cage.cells) > 1} != {*"+-*/"}:
            yield "an operation is missing or hidden"
        if any(cage.get("op") in ("-", "/") and len(cage.cells) != 2 for cage in puzzle.rules):
            yield "a long subtraction or division"
        if max(cage.get("target") for cage in puzzle.rules) > 999:
            yield "a long target"


def variant_flaws(puzzle):
    if share_given(puzzle) > 0.3:
        yield "too many givens"
    if len({rule.type for rule in puzzle.rules}) not in (2, 3):
        yield "too few types, or too many"


FLAWS = {
    "futoshiki": futoshiki_flaws,
    "skyscrapers": skyscrapers_flaws,
    "ripple": ripple_flaws,
    "sudoku": sudoku_flaws,
    "kakuro": kakuro_flaws,
    "killer": caged_flaws,
    "calcudoku": caged_flaws,
    "variant": variant_flaws,
}


def check(puzzle):
    assert list(FLAWS[puzzle.kind](puzzle)) == [], puzzle.to_json()
    assert noguess.parse(puzzle.to_json()) == puzzle  # which refuses a region in two patches


@pytest.mark.parametrize("cell", cells(lambda kind, size, tier: size in ("4", SMALL[kind]) or tier == "medium"))
def test_every_size_and_every_tier(cell):
    puzzle, sides = made(cell), [*map(int, cell[1].split("x"))]
    assert (puzzle.kind, puzzle.rows, puzzle.cols, puzzle.tier) == (cell[0], sides[0], sides[-1], cell[2])
    assert noguess.obeys(puzzle, truth(puzzle))
    check(puzzle)


@pytest.mark.slow
@pytest.mark.parametrize(
    "cell",
    [
        ("futoshiki", "6", "easy"),
        ("skyscrapers", "7", "medium"),
        ("ripple", "8", "easy"),
        ("sudoku", "9", "easy"),
        ("kakuro", "8", "easy"),
    ],
    ids="-".join,
)
def test_twenty_seeds_give_twenty_good_boards_even_turned_or_mirrored(cell):
    seen = set()
    for puzzle in (made(cell, seed) for seed in TWENTY):
        check(puzzle)
        assert puzzle not in seen
        seen.update(orientations(puzzle))


@pytest.mark.parametrize(
    "cell",
    [
        ("futoshiki", "4", "easy"),
        ("futoshiki", "4", "medium"),
        ("ripple", "6", "easy"),
        ("sudoku", "4", "easy"),
        ("kakuro", "6", "medium"),
    ],
    ids="-".join,
)
def test_the_smallest_boards_are_good_too(cell):
    for seed in TWENTY:
        check(made(cell, seed))


@pytest.mark.slow
@pytest.mark.parametrize("tier", ["medium", "hard"])
def test_most_large_skyscrapers_have_no_clue_that_gives_a_line_away(tier):
    boards = [made(("skyscrapers", "7", tier), seed) for seed in TWENTY]
    assert sum(any(clue.seen == 7 for clue in puzzle.rules) for puzzle in boards) <= len(boards) / 2


def test_both_extremes_of_futoshiki_are_refused():
    puzzle = made(("futoshiki", "6", "easy"))
    solution = flat(truth(puzzle))
    all_digits = puzzle.with_clues(Given(*given) for given in enumerate(solution[:-1]))
    all_signs = puzzle.with_clues(puzzle.rules_true_of(solution))
    assert list(futoshiki_flaws(all_digits)) == ["the digits do the work", "too many givens"]
    assert list(futoshiki_flaws(all_signs)) == ["too many signs"]


@pytest.mark.parametrize(("tier", "most_percent"), [("easy", 0), ("medium", 30), ("hard", 30)])
def test_few_of_a_futoshikis_clues_could_go_but_for_a_wall(tier, most_percent):
    ladder, level, spare = KINDS["futoshiki"].ladder, Tier(TIERS.index(tier)), []
    for seed in range(5):
        puzzle = made(("futoshiki", "5", tier), seed)
        for clue in puzzle.clues():
            draft = Draft(puzzle.with_clues(set(puzzle.clues()) - {clue}), flat(truth(puzzle)))
            spare.append(not has_wall(ladder, draft, level, no_limit))
    assert 100 * sum(spare) <= most_percent * len(spare)


def test_ripple_regions_have_varied_shapes():
    for seed in TWENTY:
        puzzle, shapes = made(("ripple", "8", "easy"), seed), set()
        for region in puzzle.geometry.houses:
            spots = [*map(puzzle.geometry.spot, region.cells)]
            shapes.add(tuple((r - spots[0][0], c - spots[0][1]) for r, c in spots))
        assert len(shapes) >= 8


@pytest.mark.parametrize(("size", "tier"), [(7, "easy"), (8, "hard"), (7, "expert"), ("10x18", "easy")])
def test_symmetric_givens_survive_a_half_turn(size, tier):
    puzzle = noguess.generate("ripple", size, tier, 0, symmetric=True, timeout=None)
    given = [*map(bool, flat(puzzle.givens))]
    assert any(given)
    assert given == given[::-1]
    check(puzzle)
