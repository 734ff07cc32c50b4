"""Text beside a puzzle with several solutions is quoted, as a rule that may have been missed."""

import json
import pickle

import pytest

import noguess
from noguess import bridge
from noguess.cli import main
from tests.formats.test_sudoku import LINE, SPACED
from tests.formats.test_variants import SOLVED, typed

RULE = "Grey cells hold <b>even</b> digits."
OPEN = f"{SPACED}\n{RULE}\n"
UNIQUE = f"{typed(SOLVED)}\n{RULE}\n"


def call(method, **arguments):
    return json.loads(bridge.call(method, json.dumps(arguments)))


@pytest.fixture
def run(tmp_path, capsys):
    def run(text, command, *flags):
        (path := tmp_path / "in.txt").write_text(text, encoding="utf-8")
        return main([command, str(path), *flags]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("command", ["solve", "grade", "hint", "why --ask 1,1,1"])
def test_each_command_quotes_it_once(run, command):
    status, out, _ = run(OPEN, *command.split())
    assert (status, out.count(f"“{RULE}”")) == (0, 1)
    assert json.loads(run(OPEN, *command.split(), "--format", "json")[1])["text"].count(f"“{RULE}”") == 1
    assert RULE not in run(UNIQUE, *command.split())[1]
    assert "missed" not in run(f"Sudoku 9x9\n{SPACED}", *command.split())[1]


def test_print_quotes_it(run, tmp_path):
    status, _, error = run(OPEN, "print", "--out", str(tmp_path / "out.pdf"))
    assert (status, f"“{RULE}”" in error) == (2, True)


def test_convert_passes_on_no_puzzle_that_may_have_lost_a_rule(run):
    for text, quoted in ((OPEN, RULE), (f"Fortress Sudoku\n{SPACED}", "Fortress"), (f"{LINE}\n# {RULE}", RULE)):
        status, _, error = run(text, "convert")
        assert (status, quoted in error) == (2, True)
    assert run(UNIQUE, "convert")[0] == 0
    for title in ("Daily Sudoku No. 12", "Gran's birthday"):
        status, out, error = run(f"{title}\n{SPACED}", "convert", "--format", "json")
        assert (status, json.loads(out)["title"], title in error) == (0, title, True)


@pytest.mark.parametrize(
    "text",
    [
        OPEN,
        f"{RULE}\n{SPACED}",
        f"Sudoku\n# {RULE}\n{SPACED}",
        f"{LINE} # {RULE}",
        f"# {RULE}\n{LINE}",
        f"{RULE}\nhttps://puzz.link/p?sudoku/9/9/g2i8zs19zy5",
        f". < . .\n. . .\n. . .\n{RULE}",
        f"A A A\nA A A\n# {RULE}\nGivens:\n. . .\n. . .",
        json.dumps({"kind": "sudoku", "rows": 4, "cols": 4, "rules": RULE}),
    ],
)
def test_a_hint_quotes_it_wherever_it_stood(text):
    puzzle = noguess.parse(text)
    assert noguess.hint(puzzle).text.endswith(f"“{RULE}”")
    assert noguess.why(puzzle, (0, 0, 1)).text.endswith(f"“{RULE}”")


def test_it_is_no_part_of_the_puzzle():
    puzzle, plain = noguess.parse(OPEN), noguess.parse(SPACED)
    assert (puzzle, hash(puzzle), puzzle.to_json()) == (plain, hash(plain), plain.to_json())
    assert RULE in noguess.hint(pickle.loads(pickle.dumps(puzzle))).text


def test_it_is_short_and_printable():
    text = noguess.hint(noguess.parse(f"# First \x1b[2J\ue000\u202e{' and more' * 5000}\n{OPEN}")).text
    assert len(text) < 600
    assert text.isprintable()
    assert "First" in text
    assert RULE in text


def test_it_travels_with_the_puzzle_through_the_pages_calls():
    puzzle = call("parse", text=OPEN)["result"] | {"ask": [0, 0, 1]}
    for method in ("solve", "grade", "hint", "why", "diagnose"):
        assert call(method, puzzle=puzzle)["result"]["text"].endswith(f"“{RULE}”")
    assert call("parse", text=UNIQUE)["result"] == noguess.parse(typed(SOLVED)).to_json()


def test_the_pages_calls_refuse_a_key_with_unread_clues():
    assert "'diagonal'" in call("solve", puzzle=noguess.parse(LINE).to_json() | {"diagonal": True})["error"]
