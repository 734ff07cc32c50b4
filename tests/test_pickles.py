"""A pickled puzzle is a stored format."""

import json
import pickle
import pickletools
from dataclasses import asdict
from pathlib import Path

import pytest

import noguess
from tests.engine.boards import SMALL, each_kind, graded, made

#: Written by version 1.0.0: a list of puzzles, each with its JSON as text.
RELEASED = Path(__file__).parent / "formats" / "samples" / "puzzles-1.pickle"
#: Likewise: a hint, a what-if and a grade.
RESULTS = RELEASED.with_name("results-1.pickle")


@pytest.mark.parametrize("index", range(6))
def test_a_released_pickle_loads_whole(index):
    puzzle, text = pickle.loads(RELEASED.read_bytes())[index]
    assert puzzle.to_json() == json.loads(text)
    assert puzzle == noguess.parse(text)
    assert noguess.hint(puzzle).status == "step"


@each_kind
def test_a_pickle_keeps_the_labels_and_names_only_a_public_function(kind):
    puzzle = made((kind, SMALL[kind], "easy"))
    pickled = pickle.dumps(puzzle, protocol=2)
    assert [name for code, name, _ in pickletools.genops(pickled) if code.name == "GLOBAL"] == ["noguess parse"]
    assert pickle.loads(pickled).to_json() == puzzle.to_json()


@pytest.mark.parametrize("index", range(3))
def test_a_released_result_loads_whole(index):
    result, text = pickle.loads(RESULTS.read_bytes())[index]
    assert result.to_json() == json.loads(text)
    assert pickle.loads(pickle.dumps(result)) == result


def test_a_result_keeps_its_pointers_through_a_pickle_but_out_of_its_fields():
    grade = graded(made(("futoshiki", "5", "extreme")))
    step = next(step for step in grade.steps if step.chain)
    for result in (step, step.chain[0], grade, noguess.hint(made(("futoshiki", "5", "easy")))):
        assert vars(result).keys() == asdict(result).keys()
        assert "\\ue000" not in json.dumps(asdict(result))
    copy = pickle.loads(pickle.dumps(step))
    assert copy.pointed == step.pointed != step.text
    assert copy._repr_svg_() == step._repr_svg_()
