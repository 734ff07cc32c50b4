"""`noguess.booklet` says when a character will print as a box."""

import pytest

import noguess


def test_a_character_that_no_font_has_is_warned_of():
    puzzle = noguess.parse("Futoshiki\n. < . < .\n.   .   .\n.   1   .")
    with pytest.warns(UserWarning, match="波"):
        assert noguess.booklet([puzzle], title="波").startswith(b"%PDF")
