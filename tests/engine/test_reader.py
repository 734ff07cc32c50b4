"""The reader of steps is the judge of other tests, so it must itself turn down each kind of bad step."""

import pytest

import noguess
from tests.engine.reader import Reader, Unconvinced

BOARD = noguess.parse("""
    Futoshiki
    . < . < .

    .   .   .

    .   . < .
""").to_json()
FIRST, SECOND, APART = [[0, 0], [0, 1]], [[0, 1], [0, 2]], [[2, 1], [2, 2]]


def link(uses, *, place=(), remove=()):
    return {"text": "So it is.", "uses": uses, "cells": [[0, 0]], "place": list(place), "remove": list(remove)}


STRIKE = link([{"sign": FIRST}], remove=[[0, 0, 3]]) | {"technique": "sign", "tier": "easy", "work": 1}
SCAN = STRIKE | {"technique": "line-scan", "text": "Only 1-2-3 fits."}
SCAN |= {"uses": [{"row": 0}, {"sign": FIRST}, {"sign": SECOND}]}
SUPPOSE, CLASH = link([], place=[[0, 0, 3]]), link([{"sign": FIRST}])
CHAIN = STRIKE | {"technique": "what-if", "tier": "extreme", "chain": [SUPPOSE, CLASH]}


@pytest.mark.parametrize("step", [STRIKE, SCAN, CHAIN])
def test_a_sound_step_is_taken(step):
    reader = Reader(BOARD)
    reader.read(step)
    assert reader.candidates[0, 0] == {1, 2}


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        (STRIKE | {"remove": [[0, 0, 2]]}, "does not follow"),  # true, but only with the second sign
        (STRIKE | {"remove": [], "place": [[0, 0, 1]]}, "does not follow"),
        (STRIKE | {"uses": []}, "does not follow"),
        (STRIKE | {"remove": []}, "does nothing"),
        (STRIKE | {"uses": [{"sign": FIRST[::-1]}]}, "puzzle lacks"),
        (STRIKE | {"uses": [{"sign": FIRST}, {"sign": APART}]}, "more than 1 rules"),
        (STRIKE | {"text": "So r1c1 is not 3."}, "solver's words"),
        (STRIKE | {"text": "Long. " * 50 + "Long."}, "too long"),
        (STRIKE | {"tier": "extreme"}, "what-ifs"),
        (SCAN | {"work": 2}, "its work"),
        (SCAN | {"tier": "medium"}, "is easy"),
        (SCAN | {"text": "One order fits."}, "list its orders"),
        (SCAN | {"uses": SCAN["uses"][:2]}, "every mark"),
        (CHAIN | {"tier": "hard"}, "what-ifs"),
        (CHAIN | {"chain": [SUPPOSE, link([])]}, "nothing breaks"),
        (CHAIN | {"chain": [SUPPOSE, link([], place=[[2, 2, 2]]), CLASH]}, "does not follow"),
        (CHAIN | {"chain": [SUPPOSE, *[CLASH] * 21]}, "chain is too long"),
    ],
)
def test_a_bad_step_is_refused(step, complaint):
    with pytest.raises(Unconvinced, match=complaint):
        Reader(BOARD).read(step)


def test_a_strike_is_not_taken_twice():
    reader = Reader(BOARD)
    reader.read(STRIKE)
    with pytest.raises(Unconvinced, match="no news"):
        reader.read(STRIKE)
