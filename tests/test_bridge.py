"""What the page's worker calls: the same answers as Python's, and an error in place of any exception."""

import base64
import json
from itertools import count

import pytest

import noguess
from noguess import bridge
from noguess.engine.model import ticks
from noguess.kinds import KINDS
from noguess.rules.constraints.sets.fitting import table_of
from tests.engine.boards import SMALL, each_kind, graded, made, truth
from tests.engine.reader import Reader
from tests.photo.pictures import printed

BLANK = {"kind": "futoshiki", "rows": 3, "cols": 3}


def call(method, **arguments):
    return json.loads(bridge.call(method, json.dumps(arguments)))


def result(method, **arguments):
    answer = call(method, **arguments)
    assert "error" not in answer
    return answer["result"]


@each_kind
def test_the_page_gets_the_same_answers_as_python(kind):
    puzzle = made((kind, SMALL[kind], "hard"))
    data = result("generate", kind=kind, size=SMALL[kind], tier="hard", seed=0)
    assert data == puzzle.to_json()
    assert result("solve", puzzle=data) == {"solutions": 1, "solution": truth(puzzle)}
    assert result("grade", puzzle=data) == graded(puzzle).to_json()
    hint = result("hint", puzzle=data)
    for step in hint["steps"]:
        del step["names"], step["name_id"]
    assert hint.items() >= noguess.hint(puzzle).to_json().items()
    link = result("convert", puzzle=data, format="link")
    assert result("parse", text=link) == result("parse", bytes=list(link.encode("utf-16"))) == puzzle.bare().to_json()


def test_a_walkthroughs_what_if_says_what_each_trial_digit_bars():
    data = noguess.generate("futoshiki", size=5, tier="expert", seed=1, requires="short-chain").to_json()
    links = [link for step in result("grade", puzzle=data, names=True)["steps"] for link in step.get("chain", [])]
    (row, col, value), lines = links[0]["place"][0], range(5)
    assert links[0]["bars"] == [[r, c, value] for r in lines for c in lines if (r == row) != (c == col)]
    assert [name["cells"] for name in links[0]["names"]] == [[[row, col]]]
    assert links[-1]["bars"] == []


def test_several_solutions_come_with_two_of_them():
    report = result("solve", puzzle=BLANK)
    assert report["solutions"] == 2
    assert report["solution"] != report["other"]
    assert all(noguess.obeys(noguess.parse(BLANK), report[key]) for key in ("solution", "other"))


def test_a_hint_never_uses_the_solution_of_the_puzzle_before():
    one, other = (made(("futoshiki", "5", "easy"), seed) for seed in range(2))
    for puzzle in (one, other, one):
        assert result("hint", puzzle=puzzle.to_json() | {"entries": truth(puzzle)})["status"] == "solved"


@each_kind
def test_the_candidates_that_the_page_shows_are_those_of_the_rules(kind):
    puzzle = made((kind, SMALL[kind], "easy"))
    entries = [row if r == 1 else [0] * puzzle.cols for r, row in enumerate(truth(puzzle))]
    position = puzzle.to_json() | {"entries": entries}
    candidates = Reader(position).candidates
    expected = [[sorted(candidates.get((r, c), ())) for c in range(puzzle.cols)] for r in range(puzzle.rows)]
    assert result("hint", puzzle=position)["candidates"] == result("judge", puzzle=position)["candidates"] == expected


def test_the_judge_marks_what_is_broken_finished_and_used_up():
    met, broken, undecided = [[0, 0], [0, 1]], [[1, 0], [1, 1]], [[1, 2], [0, 2]]
    position = BLANK | {"less": [met, broken, undecided], "entries": [[1, 2, 0], [2, 1, 0], [1, 0, 0]]}
    verdict = result("judge", puzzle=position)
    assert (verdict["finished"], verdict["broken"]) == ([{"sign": met}], [{"sign": broken}])
    assert (verdict["conflicts"], verdict["used_up"], verdict["solved"]) == ([[0, 0], [2, 0]], [1], False)


@pytest.mark.parametrize(
    ("row", "verdict"),
    [([2, 4, 0, 0], "finished"), ([4, 0, 0, 0], "broken"), ([1, 2, 0, 0], "broken"), ([2, 0, 4, 0], None)],
)
def test_a_clue_of_two_is_judged_as_soon_as_its_count_is_settled(row, verdict):
    position = {"kind": "skyscrapers", "rows": 4, "cols": 4, "left": [2, 0, 0, 0], "entries": [row] + [[0] * 4] * 3}
    judged = result("judge", puzzle=position)
    assert [key for key in ("finished", "broken") if judged[key]] == ([verdict] if verdict else [])


def test_peers_say_how_far_each_value_ripples():
    puzzle = {"kind": "ripple", "rows": 1, "cols": 6, "regions": [[0, 0, 0, 1, 1, 1]]}
    assert result("peers", puzzle=puzzle)[2] == [[0, 1], [1, 1], [3, 1], [4, 2], [5, 3]]
    (aid,) = result("judge", puzzle=puzzle | {"entries": [[0, 0, 2, 0, 0, 0]]})["aids"]
    assert aid == {"form": "outline", "cells": [[0, 2]], "around": [[0, 2], [0, 0], [0, 1], [0, 3], [0, 4]]}


