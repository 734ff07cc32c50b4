"""A number past a float, or past what Python will print, gets an answer or a short refusal wherever it is given."""

import contextlib
import json

import pytest

import noguess
from noguess import bridge
from noguess.cli import main

DIGITS = [400, 5000]
HUGE = [sign * 10**digits for digits in DIGITS for sign in (1, -1)]
REQUEST = {"kind": "futoshiki", "size": 4, "tier": "easy", "seed": 1}
PUZZLE = noguess.generate(**REQUEST)
CALLS = {
    noguess.generate: REQUEST | {"timeout": 0.1, "best_of": 1, "requires": None},
    noguess.count_solutions: {"puzzle": PUZZLE, "limit": 2, "timeout": 1},
    noguess.hint: {"puzzle": PUZZLE, "entries": None, "notes": None, "timeout": 1},
    noguess.obeys: {"puzzle": PUZZLE, "grid": None},
    noguess.convert: {"puzzle": PUZZLE, "format": "json"},
    noguess.daily: {"date": None},
    lambda **data: noguess.parse(data): PUZZLE.to_json() | {"title": ""},
}


@pytest.mark.parametrize(("function", "name"), [(function, name) for function in CALLS for name in CALLS[function]])
def test_python(function, name):
    messages = []
    for number in HUGE:
        for value in (number, [number, number], [[number] * 4] * 4, {number: number}):
            try:
                result = function(**CALLS[function] | {name: value})
            except (noguess.PuzzleError, noguess.GaveUp) as error:
                messages.append(str(error))
                continue
            with contextlib.suppress(AttributeError):
                json.dumps(result.to_json())
    assert all(len(message) < 400 for message in messages)


def test_a_huge_timeout_is_no_limit_and_a_seed_may_be_as_long_as_python_prints():
    assert noguess.generate(**REQUEST, timeout=10**400) == PUZZLE
    assert noguess.generate(**REQUEST | {"seed": 10**4299}).seed == 10**4299
    with pytest.raises(noguess.PuzzleError, match="seed has more than 4,300 digits"):
        noguess.generate(**REQUEST | {"seed": 10**5000})


@pytest.mark.parametrize("name", [*REQUEST, "timeout", "best_of"])
def test_the_bridge(name):
    for text in [*("9" * digits for digits in DIGITS), "1e999", "[" * 100_000, "{"]:
        answer = json.loads(
            bridge.call("generate", json.dumps(REQUEST | {"timeout": 0.1, name: "?"}).replace('"?"', text))
        )
        assert "result" in answer or len(answer["error"]) < 400


@pytest.mark.parametrize("flag", ["--seed", "--size", "--timeout", "--jobs", "--best-of"])
def test_the_command_line(flag, capsys):
    for digits in [*DIGITS, 4300]:
        status = main(
            [
                "generate",
                "futoshiki",
                "--size",
                "4",
                "--count",
                "2",
                "--jobs",
                "1",
                "--timeout",
                "0.1",
                flag,
                "9" * digits,
            ]
        )
        errors = capsys.readouterr().err
        assert (status, bool(errors)) in [(0, False), (1, True), (2, True)]
        assert len(errors) < 600
