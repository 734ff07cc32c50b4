"""The daily's rules, on 400 days."""

from collections import Counter
from datetime import date, timedelta
from itertools import pairwise

from noguess.engine.model.tiers import TIERS
from noguess.kinds import KINDS
from noguess.schedule import slots

DAYS = [slots(date(2027, 12, 1) + timedelta(days)) for days in range(400)]


def test_each_day_has_eight_different_boards_with_every_tier():
    for day in DAYS:
        assert len({(slot.kind, slot.size, slot.tier) for slot in day}) == len(day) == 8
        assert {slot.tier for slot in day} == set(TIERS)


def test_each_kind_has_one_standard_board_and_some_minis():
    for day in DAYS:
        for kind in KINDS.values():
            assert [slot.size for slot in day if (slot.kind, slot.slot) == (kind.name, "standard")] == [kind.standard]
            minis = {slot.size for slot in day if (slot.kind, slot.slot) == (kind.name, "mini")}
            assert minis
            assert minis <= set(kind.minis)


def test_only_boards_on_offer_are_asked_for():
    assert all(slot.tier in KINDS[slot.kind].offers[slot.size] for day in DAYS for slot in day)


def test_days_vary_and_share_no_seed():
    assert len({slot.seed for day in DAYS for slot in day}) == 8 * len(DAYS)
    assert all([slot[:3] for slot in day] != [slot[:3] for slot in next_day] for day, next_day in pairwise(DAYS))
    standards = Counter((slot.kind, slot.tier) for day in DAYS for slot in day if slot.slot == "standard")
    assert len(standards) == sum(len(kind.offers[kind.standard]) for kind in KINDS.values())
    assert min(standards.values()) >= 30


def test_a_date_always_gives_the_same_boards():
    assert slots(date(2027, 12, 1)) == DAYS[0]
