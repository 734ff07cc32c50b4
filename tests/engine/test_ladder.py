"""A tier is a promise: it is sound, it is the lowest that finishes, and nothing but the puzzle decides it."""

from random import Random

import pytest

import noguess
from bench import sat
from noguess.engine.deduce.alternating import AlternatingChain
from noguess.engine.deduce.effort import rate
from noguess.engine.deduce.ladder import Sweeps
from noguess.engine.deduce.technique import Elimination, Role
from noguess.engine.deduce.whatif import WhatIf
from noguess.engine.model.puzzle import flat
from noguess.engine.model.ticks import no_limit
from noguess.engine.model.tiers import TIERS, Tier
from noguess.kinds import KINDS
from noguess.rules.constraints.reasoning.pointing import InSight
from noguess.rules.constraints.sets.inside import TWO_CELLS
from noguess.rules.constraints.sets.outside import CagePoints
from tests.engine.boards import (
    ROOMY,
    SMALL,
    closed,
    each_kind,
    each_tier_of_each_kind,
    loosened,
    made,
    orientations,
    truth,
)


def knowing_more(puzzle, share, random):
    """The opening state, less a share of its false candidates."""
    space = puzzle.space
    state = space.start(puzzle.filled())
    false = space.facts(state & ~space.solution_mask(flat(truth(puzzle))))
    return state ^ space.mask(random.sample(false, int(share * len(false))))


@each_tier_of_each_kind
def test_the_label_is_the_lowest_tier_that_finishes(cell):
    for seed in range(3):
        puzzle = made(cell, seed)
        answer = puzzle.space.start(flat(truth(puzzle)))
        assert [closed(puzzle, tier) == answer for tier in Tier] == [tier >= TIERS.index(cell[2]) for tier in Tier]


@pytest.mark.slow
@each_tier_of_each_kind
def test_a_turned_or_mirrored_board_keeps_its_tier_and_effort(cell):
    puzzle = made(cell)
    for turned in orientations(puzzle):
        board = turned.solved_board(flat(truth(turned)), no_limit)
        tier, effort = rate(KINDS[puzzle.kind].ladder, board, turned.space.start(turned.filled()))
        assert (tier.label, effort) == (puzzle.tier, puzzle.effort)


@each_tier_of_each_kind
def test_knowing_more_never_loses_a_deduction(cell):
    puzzle, random = made(cell), Random(0)
    for tier in Tier:
        known = closed(puzzle, tier)
        for share in (0.02, 0.05, 0.1, 0.3):
            assert not closed(puzzle, tier, knowing_more(puzzle, share, random)) & ~known


@each_kind
def test_a_technique_that_grading_skips_finds_nothing_that_the_others_miss(kind):
    random, puzzle, ladder = Random(0), made((kind, SMALL[kind], "extreme")), KINDS[kind].ladder
    board = puzzle.solved_board(flat(truth(puzzle)), no_limit)
    for technique in (each for each in ladder.eliminations if each.role == Role.RETELLS):
        for share in (0, 0.1, 0.2):
            state = ladder.close(board, knowing_more(puzzle, share, random), technique.tier)
            assert technique.sweep(board, state, board.space.blank) == state, technique.key


#: A wing finishes it, which no what-if of three moves can stand in for.
NEEDS_A_WING = (
    "3calcudoku299008OzHnS7Nn02TtlPizTssxuovZtbwzLcVEzr1P9r7TtzFWyFDoUO0zzzzztOz3vydLit3AajjYQMMsIssII007zzzzzzW0"
    "0ylNZQPKg30WGACML5cG9i612cpu4250YI8b23NfW0zh1W"
)


def test_a_calcudoku_that_needs_a_wing_is_expert():
    puzzle = noguess.parse(NEEDS_A_WING)
    assert puzzle.space.is_solved(closed(puzzle, Tier.EXPERT))


