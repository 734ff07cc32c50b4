"""One picture of a puzzle, for every medium."""

import textwrap
from dataclasses import replace
from unicodedata import east_asian_width

from noguess.drawing import board, lighting
from noguess.drawing.layout import MARGIN, Layout
from noguess.drawing.shapes import PAPER, Path, Picture, Text, box, printable
from noguess.engine.model.puzzle import Json, Puzzle
from noguess.kinds import KINDS

_NARROWEST_CAPTION = 300
_TITLE_SIZE, _TITLE_LINES = 16, 3
_CAPTION_SIZE, _CAPTION_LINES = 13, 12
_LINE_HEIGHT = 1.35


def picture(puzzle: Puzzle, step: Json | None = None) -> Picture:
    """The puzzle with its title and position. A step is lit, and its sentence stands under the board."""
    data = puzzle.to_json()
    layout = Layout.of(data)
    title = printable(puzzle.title or "")
    width = max(layout.width, _NARROWEST_CAPTION if title or step else 0)
    above, top = _paragraph(title, width, 0, _TITLE_SIZE, _TITLE_LINES, bold=True)
    layout = replace(layout, origin=((width - layout.width) / 2, top))
    sentence = printable(step["text"]) if step else ""
    below, height = _paragraph(sentence, width, top + layout.height, _CAPTION_SIZE, _CAPTION_LINES)
    paths, texts = _board(data, layout, step, notes_across=3 if max(puzzle.geometry.highest) <= 9 else 4)
    paper = Path([box(0, 0, width, height)], fill=PAPER)
    label = title or name_and_size(puzzle)
    return Picture(width, height, label, [paper, *(path for path in paths if path.runs)], above + texts + below)


def name_and_size(puzzle: Puzzle) -> str:
    return f"{KINDS[puzzle.kind].title} {puzzle.rows}×{puzzle.cols}"


def _board(data: Json, layout: Layout, step: Json | None, notes_across: int) -> tuple[list[Path], list[Text]]:
    paths, texts = list(board.lines(data, layout)), list(board.clues(data, layout))
    placed = {(r, c) for r, c, _ in step["place"]} if step else set()
    for spot in board.spots(data):
        if spot not in placed:
            texts += board.contents(data, layout, spot, notes_across)
    if step:
        paths = [*lighting.washes(data, layout, step), *paths, lighting.strikes(layout, step, notes_across)]
        texts += lighting.digits(layout, step, notes_across)
    # A struck note takes the place of the player's own.
    return paths, list({(text.x, text.y): text for text in texts}.values())


def _paragraph(
    text: str, width: float, top: float, size: float, most_lines: int, *, bold: bool = False
) -> tuple[list[Text], float]:
    """Centred lines from `top` down, and where they end. The reader's font is unknown, so widths are generous."""
    is_wide = any(east_asian_width(character) in "WF" for character in text[:200])
    letter_width = size * (1 if is_wide else 0.66 if bold else 0.55)
    fitting = int((width - 2 * MARGIN) / letter_width)
    lines = textwrap.wrap(text[: 2 * fitting * most_lines], fitting, max_lines=most_lines, placeholder="…")
    pitch = size * _LINE_HEIGHT
    texts = [Text(line, width / 2, round(top + (i + 1) * pitch, 2), size, bold=bold) for i, line in enumerate(lines)]
    return texts, round(texts[-1].y + 0.7 * size) if texts else top