def test_a_slot_of_the_schedule_is_a_request_for_its_puzzle():
    slots = result("schedule", date="2027-01-01")
    slot = next(slot for slot in slots if slot["tier"] == "easy")
    assert {slot["kind"] for slot in slots} == set(KINDS)
    assert result("generate", **slot) | {"slot": slot["slot"]} in result(
        "daily", date="2027-01-01", kinds=[slot["kind"]]
    )


def test_long_work_reports_progress_and_gives_up_at_its_limit(monkeypatch):
    monkeypatch.setattr(ticks, "monotonic", count().__next__)
    reports = []
    request = json.dumps({"kind": "ripple", "size": 17, "tier": "extreme", "timeout": 4})
    assert json.loads(bridge.call("generate", request, reports.append))["gave_up"] is True
    assert reports == [1, 2, 3]


GOOD = {
    "puzzle": BLANK
    | {"givens": [[1, 2, 0], [2, 0, 0], [0, 0, 0]], "entries": [[0] * 3, [0] * 3, [0, 0, 1]], "ask": [1, 1, 1]},
    "cell": [2, 2],
    "until": "idea",
    "turn": 1,
    "kind": "futoshiki",
    "size": 4,
    "tier": "easy",
    "seed": 0,
    "text": json.dumps(BLANK),
    "technique": "sign",
    "date": "2027-01-01",
    "format": "link",
    "base": "",
    "timeout": 60,
}
JUNK = [None, -1.5, "x", [], [[]], {"x": 1}]


def good_for(method):
    if method == "read_picture":
        image = printed(noguess.generate("sudoku", size=9, tier="easy", seed=1).to_json(), 300).convert("RGBA")
        pixels = base64.b64encode(image.tobytes()).decode()
        return {"pixels": pixels, "width": image.width, "height": image.height, "corners": None}
    # A drill starts from a position with no mistake.
    return GOOD | {"puzzle": GOOD["puzzle"] | {"entries": None}} if method == "drill" else GOOD


@pytest.mark.parametrize("method", sorted(bridge.METHODS.keys() - {"daily"}))
def test_any_one_bad_or_missing_argument_gives_an_answer_or_an_error(method):
    good = good_for(method)
    assert "result" in call(method, **good)
    trials = [good | {key: junk} for key in (*good, "bytes") for junk in JUNK]
    trials += [{key: good[key] for key in good if key != missing} for missing in good]
    answers = [call(method, **arguments) for arguments in trials]
    assert {key for answer in answers for key in answer} == {"result", "error"}


@pytest.mark.parametrize(
    ("method", "arguments", "cause"),
    [("fly", "{}", "fly"), ("solve", "[]", "object"), ("daily", '{"date": "2027-02-30"}', "2027-02-30")],
)
def test_a_bad_call_names_its_cause(method, arguments, cause):
    assert cause in json.loads(bridge.call(method, arguments))["error"]


def test_making_another_kind_frees_the_last_ones_tables():
    def make(kind, size):
        order = {"kind": kind, "size": size, "tier": "easy", "seed": 1}
        return json.loads(bridge.call("generate", json.dumps(order)))["result"]

    first = make("killer", 6)
    assert table_of.cache_info().currsize
    make("futoshiki", 4)
    assert not table_of.cache_info().currsize
    assert make("killer", 6) == first


LINES = [f"{digit}{'.' * 79}9" for digit in "123"]


def test_several_puzzles_come_as_a_collection_with_each_fault_in_its_place():
    titled = json.dumps(BLANK | {"title": "No. 4"})
    text = "\n".join([LINES[0], LINES[1][:-5], f"{LINES[2]} Corners are odd", titled])
    listed = result("parse", text=text, several=True)
    first, cut, third, last = listed["collection"]
    assert (first, listed["more"]) == (noguess.parse(LINES[0]).to_json(), False)
    assert cut == {"error": "line 2: too little data, perhaps cut off: expected 81 cells in a Sudoku line, found 76"}
    assert (third["givens"][0][0], third["aside"], last["title"]) == (3, "Corners are odd", "No. 4")
    assert result("parse", bytes=list(text.encode("utf-16")), several=True) == listed
    assert "several puzzles" in call("parse", text="\n".join(LINES))["error"]


def test_one_puzzle_or_none_is_no_collection():
    assert result("parse", text=LINES[0], several=True) == result("parse", text=LINES[0])
    assert result("parse", text=BLANK, several=True) == result("parse", text=BLANK)
    assert call("parse", text=f"{LINES[0][:-1]}\n{LINES[1][:-1]}", several=True)["error"].startswith(
        "line 1: too little"
    )


@pytest.mark.parametrize(("puzzles", "more"), [(3, False), (4, True)])
def test_a_long_collection_is_cut_and_says_so(puzzles, more, monkeypatch):
    monkeypatch.setattr(bridge, "MOST_LISTED", 3)
    listed = result("parse", text="\n".join((LINES * 2)[:puzzles]), several=True)
    assert ([item["givens"][0][0] for item in listed["collection"]], listed["more"]) == ([1, 2, 3], more)