@each_kind
def test_no_technique_strikes_a_true_value_in_any_state(kind):
    random, fired = Random(0), set()
    techniques = [technique for technique in KINDS[kind].ladder.eliminations if technique.tier < Tier.EXTREME]
    for seed in range(3):
        puzzle = made((kind, ROOMY[kind], "medium"), seed)
        board, space = puzzle.board(puzzle.rules, no_limit), puzzle.space
        answer = space.solution_mask(flat(truth(puzzle)))
        for share in (0, 0.2, 0.4, 0.5, 0.6, 0.7):
            state = knowing_more(puzzle, share, random)
            for technique in techniques:
                swept = technique.sweep(board, state, space.blank)
                assert swept & answer == answer, technique.key
                fired |= {technique.key} if swept != state else set()
    assert len(fired) > len(techniques) / 2


@each_kind
def test_each_fast_sweep_ends_where_its_strikes_do(kind):
    def exhausted(sweep, technique, state):
        while (swept := sweep(technique, board, state, board.space.blank)) != state:
            state = swept
        return state

    random, puzzle = Random(0), made((kind, SMALL[kind], "extreme"))
    board = puzzle.solved_board(flat(truth(puzzle)), no_limit)
    for technique in KINDS[kind].ladder.eliminations:
        fast = type(technique).sweep
        for share in (0.2, 0.4, 0.6) if fast is not Elimination.sweep else ():
            state = knowing_more(puzzle, share, random)
            if isinstance(technique, WhatIf):
                state = closed(puzzle, Tier.HARD, knowing_more(puzzle, share / 10, random))
            if isinstance(technique, WhatIf | AlternatingChain | CagePoints | InSight):
                ends = [solved_with(sweep, technique, board, state) for sweep in (fast, Elimination.sweep)]
            else:
                ends = [exhausted(sweep, technique, state) for sweep in (fast, Elimination.sweep)]
            assert ends[0] == ends[1], technique.key


def solved_with(sweep, technique, board, state):
    """Singles follow each sweep. So do a what-if's forced moves, a cage's last cells, and pointing by other names."""
    forced = Sweeps([TWO_CELLS] if isinstance(technique, CagePoints) else getattr(technique, "follows", ()))
    if type(technique) is InSight:
        names = ("pointing", "claiming", "in-sight")
        medium = KINDS["variant"].ladder.up_to(Tier.MEDIUM).eliminations
        forced = Sweeps([each for each in medium if each.id.endswith(names) and each is not technique])
    while (swept := forced.close(board, sweep(technique, board, state, board.space.blank))) != state:
        state = swept
    return state


@each_kind
def test_no_technique_leans_on_uniqueness(kind):
    ambiguous = 0
    for seed in range(4):
        puzzle = loosened(made((kind, SMALL[kind], "hard")), {"killer": 12, "calcudoku": 6}.get(kind, 2), seed)
        left, found = closed(puzzle, Tier.EXTREME), sat.solutions(puzzle.to_json(), 30)
        ambiguous += len(found) > 1
        assert not any(puzzle.space.solution_mask(flat(solution)) & ~left for solution in found)
    assert ambiguous


@pytest.mark.parametrize(
    "picture",
    [
        "Futoshiki \n 1 2 . \n 2 . < . \n . . .",
        "Skyscrapers \n . . . \n . 1 2 . . \n 2 2 . . . \n 2 . . . . \n . . .",
    ],
)
def test_a_board_that_singles_fill_against_a_mark_is_not_finished(picture):
    puzzle = noguess.parse(picture)
    assert not puzzle.space.is_solved(closed(puzzle, Tier.EASY))


#: Its region sum lines strike outside the cells that they read.
REGION_SUMS = (
    "3variant299A02uAXG11O8YW0k0k00M2c8IGa92Ga92Ga9000Fz000zy0000HPSLHuyJcwExjyNfsUVFoUFPt3vAwx9Cp74qNkdXHDFG004mbt"
    "UKJKsDsIUv4nErLTZW000BNRU"
)


def test_a_what_ifs_proof_holds_when_it_is_played_again():
    puzzle = noguess.parse(REGION_SUMS)
    board, state = puzzle.solved_board(flat(truth(puzzle)), no_limit), closed(puzzle, Tier.HARD)
    what_if = KINDS["variant"].ladder.eliminations[-1]
    proved = (what_if.proved(board, state, fact) for fact in what_if.doomed(board, state))
    sites = [*filter(None, proved)]
    assert sites
    assert all(what_if.strikes(board, state, site) for site in sites)
