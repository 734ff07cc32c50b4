"""Refusals that several readers share."""

from collections.abc import Iterator
from contextlib import contextmanager

from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.validation import shown
from noguess.engine.model.words import listed
from noguess.kinds import KINDS

UNKNOWN_CLUE = "it has an unknown clue, shown as ?, which noguess does not play"
HOLES = "it has holes in its grid, a variant that noguess does not play"
BARE_CLUES = (
    "a bare list of clues is ambiguous: some programs order them top, bottom, left, right and others clockwise; "
    "type the grid framed by its clues instead"
)


def another_type(name: str) -> PuzzleError:
    played = listed(kind.title for kind in KINDS.values())
    return PuzzleError(f"{shown(name)} is another puzzle type; noguess plays {played}")


def check_size(kind: str, rows: int, cols: int) -> None:
    """Refuse a size past the kind's limits before anything of that size is built."""
    least, most = KINDS[kind].sides
    if min(rows, cols) < least or max(rows, cols) > most:
        raise PuzzleError(
            f"a size of {rows}x{cols} is past the limit: {KINDS[kind].title} has {least} to {most} a side"
        )


def check_count(found: int, expected: int, what: str) -> None:
    if found < expected:
        raise PuzzleError(f"too little data, perhaps cut off: expected {expected} {what}, found {found}")
    if found > expected:
        raise PuzzleError(f"too much data: expected {expected} {what}, found more")


@contextmanager
def on_line(number: int) -> Iterator[None]:
    """Name the line in any refusal raised inside."""
    try:
        yield
    except PuzzleError as error:
        raise PuzzleError(f"line {number}: {error}") from None
