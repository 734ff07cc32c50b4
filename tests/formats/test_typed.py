"""Grids as people type them and as spreadsheets save them."""

from dataclasses import replace
from textwrap import indent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from noguess.engine.model.errors import PuzzleError
from noguess.formats import parse, write
from tests.formats.boards import FUTOSHIKI, RIPPLE, SKYSCRAPERS, puzzles, quick

FRAMED = """\
  . 3 . 1
4 . . . . .
. . . . 1 2
. 3 . . . .
1 . . . . .
  . . 2 .
"""
SIGNED = """\
. < .   3   .

.   .   . > .
^
.   .   .   .
            v
.   1   .   .
"""
LABELLED = """\
A A A B
C A B B
C C D D

. . . .
. 4 . .
. . . 2
"""
UNSPACED = LABELLED.replace(" ", "")
FRAMED_TABLE = ",,3,,1,\n4,,,,,\n,,,,1,2\n,3,,,,\n1,,,,,\n,,,2,,\n"
SIGNED_TABLE = ",<,,,3,,\n,,,,,,\n,,,,,>,\n^,,,,,,\n,,,,,,\n,,,,,,v\n,,1,,,,\n"
LABELLED_TABLE = "A,A,A,B\nC,A,B,B\nC,C,D,D\n,,,\n,,,\n,4,,\n,,,2\n"

GRIDS = [(FRAMED, SKYSCRAPERS), (SIGNED, FUTOSHIKI), (LABELLED, RIPPLE), (UNSPACED, RIPPLE)]
TABLES = [(FRAMED_TABLE, SKYSCRAPERS), (SIGNED_TABLE, FUTOSHIKI), (LABELLED_TABLE, RIPPLE)]
SAVED_AS = {
    "typed": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "CR twice": lambda text: text.replace("\n", "\r\r\n"),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 BE": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "Windows-1252": lambda text: f"Café du matin\n{text}".replace(" ", "\xa0").encode("cp1252"),
    "indented": lambda text: indent(text, "   "),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "fenced": lambda text: f"```text\n{text}```\n",
    "blank lines": lambda text: f"\n\n{text}\n\n",
    "comments": lambda text: f"# one, two\n{text}".replace("\n", "\n# note\n", 2),
    "title": lambda text: f"Monday's puzzle, no. 4\n{text}",
    "one-word title": lambda text: f"Test\n{text}",
    "title that starts like an id": lambda text: f"12:30/lunchtime\n{text}",
    "title in brackets": lambda text: f"{{Draft}} [two]\n{text}",
    "dashes": lambda text: text.replace(".", "-"),
    "underscores": lambda text: text.replace(".", "_"),
    "zeros": lambda text: text.replace(".", "0"),
}
SEPARATED_BY = {
    "tabs": lambda text: text.replace(",", "\t"),
    "semicolons": lambda text: text.replace(",", ";"),
    "padding": lambda text: text.replace(",", " , "),
    "quotes": lambda text: '"' + text.strip().replace(",", '","').replace("\n", '"\n"') + '"',
}


@pytest.mark.parametrize("habit", SAVED_AS)
def test_however_it_is_saved_it_is_the_same_puzzle(habit):
    for text, puzzle in GRIDS + TABLES:
        assert parse(SAVED_AS[habit](text)).bare() == puzzle
        assert parse(SAVED_AS[habit](f"{puzzle.kind.upper()} {puzzle.rows}x{puzzle.cols}\n{text}")).bare() == puzzle


@pytest.mark.parametrize("habit", SEPARATED_BY)
def test_a_table_may_have_any_separator(habit):
    for text, puzzle in TABLES:
        assert parse(SEPARATED_BY[habit](f"My own,,,\n{puzzle.kind},,,\n{text}")) == replace(puzzle, title="My own")


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        (FRAMED.replace("\n", "\n\n"), SKYSCRAPERS),
        (FRAMED_TABLE.replace("3", "3.0"), SKYSCRAPERS),
        ("sep=,\nTowers (4×4)\n" + FRAMED_TABLE, SKYSCRAPERS),
        (".<. 3 .\n. . .>.\n∧\n. . . .\n      ∨\n. 1 . .", FUTOSHIKI),
        ("unequal\n" + SIGNED.replace("v", "V"), FUTOSHIKI),
        (LABELLED.translate(str.maketrans("ABCD", "0123")), RIPPLE),
        (UNSPACED.translate(str.maketrans("ABCD", "0123")), RIPPLE),
        (LABELLED.replace("A", "v").replace("B", "V").replace("C", "ab").replace("D", "Ab"), RIPPLE),
        (UNSPACED.replace("...2", "…2"), RIPPLE),
        ("hakyuu\n" + LABELLED.replace("\n\n", "\n\n\n\n"), RIPPLE),
        (LABELLED_TABLE.replace("\n,,,\n", "\n\n", 1), RIPPLE),
        (LABELLED_TABLE.replace("\n", ",,\n"), RIPPLE),
        (write(FUTOSHIKI, "link") + "\n" + LABELLED, RIPPLE),
    ],
)
def test_other_spellings(text, puzzle):
    assert parse(text) == puzzle


