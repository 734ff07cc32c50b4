"""The public functions. Each raises `PuzzleError` on bad input, and each search raises `GaveUp` after `timeout`
seconds (None for no limit).
"""

import datetime
from collections.abc import Sequence
from typing import Literal

from noguess import formats, operations
from noguess.engine.exact import search
from noguess.engine.explain import hints
from noguess.engine.explain.steps import Grade, Hint
from noguess.engine.explain.why import why as argue_against
from noguess.engine.make.generation import Options
from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.geometry import Json
from noguess.engine.model.puzzle import Puzzle, folded
from noguess.engine.model.ticks import ticker
from noguess.engine.model.validation import cells_of, shown, whole_number, with_contents
from noguess.kinds import KINDS
from noguess.operations import TIMEOUT


def generate(
    kind: str,
    size: int | tuple[int, int] | str,
    tier: str,
    seed: int | None = None,
    *,
    symmetric: bool = False,
    gentle: bool = False,
    best_of: int = 1,
    requires: str | None = None,
    timeout: float | None = TIMEOUT,
) -> Puzzle:
    """A puzzle with one solution, of exactly this tier. A seed gives the same one anywhere, within one release.

    `gentle` makes an easy one with clues to spare. `best_of` makes that many and keeps the most interesting.
    `requires` names a technique that its solve must use.
    """
    return operations.generate(kind, size, tier, seed, ticker(timeout), Options(symmetric, gentle, best_of, requires))


def parse(text: str | bytes | Json) -> Puzzle:
    """Read a puzzle in any format that the command line reads, or its dict."""
    return formats.parse(text)


def convert(puzzle: Puzzle, format: str, *, base: str = "") -> str:  # noqa: A002 - named as on the command line
    """The puzzle as "text", "json", "link", "svg" or another program's format. `base` is the page that a link opens."""
    if format != "svg":
        return formats.write(_checked(puzzle), format, base)
    from noguess.drawing.svg import to_svg

    return to_svg(_checked(puzzle))


def solve(puzzle: Puzzle, *, timeout: float | None = TIMEOUT) -> list[list[int]] | None:
    """A solution, or None if there is none. `is_unique` tells whether it is the only one."""
    found = search.solutions(_checked(puzzle), 1, ticker(timeout))
    return [list(row) for row in folded(found[0], puzzle.cols)] if found else None


def count_solutions(puzzle: Puzzle, limit: int = 2, *, timeout: float | None = TIMEOUT) -> int:
    """How many solutions there are, counting no further than `limit`."""
    if whole_number(limit, "limit") < 1:
        raise PuzzleError(f"limit must be at least 1, not {shown(limit)}")
    return search.count_solutions(_checked(puzzle), limit, ticker(timeout))


def is_unique(puzzle: Puzzle, *, timeout: float | None = TIMEOUT) -> bool:
    """Whether there is exactly one solution."""
    return search.is_unique(_checked(puzzle), ticker(timeout))


def obeys(puzzle: Puzzle, grid: Sequence[Sequence[int]]) -> bool:
    """Whether the grid is a solution, checked straight from the rules with no search."""
    values = cells_of(grid, "grid", _checked(puzzle).rows, puzzle.cols, lambda value, _, at: whole_number(value, at))
    return puzzle.is_solved_by(folded(values, puzzle.cols))


def grade(puzzle: Puzzle, *, timeout: float | None = TIMEOUT) -> Grade:
    """The lowest tier that finishes the puzzle, its effort, and the whole solve as hints would give it."""
    tick = ticker(timeout)
    found = search.solutions(_checked(puzzle), 2, tick)
    return hints.grade(KINDS[puzzle.kind].ladder, puzzle, found, tick)


def hint(
    puzzle: Puzzle,
    entries: Sequence[Sequence[int]] | None = None,
    notes: Sequence[Sequence[Sequence[int]]] | None = None,
    *,
    recent: Sequence[Sequence[int]] | None = None,
    until: Literal["digit", "idea"] = "digit",
    timeout: float | None = TIMEOUT,
) -> Hint:
    """The way to the next digit, or only as far as its first step above easy.

    `recent` has the cells that were filled last, oldest first. It, `entries` and `notes` default to the position that
    was read with the puzzle.
    """
    tick, position = ticker(timeout), _position(puzzle, entries=entries, notes=notes, recent=recent)
    return hints.hint(KINDS[puzzle.kind].ladder, position, search.solutions(puzzle, 2, tick), tick, until)


def why(
    puzzle: Puzzle,
    ask: Sequence[int] | None = None,
    entries: Sequence[Sequence[int]] | None = None,
    notes: Sequence[Sequence[Sequence[int]]] | None = None,
    *,
    timeout: float | None = TIMEOUT,
) -> Hint:
    """The shortest argument against `ask`, a row, a column and a value. It says the same of the right value as of one
    that it can't rule out.
    """
    tick, position = ticker(timeout), _position(puzzle, ask=ask, entries=entries, notes=notes)
    return argue_against(KINDS[puzzle.kind].ladder, position, search.solutions(puzzle, 2, tick), tick)


def daily(
    date: datetime.date | None = None, *, kinds: Sequence[str] | None = None, timeout: float | None = TIMEOUT
) -> list[Puzzle]:
    """The day's puzzles, each with its `slot`: eight, or those of a list of `kinds` or of "all". Today by default."""
    day = datetime.date.today() if date is None else date
    if not isinstance(day, datetime.date):
        raise PuzzleError(f"expected a datetime.date, not {shown(day)}")
    return operations.daily(day, kinds, ticker(timeout))


def solve_report(puzzle: Puzzle, timeout: float | None = TIMEOUT) -> Json:
    """The command line's answer to `solve`."""
    return operations.solve_report(puzzle, ticker(timeout))


def _position(puzzle: Puzzle, **changes: object) -> Puzzle:
    given = {key: value for key, value in changes.items() if value is not None}
    return with_contents(puzzle, _checked(puzzle).to_json() | given)


def _checked(puzzle: object) -> Puzzle:
    if not isinstance(puzzle, Puzzle):
        raise PuzzleError(f"expected a puzzle from noguess.parse or noguess.generate, not {shown(puzzle)}")
    return puzzle
