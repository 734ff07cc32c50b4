"""A book keeps to the rules of print on demand, as measured from its PDF."""

import re
from dataclasses import replace
from functools import cache

import pytest
from PIL import Image

import noguess
from noguess.drawing.layout import CELL, MARGIN
from noguess.drawing.picture import picture
from noguess.engine.explain.steps import hardest
from noguess.printing import book
from noguess.printing.booklet import booklet
from noguess.printing.paper import PAPERS, Design
from noguess.printing.pdf import Typeface, to_pdf
from noguess.printing.problems import problem_of
from noguess.printing.recipe import read_recipe
from tests.drawing.paper import assert_apart_and_inside, words_of
from tests.drawing.test_booklet import board_boxes, text_box
from tests.programs import run_program

TYPEFACE = Typeface()


@cache
def problem(kind, size, tier="easy"):
    return problem_of(noguess.generate(kind, size, tier, seed=1), "", None)


@pytest.fixture
def recipe(tmp_path):
    def read(paper, chapter='kind = "futoshiki"\ntiers = { easy = 1 }', title="Logic"):
        (tmp_path / "book.toml").write_text(f'title = "{title}"\npaper = "{paper}"\n[[chapter]]\n{chapter}')
        return read_recipe(tmp_path / "book.toml")

    return read


@pytest.fixture
def printed(tmp_path):
    def write(pages):
        (tmp_path / "book.pdf").write_bytes(to_pdf(pages, TYPEFACE, title="", keywords=""))
        return tmp_path / "book.pdf"

    return write


def pages_of(recipe, problems, example=None):
    example = example or problem("kakuro", 6)
    return book.book(recipe, [problems], [{example.puzzle.kind: example}], TYPEFACE.width)


def smallest_text(pdf):
    """Poppler's box for a word in Vera is as tall as the font's size."""
    return min(bottom - top for _, words in words_of(pdf) for _, (_, top, _, bottom) in words)


@pytest.mark.parametrize(
    ("paper", "kind", "size"),
    [("6x9in", "kakuro", 8), ("6x9in", "kakuro", 10), ("a5", "kakuro", 12), ("4x6in", "kakuro", 10)],
)
def test_no_text_is_under_7_points(recipe, printed, paper, kind, size):
    assert smallest_text(printed(pages_of(recipe(paper), [problem(kind, size)] * 6))) >= 7


def test_a_running_head_of_many_lines_leaves_fewer_boards_to_a_page(recipe, printed):
    pages = pages_of(recipe("6x9in", title="A long title " * 70), [problem("kakuro", 10)] * 6)
    assert smallest_text(printed(pages)) >= 7


def test_a_booklets_key_is_legible_by_default(printed):
    assert smallest_text(printed(booklet([problem("kakuro", 10)] * 6, Design(PAPERS["a5"]), TYPEFACE.width))) >= 7


@pytest.mark.parametrize("paper", ["4x6in", "6x9in", "letter"])
@pytest.mark.parametrize(
    ("kind", "size", "tier"), [("sudoku", 9, "hard"), ("kakuro", 6, "medium"), ("futoshiki", 5, "extreme")]
)
def test_an_example_shows_the_step_that_needs_its_tier_with_legible_candidates(
    recipe, printed, paper, kind, size, tier
):
    example = problem(kind, size, tier)
    pages = pages_of(recipe(paper), [example], example)
    _, step = hardest(noguess.grade(example.puzzle).steps)
    words = " ".join(text.text for page in pages for text in page.texts if text.size > 9)
    assert all(each.text in words for each in (step, *step.chain[1:]))
    assert smallest_text(printed(pages)) >= 7
    for page in pages:
        assert_apart_and_inside([*board_boxes(page), *map(text_box, page.texts)], page.size)