@pytest.mark.parametrize("title", ["Quiz", "QUIZ", "Book", "Aida", "Monday", "ABC", "Towers of Hanoi", "Ripple no. 3"])
def test_a_title_is_not_taken_for_a_row_of_labels(title):
    assert parse(f"{title}\n{UNSPACED}") == replace(RIPPLE, title=title)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("# only a comment", "empty"),
        ("Could you look at this one?", "no puzzle recognised"),
        ("hello", "no puzzle recognised"),
        ("is it ok", "no puzzle recognised"),
        ("futoshiki", "grid .* is missing"),
        ("1 . .\n. . .\n. . .", "which kind"),
        ("1 2 3 2 2 2 1 3 1 2 3 2", "clockwise"),
        ("skyscrapers\n1 2 3\n2 2 1\n1 2 2\n3 2 1", "clockwise"),
        ("Towers with diagonals\n" + FRAMED, "line 1: .* variant"),
        ("Suguru\n" + LABELLED, "another puzzle type"),
        ("Futoshiki of the day\n" + FRAMED, "add a kind line"),
        ("towers\nfutoshiki\n" + FRAMED, "line 2: .* match"),
        ("Ripple Effect 4x3\n" + LABELLED, "4x3, doesn't match the grid's, 3x4"),
        (FRAMED.replace("1 2\n", "1\n"), "line 3: ragged"),
        (FRAMED.replace("4 . . . . .\n", ""), "too few rows"),
        (FRAMED.replace("4 .", "5 ."), "line 2: 5 is out of range"),
        (FRAMED.replace("4 .", "? ."), "line 2: .* unknown clue"),
        ("towers\n1" + FRAMED_TABLE, "line 2: expected empty corners"),
        (SIGNED_TABLE.replace("1", "#N/A"), "line 7: .* found '#N/A'"),
        (SIGNED.replace("^", "  ^"), "line 4: .* under no cell"),
        (SIGNED.replace(">", "!"), "line 3: ragged"),
        (SIGNED + "^", "line 8: .* between two rows"),
        (SIGNED.replace("> .", "> . <"), "line 3: .* between two cells"),
        (SIGNED.replace(". < .", ". ^ ."), "line 1: .* line of signs"),
        (SIGNED.replace("1", "٣"), "line 7: expected a number"),
        (SIGNED_TABLE.replace("^,", ",^"), "line 4: .* no sign between"),
        (SIGNED_TABLE.replace("^", "<"), "line 4: .* no sign between"),
        (LABELLED.replace("D D", "D A"), "line 3: .* two separate patches"),
        (LABELLED.replace("D D", "D ."), "line 3: .* holes"),
        (LABELLED.replace("2", "3"), "line 7: 3 is out of range"),
        (LABELLED.replace(". . . .\n", ""), "expected 3 rows of givens"),
        (UNSPACED.replace("....\n", ""), "expected 3 rows of givens"),
        (UNSPACED.replace("AAAB", "AAA"), "line 1: ragged"),
        ("QUIZ\nAAAB\nCABB", "could be a title or a row"),
    ],
)
def test_refusals_name_the_cause_and_the_line(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        parse(text)


@pytest.mark.parametrize(("text", "puzzle"), GRIDS[:3])
def test_the_written_form(text, puzzle):
    assert write(puzzle, "text").partition("\n")[2] + "\n" == text


@quick(80)
@given(puzzles(), st.text() | st.sampled_from(["AAB", "Towers", "Ripple with holes", "12", "a\nb", "#1", '"Hi",']))
def test_any_puzzle_survives_whatever_its_title(puzzle, title):
    read = parse(write(replace(puzzle, title=title), "text"))
    assert read.bare() == puzzle
    assert read.title == (title or None)


def test_opposite_signs_on_one_edge_are_refused_rather_than_dropped():
    clashing = parse({"kind": "futoshiki", "rows": 3, "cols": 3, "less": [[[0, 0], [0, 1]], [[0, 1], [0, 0]]]})
    with pytest.raises(PuzzleError, match="opposite signs"):
        write(clashing, "text")
