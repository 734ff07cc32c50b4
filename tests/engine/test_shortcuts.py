"""Each way of saving work gives what the long way does."""

import gc
import weakref
from itertools import count, pairwise
from random import Random

import pytest

import noguess
from noguess.engine.deduce.ladder import Sweeps
from noguess.engine.deduce.proofs import Refutation, pending_deductions
from noguess.engine.deduce.technique import Role
from noguess.engine.deduce.whatif import WhatIf
from noguess.engine.explain.exploring import Exploration
from noguess.engine.explain.hints import walk
from noguess.engine.explain.next_steps import Route
from noguess.engine.explain.planning import after, pages
from noguess.engine.make.generation import generate
from noguess.engine.model.caches import collector_paused
from noguess.engine.model.candidates import group_set
from noguess.engine.model.puzzle import flat
from noguess.engine.model.ticks import no_limit, rationed
from noguess.engine.model.tiers import Tier
from noguess.engine.model.window import HouseWindow
from noguess.kinds import KINDS
from noguess.rules.constraints.sets.areas import Cover
from noguess.rules.constraints.sets.forty_five import HIDDEN_CAGE, Totalling
from noguess.rules.constraints.sets.inside import TWO_CELLS
from noguess.rules.constraints.sets.tallies import Tally, tallies_of
from tests.engine.boards import SMALL, cells, made, truth

SOME_TIERS = pytest.mark.parametrize(
    "cell", cells(lambda kind, size, tier: size == SMALL[kind] and tier in ("medium", "extreme"))
)
WITH_WHAT_IFS = pytest.mark.parametrize("kind", ["futoshiki", "skyscrapers", "ripple", "kakuro"])


def opening(puzzle):
    return puzzle.solved_board(flat(truth(puzzle)), no_limit), puzzle.space.start(puzzle.filled())


def what_ifs(kind):
    return [each for each in KINDS[kind].ladder.eliminations if isinstance(each, WhatIf)]


@SOME_TIERS
def test_a_sketch_has_the_pages_and_the_end_of_its_hint(cell):
    ladder, (board, start) = KINDS[cell[0]].ladder, opening(made(cell))
    for state, moves in walk(ladder, board, start):
        sketch, end = Route(ladder, board, state).to_next_digit(), state
        for _, move in moves:
            end = after(board, end, move)
        assert (sketch.pages(), sketch.end, sketch.digit) == (pages(moves), end, moves[-1][1].place)


@SOME_TIERS
def test_stopping_at_the_first_digit_changes_no_step(cell, monkeypatch):
    hasty = noguess.grade(made(cell)).to_json()
    monkeypatch.setattr(Route, "_exploring", lambda route, *a, **k: Exploration(route.board, route.start, *a, **k))
    assert noguess.grade(made(cell)).to_json() == hasty


@WITH_WHAT_IFS
def test_the_bound_on_depth_turns_away_only_assumptions_that_have_no_proof(kind, monkeypatch):
    (board, start), follows = opening(made((kind, SMALL[kind], "extreme"))), what_ifs(kind)[-1].follows
    state = KINDS[kind].ladder.close(board, start, Tier.HARD)
    pending, bound, outcomes = pending_deductions(board, state, follows), vars(Refutation)["_is_shallow"], set()
    monkeypatch.setattr(Refutation, "_is_shallow", lambda *_: True)
    for fact in board.space.facts(state & ~board.truth)[:60]:
        for limit in (2, 3, 5, 8):
            is_let_in = bound(Refutation(board, state, follows, limit), fact, 0)
            outcomes.add(
                (is_let_in, bool(Refutation(board, state, follows, limit).find(fact, pending, cheapest=False)))
            )
    assert outcomes - {(True, False)} == {(True, True), (False, False)}


@pytest.mark.parametrize("kind", ["futoshiki", "skyscrapers", "ripple"])
def test_what_a_sweep_failed_to_refute_has_no_proof_earlier_in_the_solve(kind):
    puzzle, ladder, short = made((kind, SMALL[kind], "extreme")), KINDS[kind].ladder, what_ifs(kind)[0]
    (swept, start), (fresh, _) = opening(puzzle), opening(puzzle)
    ladder.close(swept, start, Tier.EXPERT)
    proofs = 0
    for state, _ in walk(ladder, fresh, start):
        for fact in [] if fresh.space.at_most(1, state) else short.doomed(fresh, state):
            is_proved = bool(short.proved(fresh, state, fact))
            assert bool(short.proved(swept, state, fact)) == is_proved
            proofs += is_proved
    assert proofs


def test_the_rule_of_45_misses_no_site_that_a_change_brings_to_life():
    puzzle, random, woken = made(("killer", "9", "medium")), Random(0), 0
    board, state = opening(puzzle)
    space, techniques = board.space, [x for x in KINDS["killer"].ladder.graded if isinstance(x, Totalling)]

    def strikes(technique, state, changed):
        return {technique.strikes(board, state, site) for site in technique.sites(board, state, changed)} - {0}

    for fact in random.sample(space.facts(board.truth), 50):
        before, state = state, state & space.placing[fact]
        for technique in techniques:
            new = strikes(technique, state, space.blank) - strikes(technique, before, space.blank)
            assert new <= strikes(technique, state, before ^ state)
            woken += len(new)
    assert woken


