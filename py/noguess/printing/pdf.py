"""Pages as a PDF, with every font embedded. This alone needs reportlab."""

import io
import struct
from collections.abc import Sequence
from pathlib import Path as File

from reportlab.lib.colors import HexColor
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from noguess.drawing.shapes import NONE, Path, Text
from noguess.engine.model.errors import PuzzleError
from noguess.printing.lines import as_drawn
from noguess.printing.typesetter import Page, Placed

_SQUARE_CAP = 2


class Typeface:
    """Bitstream Vera, which comes with reportlab, or for words the user's own font."""

    def __init__(self, file: File | None = None) -> None:
        self._digits = {False: _load("Vera.ttf"), True: _load("VeraBd.ttf")}
        self._words = dict.fromkeys(self._digits, _load(str(file))) if file else self._digits

    def font(self, text: str, bold: bool) -> TTFont:
        return (self._digits if text.isdecimal() and text.isascii() else self._words)[bold]

    def width(self, text: str, size: float, bold: bool) -> float:
        return self.font(text, bold).stringWidth(as_drawn(text), size)

    def missing(self, pages: Sequence[Page]) -> str:
        """The characters on these pages that the font can't draw."""
        used = {(character, text.bold) for page in pages for text in page.texts for character in as_drawn(text.text)}
        return "".join(sorted({c for c, bold in used if ord(c) not in self.font(c, bold).face.charToGlyph}))


def _load(file: str) -> TTFont:
    try:
        font = TTFont(f"noguess-{file}", file)
    except (TTFError, struct.error, ValueError, LookupError) as error:
        raise PuzzleError(f"{file} can't be used as a TrueType font: {error}") from None
    registerFont(font)
    return font


def to_pdf(
    pages: Sequence[Page], typeface: Typeface, *, title: str, keywords: str, author: str = "", thinnest: float = 0
) -> bytes:
    """The same pages always give the same bytes. No line is drawn under `thinnest` points."""
    buffer = io.BytesIO()
    # Left to itself, reportlab names Helvetica on every page without embedding it, and print shops refuse that.
    first_font = typeface.font("1", bold=False).fontName
    canvas = Canvas(buffer, invariant=True, initialFontName=first_font)  # type: ignore[arg-type]  # the stub says float
    canvas.setTitle(title)
    canvas.setAuthor(author)
    canvas.setSubject("")
    canvas.setCreator("noguess")
    canvas.setKeywords(keywords)
    for page in pages:
        canvas.setPageSize(page.size)
        canvas.translate(0, page.size[1])
        for text in page.texts:
            _draw_text(canvas, typeface, text)
        for board in page.boards:
            _draw_board(canvas, typeface, board, thinnest)
        canvas.showPage()
    canvas.save()
    return buffer.getvalue()


def _draw_board(canvas: Canvas, typeface: Typeface, board: Placed, thinnest: float) -> None:
    canvas.saveState()
    canvas.translate(board.left, -board.top)
    canvas.scale(board.scale, board.scale)
    canvas.setLineCap(_SQUARE_CAP)
    for path in board.picture.paths:
        # A wall grows with the fine lines, to stay apart from them.
        least = 1.001 * thinnest * max(1, path.width) ** 0.75 / board.scale
        _draw_path(canvas, path._replace(width=max(path.width, least)))
    for text in board.picture.texts:
        _draw_text(canvas, typeface, text)
    canvas.restoreState()


def _draw_path(canvas: Canvas, path: Path) -> None:
    outline = canvas.beginPath()
    for polyline in path.polylines:
        for i, (x, y) in enumerate(polyline):
            (outline.lineTo if i else outline.moveTo)(x, -y)
        if polyline[0] == polyline[-1]:
            outline.close()
    if path.fill != NONE:
        canvas.setFillGray(_grey(path.fill))
    if path.stroke != NONE:
        canvas.setStrokeGray(_grey(path.stroke))
        canvas.setLineWidth(path.width)
    canvas.drawPath(outline, stroke=path.stroke != NONE, fill=path.fill != NONE)


def _draw_text(canvas: Canvas, typeface: Typeface, text: Text) -> None:
    canvas.setFillGray(_grey(text.fill))
    canvas.setFont(typeface.font(text.text, text.bold).fontName, text.size)
    canvas.drawCentredString(text.x, -text.y, as_drawn(text.text))


def _grey(colour: str) -> float:
    """A booklet uses black ink alone, which costs the least to print."""
    red, green, blue = HexColor(colour).rgb()
    return round(0.3 * red + 0.59 * green + 0.11 * blue, 2)
