"""`noguess.booklet` says when a character will print as a box, and refuses what is no puzzle."""

import pytest

import noguess


def test_a_character_that_no_font_has_is_warned_of():
    puzzle = noguess.parse("Futoshiki\n. < . < .\n.   .   .\n.   1   .")
    with pytest.warns(UserWarning, match="波"):
        assert noguess.booklet([puzzle], title="波").startswith(b"%PDF")


def test_a_solution_is_not_printed_as_a_puzzle():
    solution = noguess.solve(noguess.generate("sudoku", 4, "easy", 1))
    with pytest.raises(noguess.PuzzleError, match="no empty cell"):
        noguess.booklet([noguess.parse({"kind": "sudoku", "rows": 4, "cols": 4, "givens": solution})])