def test_a_look_for_sites_that_is_cut_off_leaves_the_last_ones_as_they_were(monkeypatch):
    (board, start), in_cover = opening(made(("killer", "9", "medium"))), Cover.balances
    space, technique, calls = board.space, HIDDEN_CAGE[Tier.EXPERT], count()
    sites = technique.sites(board, start, space.blank)

    def cut_off(*arguments):
        if next(calls) == 100:
            raise KeyboardInterrupt
        return in_cover(*arguments)

    monkeypatch.setattr(Cover, "balances", cut_off)
    with pytest.raises(KeyboardInterrupt):
        technique.sites(board, board.truth, space.blank)
    technique.sites(board, start & space.placing[space.facts(board.truth)[0]], space.blank)
    assert technique.sites(board, start, space.blank) == sites != []


def test_a_set_of_cells_leaves_out_the_blocked_ones():
    puzzle = made(("kakuro", "8", "easy"))
    assert puzzle.space.cells_among(puzzle.space.blank) == sum(1 << cell for cell in puzzle.geometry.playable)


@pytest.mark.parametrize("is_running", [True, False])
def test_making_cages_leaves_the_collector_as_it_was(is_running):
    (gc.enable if is_running else gc.disable)()
    try:
        noguess.generate("killer", 6, "easy", 0)
        assert gc.isenabled() == is_running
        with pytest.raises(noguess.GaveUp):
            generate(KINDS["killer"], (9, 9), Tier.EXTREME, 0, rationed(3))
        assert gc.isenabled() == is_running
    finally:
        gc.enable()


@pytest.mark.parametrize("kind", SMALL)
def test_a_product_lays_a_cells_options_as_its_facts_do(kind):
    space, random = made((kind, SMALL[kind], "easy")).space, Random(0)
    for group in space.cell_groups:
        options = random.getrandbits(len(group.facts))
        assert group.mask(options) == space.mask(fact for at, fact in enumerate(group.facts) if options >> at & 1)


def test_a_house_window_finds_the_values_that_its_cells_cannot_take():
    (board, state), random, found = opening(made(("killer", "9", "easy"))), Random(0), set()
    space = board.space
    for fact in random.sample(space.facts(board.truth), 60):
        state &= space.placing[fact]
        house, places = random.choice([*space.value_groups.items()])
        some = random.sample(house.cells, 6)
        placed = {space.values(state, cell)[0] for cell in house.cells if not space.is_open(state, cell)}
        lacking = {*range(1, 10)} - placed - {value for cell in some for value in space.values(state, cell)}
        assert HouseWindow(places, space.scope(some)).lacking(state) == sum(1 << value - 1 for value in lacking)
        found |= lacking
    assert len(found) > 5


@pytest.mark.parametrize("kind", SMALL)
def test_going_on_from_a_lower_tier_ends_where_a_fresh_sweep_does(kind):
    sweeps, (board, start) = KINDS[kind].ladder.sweeps, opening(made((kind, SMALL[kind], "hard")))
    never_opening = Sweeps([x for x in KINDS[kind].ladder.up_to(Tier.HARD).graded if x.role != Role.OPENS])
    for lower, higher in (*pairwise(sweeps[: Tier.EXTREME]), (never_opening, sweeps[Tier.HARD])):
        assert higher.go_on(lower, board, lower.close(board, start)) == higher.close(board, start)


def test_a_first_look_passes_over_a_full_cage_only_if_it_is_right():
    board, start = opening(made(("killer", "9", "easy")))
    space, cage = board.space, next(tally for tally in tallies_of(board).all if len(tally.cells) == 2)
    one, other = space.facts(board.truth & cage.scope)
    wrong = next(
        x
        for x in space.groups_of[other][0].facts
        if space.value_of[x] not in map(space.value_of.__getitem__, (one, other))
    )
    assert cage not in TWO_CELLS.sites(board, start & space.placing[one] & space.placing[other], space.blank)
    assert cage in TWO_CELLS.sites(board, start & space.placing[one] & space.placing[wrong], space.blank)


def test_a_tally_is_freed_with_no_cycle_collection():
    board, start = opening(made(("killer", "9", "easy")))
    constraint, forms, _ = tallies_of(board).stated[0]
    with collector_paused():
        tally = Tally(board.space, constraint, forms[-1])
        assert tally.rest(start).sets
        assert tally.overlaps()
        tally.struck(start, lambda *_: 0)
        left = weakref.ref(tally)
        del tally
        assert left() is None


@pytest.mark.parametrize("mix", [["cage"], ["cage", "knight"]])
def test_a_cell_that_sees_no_further_is_placed_as_on_the_plain_board(mix):
    cages = made(("killer", "6", "medium")).to_json()
    puzzle = noguess.parse(
        cages | {"kind": "variant", "constraints": cages["constraints"] + [{"type": x} for x in mix[1:]]}
    )
    space = puzzle.space
    assert {*map(puzzle.geometry.sees_further, puzzle.geometry.cells)} == ({True} if mix[1:] else {True, False})
    for fact, groups in space.groups_of.items():
        assert space.placing[fact] == space.blank ^ space.conflicts[fact] ^ group_set(groups)
