"""Each technique's example is its test, and its picture in the guide."""

from functools import cache

import pytest

import noguess
from noguess.catalogue import catalogue, guide
from noguess.engine.model.tiers import TIERS
from noguess.examples import examples
from noguess.kinds import KINDS
from tests.engine.boards import each_kind, truth
from tests.engine.reader import Reader, check_words

each_rung = pytest.mark.parametrize(
    ("kind", "rung"),
    [pytest.param(kind, rung, id=f"{kind.name} {rung.key}") for kind in KINDS.values() for rung in kind.ladder.rungs],
)


@cache
def chapters():
    return {chapter["name"]: chapter for chapter in guide()["kinds"]}


def lesson(kind, rung):
    lessons = {(row["technique"], row["tier"]): row for row in chapters()[kind.name]["techniques"]}
    return lessons[rung.id, rung.tier.label]


@each_rung
def test_the_example_fires_its_technique(kind, rung):
    example, step = examples(kind)[rung.key], lesson(kind, rung)["step"]
    assert (step["technique"], step["tier"]) == (rung.id, rung.tier.label)
    assert (step["place"], step["remove"]) == (example["place"], example["remove"])
    Reader(example["position"]).read(step)
    check_words(rung.explanation)


@each_kind
def test_no_example_outlives_its_technique(kind):
    assert set(examples(KINDS[kind])) <= {rung.key for rung in KINDS[kind].ladder.rungs}


@each_kind
def test_the_picture_of_the_rules_is_a_solved_board(kind):
    example = chapters()[kind]["example"]
    assert example["entries"] == truth(noguess.parse(example))


def test_the_catalogue_says_in_plain_words_what_each_kind_and_tier_asks():
    for entry in catalogue()["kinds"]:
        assert tuple(entry["tier_lines"]) == TIERS
        assert {entry["standard"], *entry["minis"]} <= {offer["size"] for offer in entry["offers"]}
        for text in (entry["rules"], *entry["tier_lines"].values()):
            check_words(text)
