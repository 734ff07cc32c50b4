"""The way in to the modules that need reportlab."""

from pathlib import Path
from typing import TYPE_CHECKING

from noguess.engine.model.errors import PuzzleError

if TYPE_CHECKING:
    from noguess.printing.pdf import Typeface


def typeface_of(font: Path | None) -> "Typeface":
    try:
        from noguess.printing.pdf import Typeface
    except ImportError:
        raise PuzzleError("a PDF needs reportlab: pip install reportlab") from None
    return Typeface(font)
