"""A user's words in a PDF: each character in a font that has it, and nothing drawn for an invisible one."""

from pathlib import Path
from unicodedata import normalize

import pytest
import reportlab
from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib import TTFont

from noguess.printing.booklet import booklet
from noguess.printing.paper import PAPERS, Design
from noguess.printing.pdf import Typeface, to_pdf
from noguess.printing.problems import Problem
from tests.drawing.paper import words_of
from tests.formats.boards import FUTOSHIKI

VERA = Typeface()


@pytest.fixture(scope="module")
def no_latin(tmp_path_factory):
    """A font with two kanji and two Hebrew letters, all as wide as a W, and nothing else."""
    font = TTFont(Path(reportlab.__file__).with_name("fonts") / "Vera.ttf")
    font.ensureDecompiled()
    FontBuilder(font=font).setupCharacterMap(dict.fromkeys(map(ord, "波及אב"), "W"))
    for name in font["name"].names:
        name.string = "NoLatin"
    path = tmp_path_factory.mktemp("font") / "no-latin.ttf"
    font.save(path)
    return Typeface(path)


def pages_of(title, typeface=VERA):
    return booklet([Problem(FUTOSHIKI, FUTOSHIKI, title, "easy", 1)], Design(PAPERS["a5"], title=title), typeface.width)


def pdf_of(title, typeface=VERA):
    return to_pdf(pages_of(title, typeface), typeface, title="", keywords="")


@pytest.mark.parametrize(
    "typed",
    [
        normalize("NFD", "Café Rätsel-Heft"),
        "Café Rät\N{SOFT HYPHEN}sel-Heft",
        "\ufeffCafé\N{ZERO WIDTH JOINER} Rät\N{ZERO WIDTH SPACE}sel-\N{WORD JOINER}Heft\N{VARIATION SELECTOR-16}",
        "\N{LEFT-TO-RIGHT MARK}Café \N{ZERO WIDTH SPACE} Rätsel\N{NON-BREAKING HYPHEN}Heft",
    ],
    ids=["decomposed", "soft hyphen", "joiners", "marks"],
)
def test_a_title_prints_as_it_looks(typed):
    assert pdf_of(typed) == pdf_of("Café Rätsel-Heft")
    assert not VERA.missing(pages_of(typed))


@pytest.mark.parametrize(("joint", "shown"), [("\N{SOFT HYPHEN}", "-"), ("\N{ZERO WIDTH SPACE}", "")])
def test_a_long_word_breaks_where_its_writer_allows(joint, shown, tmp_path):
    (tmp_path / "a.pdf").write_bytes(pdf_of(f"Das {'W' * 20}{joint}{'M' * 20}"))
    heading = [text for text, _ in words_of(tmp_path / "a.pdf")[0][1][:3]]
    assert heading == ["Das", "W" * 20 + shown, "M" * 20]


def test_each_character_falls_back_to_a_font_that_has_it(no_latin, tmp_path):
    title = "波及 Effect 波"
    assert not no_latin.missing(pages_of(title, no_latin))
    width = VERA.width("WWW", 16, False) + VERA.width(" Effect ", 16, True)
    assert no_latin.width(title, 16, True) == pytest.approx(width)
    (tmp_path / "a.pdf").write_bytes(pdf_of(title, no_latin))
    (paper, _), words = words_of(tmp_path / "a.pdf")[0]
    assert words[1][0] == "Effect"
    assert (words[0][1][0], words[2][1][2]) == pytest.approx(((paper - width) / 2, (paper + width) / 2), abs=0.1)
    assert "Futoshiki:" in [text for text, _ in words]


def test_a_line_from_right_to_left_keeps_its_order_across_fonts(no_latin):
    assert [text for text, _ in no_latin.runs("אב Ab", False)] == ["Ab ", "בא"]


def test_only_what_no_font_has_is_named(no_latin):
    # Vera lists ď, but as its empty box.
    pages = pages_of("波 Ab 果 ď q\N{COMBINING TILDE}", no_latin)
    assert no_latin.missing(pages) == "ď U+0303 果"