def test_no_grey_is_under_a_tenth(recipe, printed):
    pdf = printed(pages_of(recipe("6x9in"), [problem("kakuro", 6)]))
    drawing = run_program("pdftocairo", "poppler-utils", "-svg", "-f", 5, "-l", 5, pdf, "-").stdout
    tints = {round(100 - float(light)) for light in re.findall(r'fill[=:]"?rgb\(([\d.]+)%', drawing)} - {0}
    assert len({tint for tint in tints if tint < 50}) == 3, "what is cited, what to look at, and the black cells"
    assert min(tints) >= 10


def test_black_cells_take_little_ink_and_stand_apart_from_white_ones(printed):
    pages = booklet([problem("kakuro", 6)], Design(PAPERS["a5"]), TYPEFACE.width)
    pdf = printed(pages)
    run_program("pdftoppm", "poppler-utils", "-gray", "-r", 72, "-singlefile", pdf, pdf.with_suffix(""))
    _, left, top, scale = pages[0].boards[0]
    corner = (MARGIN + CELL / 2) * scale
    with Image.open(pdf.with_suffix(".pgm")) as image:
        assert 0.2 < 1 - image.getpixel((left + corner, top + corner)) / 255 < 0.35
    assert {text.fill for text in picture(problem("kakuro", 6).puzzle).texts} == {"#000000"}


@pytest.mark.parametrize(
    ("paper", "per_page", "cause"),
    [
        ("4x6in", "", "Kakuro 12×12 .*chapter 1.* under 7 pt.*: choose larger paper"),
        ("6x9in", "per_page = 6", "Kakuro 12×12 .*chapter 1.* under 7 pt.*: set per_page to 2"),
    ],
)
def test_a_puzzle_that_cannot_fit_is_named(recipe, paper, per_page, cause):
    chapter = f'kind = "kakuro"\ntiers = {{ easy = 2 }}\n{per_page}'
    with pytest.raises(noguess.PuzzleError, match=f"puzzle 2, {cause}"):
        pages_of(recipe(paper, chapter), [problem("kakuro", 6), problem("kakuro", 12)])


def test_a_publishers_own_puzzle_is_named_by_its_file_before_any_work(recipe, tmp_path):
    puzzles = [problem("kakuro", 6).puzzle, replace(problem("kakuro", 12).puzzle, title="Big")]
    (tmp_path / "own.txt").write_text("\n".join(noguess.convert(puzzle, "json") for puzzle in puzzles))
    with pytest.raises(noguess.PuzzleError, match=r"puzzle 2 of .*own\.txt, Kakuro 12×12 .* under 7 pt"):
        book.check_fit(recipe("4x6in", 'puzzles = "own.txt"'), TYPEFACE.width)


@pytest.mark.parametrize("paper", ["3.9x6in", "4x5.9in", "8.6x11in", "8.5x11.8in", "297x210mm"])
def test_paper_outside_the_trim_sizes_is_refused(recipe, paper):
    with pytest.raises(noguess.PuzzleError, match=r"paper.* 4x6in to 8\.5x11\.69in"):
        book.check_fit(recipe(paper), TYPEFACE.width)


@pytest.mark.parametrize("paper", [*PAPERS, "4x6in", "8.5x11.69in", "8.5x8.5in", "216x279mm"])
def test_ordinary_paper_is_taken(recipe, paper):
    book.check_fit(recipe(paper), TYPEFACE.width)
    assert pages_of(recipe(paper), [problem("kakuro", 6)])[0].size == recipe(paper).paper


def test_too_many_pages_are_refused(recipe):
    def chapter(count):
        return f'kind = "futoshiki"\ntiers = {{ easy = {count} }}\nper_page = 1'

    with pytest.raises(noguess.PuzzleError, match="at most 828"):
        book.check_fit(recipe("6x9in", chapter(800)), TYPEFACE.width)
    book.check_fit(recipe("letter", chapter(500)), TYPEFACE.width)
    with pytest.raises(noguess.PuzzleError, match="at most 590"):
        pages_of(recipe("letter", chapter(500)), [problem("futoshiki", 4)] * 500)
