"""A whole book, from its title page to its key, as a print-on-demand service takes it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby

from noguess import formats
from noguess.drawing.shapes import printable
from noguess.engine.model.puzzle import folded
from noguess.kinds import KINDS
from noguess.printing.booklet import figure_of
from noguess.printing.openers import BODY_SIZE, write_example, write_rules
from noguess.printing.paper import INCH, Design
from noguess.printing.problems import Problem
from noguess.printing.qr import qr_code
from noguess.printing.recipe import Chapter, Recipe
from noguess.printing.typesetter import (
    CELL_TO_READ,
    CELL_TO_WRITE_IN,
    LABEL_SIZE,
    SMALL_SIZE,
    SPACING,
    Figure,
    Measure,
    Page,
    Typesetter,
    Words,
)

#: What such services bind.
FEWEST_PAGES, MOST_PAGES = 24, 828
THINNEST_LINE = 0.75
#: Up to so many pages, the extra margin at the binding. A thicker book hides more of each page there.
_GUTTERS = {150: 0.125 * INCH, 300: 0.25 * INCH, 500: 0.375 * INCH, 700: 0.5 * INCH, MOST_PAGES: 0.625 * INCH}
_TITLE_SIZE, _SECTION_SIZE, _ENTRY_SIZE = 26.0, 20.0, 11.0

Contents = list[tuple[str, int]]
#: A chapter's worked example for each of its kinds.
Examples = Mapping[str, Problem]


def book(
    recipe: Recipe, chapters: Sequence[Sequence[Problem]], examples: Sequence[Examples] | Examples, measure: Measure
) -> list[Page]:
    """The margins and the contents depend on the page count, so the book is set again until they settle."""
    examples = [examples] * len(chapters) if isinstance(examples, Mapping) else examples
    numbers = iter(range(1, 1 + sum(map(len, chapters))))
    numbered = [[(next(numbers), problem) for problem in problems] for problems in chapters]
    puzzles = [[_puzzle_figure(recipe, *each) for each in chapter] for chapter in numbered]
    key = [_key_figure(*each) for chapter in numbered for each in chapter]
    contents, gutter = Contents(), min(_GUTTERS.values())
    while True:
        setter = _Book(recipe, Design(recipe.paper, gutter), measure)
        setter.front_matter(contents)
        for parts in zip(recipe.chapters, chapters, puzzles, examples, strict=True):
            setter.chapter(*parts)
        setter.hints([each for chapter in numbered for each in chapter])
        setter.key(key)
        needed = next((_GUTTERS[most] for most in _GUTTERS if len(setter.pages) <= most), _GUTTERS[MOST_PAGES])
        if setter.contents == contents and needed <= gutter:
            return setter.finished()
        contents, gutter = setter.contents, max(gutter, needed)


def _puzzle_figure(recipe: Recipe, number: int, problem: Problem) -> Figure:
    code = qr_code(formats.write(problem.puzzle, "link", recipe.base)) if recipe.base else None
    return figure_of(problem, number, problem.puzzle)._replace(code=code)


def _key_figure(number: int, problem: Problem) -> Figure:
    return figure_of(problem, number, problem.solved)._replace(labels=[Words(str(number), LABEL_SIZE, bold=True)])


def _paragraphs(text: str) -> list[str]:
    return [printable(line) for line in text.splitlines() if line.strip()]


class _Book(Typesetter):
    def __init__(self, recipe: Recipe, design: Design, measure: Measure) -> None:
        super().__init__(design, measure)
        self._recipe, self._title = recipe, printable(recipe.title)
        self.contents: Contents = []
        self._introduced: set[str] = set()

    def overflow(self) -> None:
        self.new_page()

    def front_matter(self, contents: Contents) -> None:
        recipe, author = self._recipe, printable(self._recipe.author)
        self.new_page(numbered=False)
        self.top += self.bottom / 4
        for text, size in ((self._title, _TITLE_SIZE), (printable(recipe.subtitle), 14), (author, 14)):
            self.write(Words(text, size, bold=size == _TITLE_SIZE), centred=True)
            self.top += SPACING * (3 if size < _TITLE_SIZE else 1)

        self.new_page(numbered=False)
        self.top += self.bottom / 2
        notice = _paragraphs(recipe.copyright) or [f"© {author or self._title}. All rights reserved."]
        self._body([self._title, *notice], SMALL_SIZE)

        self._heading("Contents")
        for name, page in contents:
            self.write_entry(Words(name, _ENTRY_SIZE), page)
            self.top += SPACING / 2
        self.top += SPACING
        scan = " Scan the code beside a puzzle to play it on a phone, where every step can be explained."
        advice = (
            "In each chapter the puzzles rise from the easiest to the hardest. If you are stuck, the hints name the "
        )
        self._body([f"{advice}one idea that each puzzle turns on.{scan * bool(recipe.base)}"])

    def chapter(
        self, chapter: Chapter, problems: Sequence[Problem], figures: Sequence[Figure], examples: Mapping[str, Problem]
    ) -> None:
        self._section(printable(chapter.title))
        self._body(_paragraphs(chapter.text))
        kinds = list(dict.fromkeys(problem.puzzle.kind for problem in problems))
        for kind in kinds:
            write_rules(
                self, kind, "The rules" if len(kinds) == 1 and KINDS[kind].title in chapter.title else KINDS[kind].title
            )
            if kind in examples and (len(kinds) == 1 or kind not in self._introduced):
                write_example(self, examples[kind])
                self.top += SPACING
        self._introduced.update(kinds)
        per_page = chapter.per_page or self.most_to_a_page(figures, CELL_TO_WRITE_IN)
        for some in folded(figures, per_page):
            self.new_page()
            self.place(some, per_page)

    def hints(self, problems: Sequence[tuple[int, Problem]]) -> None:
        self._section("Hints")
        self._body(["Rows count from the top and columns from the left. The ideas are explained after the list."])
        for number, problem in problems:
            name, _, where = problem.idea
            self._body([f"{number}.  {name}. {where}" if name else f"{number}.  This one has no short way in."], gap=3)
        self.top += SPACING
        self.make_room(8 * SPACING)
        self.write(Words("The ideas", _ENTRY_SIZE + 3, bold=True))
        for name, explanation in _glossary([problem for _, problem in problems]):
            self.top += SPACING / 2
            self.write(Words(name, BODY_SIZE, bold=True), Words(explanation, BODY_SIZE))

    def key(self, figures: Sequence[Figure]) -> None:
        """Each run of boards of one size gets as many to a page as stay readable. The page count ends even."""
        self._section("Solutions")
        fitting = partial(self.most_to_a_page, least_cell=CELL_TO_READ, most=6)
        runs = groupby(figures, key=lambda figure: fitting([figure] * 6))
        for i, (per_page, some) in enumerate((n, some) for n, run in runs for some in folded(list(run), n)):
            if i:
                self.new_page()
            self.place(some, per_page)
        if len(self.pages) % 2:
            self.new_page(numbered=False)

    def _section(self, name: str) -> None:
        self._heading(name)
        self.contents.append((name, len(self.pages)))

    def _heading(self, name: str) -> None:
        """On a right-hand page, with no running head of its own."""
        if len(self.pages) % 2:
            self.new_page(numbered=False)
        self.running_heads = (self._title, name)
        self.new_page(headed=False)
        self.write(Words(name, _SECTION_SIZE, bold=True))
        self.top += SPACING / 2

    def _body(self, paragraphs: Sequence[str], size: float = BODY_SIZE, gap: float = SPACING / 2) -> None:
        for paragraph in paragraphs:
            self.write(Words(paragraph, size))
            self.top += gap


def _glossary(problems: Sequence[Problem]) -> Iterator[tuple[str, str]]:
    """Each idea once. Where kinds mean different things by one name, each has its own entry."""
    meanings: dict[str, dict[str, str]] = {}
    for problem in problems:
        if problem.idea.name:
            meanings.setdefault(problem.idea.name, {})[KINDS[problem.puzzle.kind].title] = problem.idea.explanation
    for name, by_kind in sorted(meanings.items()):
        if len(set(by_kind.values())) == 1:
            yield name, next(iter(by_kind.values()))
        else:
            yield from ((f"{name}, in {title}", explanation) for title, explanation in by_kind.items())
