"""A large board is explored zone by zone, and its hints keep every promise."""

from functools import cache
from itertools import count
from random import Random

import pytest

import noguess
from bench.grading import side_by_side
from noguess.engine.explain import zones
from noguess.engine.kind import Request
from noguess.engine.model.bands import Bands
from noguess.engine.model.ticks import no_limit
from noguess.engine.model.tiers import TIERS, Tier
from noguess.kinds import KINDS
from noguess.rules.sums.techniques import RunTechnique
from tests.engine.boards import graded, half_played, made
from tests.engine.reader import Reader
from tests.engine.test_hints import check_run, following

each_tier = pytest.mark.parametrize(
    "tier", [pytest.param(tier, marks=[] if tier == "expert" else [pytest.mark.slow]) for tier in TIERS]
)


@cache
def large(tier):
    """In one piece, so that arguments cross the zones' borders."""
    requests = (Request((17, 17), Tier(TIERS.index(tier)), Random(seed), no_limit) for seed in count())
    puzzle = next(filter(None, map(KINDS["kakuro"].draft, requests))).puzzle
    assert zones.has_zones(puzzle)
    return puzzle


@each_tier
def test_hints_are_sound_of_the_lowest_tier_and_the_steps_of_the_grade(tier):
    puzzle = position = large(tier)
    steps = []
    while (hint := noguess.hint(position)).status == "step":
        check_run(position, hint, tier)
        steps += hint.steps
        position = following(position, hint)
    assert hint.status == "solved"
    assert steps == graded(puzzle).steps


@each_tier
def test_the_tier_and_effort_are_those_of_the_whole_board(tier, monkeypatch):
    by_zones = graded(large(tier))
    monkeypatch.setattr(zones, "MOST_CELLS", 50 * 50)
    whole = noguess.grade(large(tier))
    assert (by_zones.tier, by_zones.effort) == (whole.tier, whole.effort)
    assert len(by_zones.steps) <= 1.1 * len(whole.steps)


def test_hints_from_untidy_notes():
    random = Random(0)
    for share in (0.02, 0.05, 0.1):
        position = half_played(large("expert"), share, random)
        check_run(position, noguess.hint(position), "expert")


def test_the_whole_board_is_explored_where_no_zone_reaches_a_digit(monkeypatch):
    monkeypatch.setattr(zones, "SMALL_SQUARES", (1, 17))
    monkeypatch.setattr(zones, "WIDE_SQUARES", (1, 17))
    monkeypatch.setattr(zones, "LARGEST_POCKET", 0)
    grade, reader = noguess.grade(large("expert")), Reader(large("expert").to_json())
    for step in grade.to_json()["steps"]:
        reader.read(step)
    assert (grade.tier, grade.effort) == (graded(large("expert")).tier, graded(large("expert")).effort)


@pytest.mark.parametrize("tier", ["medium", pytest.param("extreme", marks=pytest.mark.slow)])
def test_grading_reads_about_as_many_runs_as_in_the_parts_of_the_board(tier, monkeypatch):
    parts = [made(("kakuro", "8", tier), seed) for seed in range(16)]
    reads, strikes = count(), RunTechnique.strikes

    def counted(*arguments):
        next(reads)
        return strikes(*arguments)

    monkeypatch.setattr(RunTechnique, "strikes", counted)
    for part in parts:
        noguess.grade(part)
    apart = next(reads)
    assert noguess.grade(noguess.parse(side_by_side([part.to_json() for part in parts], 4))).tier == tier
    assert next(reads) - apart < 2 * apart


def test_bands_give_all_that_meet_a_mask_in_order_and_few_others():
    near = Bands(range(1000), lambda thing: 0b111 << thing).near(1 << 12 | 1 << 700)
    assert [thing for thing in near if thing in range(10, 13) or thing in range(698, 701)] == [
        10,
        11,
        12,
        698,
        699,
        700,
    ]
    assert len(near) < 50
