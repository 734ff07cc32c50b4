"""Logic puzzles that never need a guess, with every step explained."""

from noguess.api import (
    booklet,
    convert,
    count_solutions,
    daily,
    generate,
    grade,
    hint,
    is_unique,
    obeys,
    parse,
    solve,
    why,
)
from noguess.engine.model.errors import GaveUp, PuzzleError
from noguess.engine.model.puzzle import Puzzle

__version__ = "1.5.1"
__all__ = [
    "GaveUp",
    "Puzzle",
    "PuzzleError",
    "booklet",
    "convert",
    "count_solutions",
    "daily",
    "generate",
    "grade",
    "hint",
    "is_unique",
    "obeys",
    "parse",
    "solve",
    "why",
]

# Pickles and tracebacks name these by their module, which must be a public one.
parse.__module__ = PuzzleError.__module__ = GaveUp.__module__ = __name__
