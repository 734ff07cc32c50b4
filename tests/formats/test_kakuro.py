"""Kakuro's typed grid and puzz.link spellings."""

import pytest

from noguess.engine.model.errors import PuzzleError
from noguess.formats import parse, write

KAKURO = parse(
    {
        "kind": "kakuro",
        "rows": 4,
        "cols": 4,
        "blocked": [[1, 1, 1, 1], [1, 0, 0, 1], [1, 0, 0, 0], [1, 1, 0, 0]],
        "down": [[0, 4, 23, 0], [0, 0, 0, 16], [0, 0, 0, 0], [0, 0, 0, 0]],
        "across": [[0, 0, 0, 0], [7, 0, 0, 0], [20, 0, 0, 0], [0, 16, 0, 0]],
    }
)
TYPED = """\
  X  4\\ 23\\   X
 \\7   .   . 16\\
\\20   .   .   .
  X \\16   .   .
"""
TABLE = "\\,4\\,23\\,\\\n\\7,,,16\\\n\\20,,,\n\\,\\16,,\n"
URL = "https://puzz.link/p?kakuro/3/3/lg0m0gl4D7A"
FILE = "pzprv3/kakuro/3/3/0 4 23 0/7 . . 0,16/20 . . ./0 16,0 . ./1 . ./. . ./. . ."


def test_the_written_forms():
    assert write(KAKURO, "text") + "\n" == f"Kakuro 4x4\n{TYPED}"
    assert write(KAKURO, "puzzlink") == URL


@pytest.mark.parametrize(
    "text",
    [
        TYPED,
        TYPED.replace("X", "#"),
        TYPED.replace(".", "0").replace("X", "0\\0"),
        f"No. 3\n{TYPED}Good luck",
        TYPED.replace("X", "###").replace(".", "____"),
        TABLE,
        TABLE.replace("\n", ",checked\n"),
        TABLE.replace("\n", ",\n") + ",,,,\n",
        URL,
        URL.replace("g0", "g-"),
        FILE,
    ],
)
def test_spellings(text):
    assert parse(text).bare() == KAKURO


def test_rows_that_start_with_a_hash_are_no_comments():
    text = "X X 3\\ 4\\\nX \\3 . .\nX \\4 . .\n"
    assert parse(text.replace("X", "#")) == parse(text)


def test_a_given_is_typed_but_has_no_place_in_a_url():
    puzzle = parse(TYPED.replace("\\20   .", "\\20   3"))
    assert puzzle.givens[2][1] == 3
    assert parse(write(puzzle, "text")) == puzzle
    with pytest.raises(PuzzleError, match="can't hold a given"):
        write(puzzle, "puzzlink")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TYPED.replace("\\7", "."), "line 2: expected black cells"),
        (TYPED.replace("\\20   .", "\\20"), "line 3: ragged"),
        (TYPED.replace("\\7", "\\?"), "unknown clue"),
        (TYPED.replace("\\7", "\\46"), "out of range"),
        (TYPED.replace("\\", "/"), "no backslash"),
        (TYPED.replace("\\", ":"), "no backslash"),
        ("X \\3 \\4\n3\\ . .\n4\\ . .", "other way round"),
        (TABLE.replace("23\\", "checked"), "line 1: .* found 'checked'"),
        (URL + "0", "too much"),
        (URL.replace("4D", "4!"), "damaged"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        parse(text)


def test_every_cut_of_a_url_is_noticed():
    for length in range(len(URL)):
        with pytest.raises(PuzzleError):
            parse(URL[:length])
