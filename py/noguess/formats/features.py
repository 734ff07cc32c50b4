"""A puzzle's features as flat lists of numbers, which is how most formats spell them, and back."""

from noguess.parts.grid import edges
from noguess.parts.margin import SIDES, clues_of, sides_of, unframe
from noguess.parts.regions import regions_within, walls_of
from noguess.parts.signs import less_than, pairs_of, signs_of

__all__ = [
    "SIDES", "blanks_in", "clues_of", "edges", "less_than", "pairs_of", "regions_within", "run_of_blanks", "sides_of",
    "signs_of", "unframe", "walls_of",
]  # fmt: skip


def run_of_blanks(count: int, first: str) -> str:
    """Blanks as letters: `first` stands for one, each later letter for one more, and z repeats for a longer run."""
    full, rest = divmod(count - 1, ord("z") - ord(first) + 1)
    return "z" * full + chr(ord(first) + rest)


def blanks_in(letter: str, first: str) -> list[int]:
    return [0] * (ord(letter) - ord(first) + 1)
