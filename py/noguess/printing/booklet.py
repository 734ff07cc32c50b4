"""Lays numbered puzzles and their key out on pages. Lengths are in points, and y runs downwards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from noguess.drawing.layout import CELL
from noguess.drawing.picture import name_and_size, picture
from noguess.drawing.shapes import Picture, Text, printable
from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.puzzle import Puzzle, folded
from noguess.kinds import KINDS
from noguess.printing.lines import wrapped

INCH = 72
MILLIMETRE = INCH / 25.4
PAPERS = {
    "a4": (210 * MILLIMETRE, 297 * MILLIMETRE),
    "a5": (148 * MILLIMETRE, 210 * MILLIMETRE),
    "letter": (8.5 * INCH, 11.0 * INCH),
}
#: For each number of boards on a page, how many stand across and how many down.
GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}

_MARGIN = 14 * MILLIMETRE
_SPACING = 14
#: Wider than the gaps between cells that have signs, or two boards side by side would look like one.
_BETWEEN_COLUMNS = 34
_HEADING_SIZE, _LABEL_SIZE, _SMALL_SIZE = 16.0, 10.0, 8.5
_LINE_HEIGHT = 1.35
_UNDER_LABELS = 2
#: How far a heading or a label may shrink from its size.
_LEAST_SHARE = 0.75
_SMALLEST_AREA = 60 * MILLIMETRE
_LARGEST_CELL = 20 * MILLIMETRE
_CELL_TO_WRITE_IN = 9 * MILLIMETRE
_CELL_TO_READ = 4.5 * MILLIMETRE

#: The width of a text at a size, in the bold face or not.
Measure = Callable[[str, float, bool], float]


class Problem(NamedTuple):
    puzzle: Puzzle
    solved: Puzzle
    title: str
    tier: str
    effort: float


class Design(NamedTuple):
    paper: tuple[float, float]
    gutter: float = 0
    per_page: int | None = None
    one_sided: bool = False
    title: str = ""


class Placed(NamedTuple):
    picture: Picture
    left: float
    top: float
    scale: float


@dataclass
class Page:
    size: tuple[float, float]
    texts: list[Text] = field(default_factory=list)
    boards: list[Placed] = field(default_factory=list)


class _Words(NamedTuple):
    """A paragraph, or one line of it."""

    text: str
    size: float
    bold: bool = False


class _Board(NamedTuple):
    picture: Picture
    kind: str
    labels: list[_Words]


def booklet(problems: Sequence[Problem], design: Design, measure: Measure) -> list[Page]:
    """The puzzles, with the rules on each page, and then the key on sheets of its own."""
    setter = _Typesetter(design, measure)
    puzzles = [_board(problem, number, problem.puzzle) for number, problem in enumerate(problems, 1)]
    solutions = [_board(problem, number, problem.solved) for number, problem in enumerate(problems, 1)]
    per_page = design.per_page or setter.most_to_a_page(puzzles, _CELL_TO_WRITE_IN)
    for boards in folded(puzzles, per_page):
        setter.add_page(printable(design.title), _rules(boards), boards, per_page)
    if len(setter.pages) % 2 and not design.one_sided:
        setter.add_page("", [], [], 1)
    per_page = max(per_page, setter.most_to_a_page(solutions, _CELL_TO_READ, most=6))
    for boards in folded(solutions, per_page):
        setter.add_page("Solutions", [], boards, per_page)
    return setter.pages


def _board(problem: Problem, number: int, drawn: Puzzle) -> _Board:
    facts = f"{name_and_size(drawn)}, {problem.tier}"
    name = _Words(f"{number}. {printable(problem.title) or facts}", _LABEL_SIZE, bold=True)
    return _Board(picture(drawn), drawn.kind, [name, _Words(facts, _SMALL_SIZE)] if problem.title else [name])


def _rules(boards: Sequence[_Board]) -> list[str]:
    kinds = dict.fromkeys(board.kind for board in boards)
    return [f"{KINDS[kind].title}: {KINDS[kind].rules}" for kind in kinds]


class _Typesetter:
    def __init__(self, design: Design, measure: Measure) -> None:
        self.pages: list[Page] = []
        self._design, self._measure = design, measure
        self._width = design.paper[0] - 2 * _MARGIN - design.gutter
        self._bottom = design.paper[1] - _MARGIN - 2 * _SMALL_SIZE
        _check_room(min(self._width, self._bottom - _MARGIN), _SMALLEST_AREA)

    def most_to_a_page(self, boards: Sequence[_Board], least_cell: float, most: int = 4) -> int:
        def fits(count: int) -> bool:
            width, height = self._slot(count, top=_MARGIN + 4 * _SPACING)
            return all(self._scale(board, width, height) * CELL >= least_cell for board in boards)

        return max((count for count in GRIDS if count <= min(most, len(boards)) and fits(count)), default=1)

    def add_page(self, heading: str, paragraphs: list[str], boards: Sequence[_Board], per_page: int) -> None:
        page = Page(self._design.paper)
        self.pages.append(page)
        is_bound_on_left = self._design.one_sided or len(self.pages) % 2 == 1
        left = _MARGIN + (self._design.gutter if is_bound_on_left else 0)
        middle, top = left + self._width / 2, _MARGIN
        top = self._write([_Words(heading, _HEADING_SIZE, bold=True)], middle, top, self._width) + (4 if heading else 0)
        top = self._write([_Words(paragraph, _SMALL_SIZE) for paragraph in paragraphs], middle, top, self._width)
        page.texts.append(Text(str(len(self.pages)), middle, self._design.paper[1] - _MARGIN, _SMALL_SIZE))
        width, height = self._slot(per_page, top)
        for i, board in enumerate(boards):
            down, across = divmod(i, self._grid(per_page)[0])
            corner = (left + across * (width + _BETWEEN_COLUMNS), top + _SPACING + down * (height + _SPACING))
            self._place(board, corner, width, height)

    def _grid(self, per_page: int) -> tuple[int, int]:
        across, down = GRIDS[per_page]
        is_landscape = self._design.paper[0] > self._design.paper[1]
        return (down, across) if is_landscape else (across, down)

    def _slot(self, per_page: int, top: float) -> tuple[float, float]:
        across, down = self._grid(per_page)
        return (self._width + _BETWEEN_COLUMNS) / across - _BETWEEN_COLUMNS, (self._bottom - top) / down - _SPACING

    def _place(self, board: _Board, corner: tuple[float, float], width: float, height: float) -> None:
        """Put a board under its labels, in the middle of its slot."""
        scale = self._scale(board, width, height)
        _check_room(scale * CELL, MILLIMETRE)
        middle = corner[0] + width / 2
        top = corner[1] + (height - self._labels_height(board, width) - board.picture.height * scale) / 2
        top = self._write(board.labels, middle, top, width) + _UNDER_LABELS
        self.pages[-1].boards.append(Placed(board.picture, middle - board.picture.width * scale / 2, top, scale))

    def _scale(self, board: _Board, width: float, height: float) -> float:
        drawn, room = board.picture, height - self._labels_height(board, width)
        return min(width / drawn.width, room / drawn.height, _LARGEST_CELL / CELL)

    def _labels_height(self, board: _Board, width: float) -> float:
        return sum(line.size for line in self._lines(board.labels, width)) * _LINE_HEIGHT + _UNDER_LABELS

    def _write(self, paragraphs: list[_Words], middle: float, top: float, width: float) -> float:
        """Set centred paragraphs on the last page, and return where they end."""
        for text, size, bold in self._lines(paragraphs, width):
            self.pages[-1].texts.append(Text(text, middle, top + size, size, bold=bold))
            top += size * _LINE_HEIGHT
        return top

    def _lines(self, paragraphs: list[_Words], width: float) -> list[_Words]:
        return [line for words in paragraphs for line in self._fitted(words, width)]

    def _fitted(self, words: _Words, width: float) -> list[_Words]:
        """A bold line that is a little too long is set smaller, which keeps boards level. Any other is broken."""
        text, size, bold = words
        if bold and (length := self._measure(text, size, bold)) > width:
            size *= max(0.999 * width / length, _LEAST_SHARE)
        lines = wrapped(text, lambda line: self._measure(line, size, bold) <= width)
        return [_Words(line, size, bold) for line in lines]


def _check_room(room: float, least: float) -> None:
    if room < least:
        raise PuzzleError(
            "the page is too small: choose larger paper, a smaller gutter, shorter titles or fewer puzzles to a page"
        )
