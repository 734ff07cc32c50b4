"""Grids as people type them, or save them from a spreadsheet.

Any lines of constraints are set apart (sections.py). Then the grid is found (passages.py), cut into cells (cells.py)
and read by its kind (grids.py, constrained.py).
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from noguess.engine.model.errors import PuzzleError, followed_by
from noguess.engine.model.geometry import Json
from noguess.engine.model.puzzle import Puzzle, flat
from noguess.engine.model.validation import shown
from noguess.formats.aside import check_lines, with_aside
from noguess.formats.heading import Heading, is_kind_line, title_comment, unpadded
from noguess.formats.notation.checks import is_unsound
from noguess.formats.notation.constraint_lines import write_constraints
from noguess.formats.notation.lines import Line, LineError, on_line
from noguess.formats.notation.sheet import not_a_cell
from noguess.formats.registry import diagnosis, english_title, spellings_of, without_constraints
from noguess.formats.solutions import Reading, is_solution, without_captioned
from noguess.formats.typed import grids
from noguess.formats.typed.constrained import Constrained
from noguess.formats.typed.looks import hidden_clues, odd_field, without_remarks
from noguess.formats.typed.passages import Passage, passages, stray_text
from noguess.formats.typed.sections import Section, sections
from noguess.formats.variants import WAY_OUT, VariantError
from noguess.kinds import KINDS
from noguess.shapes.regions import REGIONS
from noguess.text.message import say

#: How a mail or a forum quotes a line.
_QUOTED = re.compile(r"^>(?: ?>)* ?")
_FEWEST_QUOTED_LINES = 3

GridReader = Callable[[list[Line], Heading], Puzzle]


def read_all(lines: list[Line]) -> Iterator[Reading]:
    """Each puzzle, or what is wrong with it."""
    if sum(line.text.startswith(">") for line in lines) >= _FEWEST_QUOTED_LINES:
        lines = [Line(number, _QUOTED.sub("", text)) for number, text in lines]
    return without_captioned(reading for section in sections(lines) for reading in _read_section(section))


def _read_section(section: Section) -> Iterator[Reading]:
    try:
        if section.constraints:
            yield _read_constrained(section)
        elif section.kind_lines and not any(is_kind_line(line.text) for line in section.rest):
            yield from _read_as_titled(section)
        else:
            yield from _read_groups(section.lines)
    except PuzzleError as error:
        yield PuzzleError(error.cause)


def _read_constrained(section: Section) -> Puzzle:
    reader = Constrained(section)
    first, *others = passages(without_remarks(reader.lines))
    if others:
        cause = say("a second grid starts here; where there are constraints, give each puzzle a kind line")
        raise LineError(cause, flat([others[0].grid, others[0].above])[0].number)
    return _read_without_solution(first, reader.read)


def _read_as_titled(section: Section) -> list[Reading]:
    """It names a kind with constraints, and lists none. The name is only a title if the grid can do without them."""
    readings = list(_read_groups(section.lines))
    first, (line, kind) = readings[0], section.kind_lines[0]
    if isinstance(first, PuzzleError) or (REGIONS.name in KINDS[first.kind].shapes and is_unsound(first)):
        raise LineError(followed_by(without_constraints(unpadded(line.text), kind), WAY_OUT), line.number)
    return readings


def _read_groups(lines: list[Line]) -> Iterator[Reading]:
    """Only a kind line is sure to start a new puzzle."""
    groups: list[list[Passage]] = []
    for passage in passages(without_remarks(lines)):
        if passage.has_kind_line or not groups:
            groups.append([])
        groups[-1].append(passage)
    for group in groups:
        try:
            yield from _read_group(group)
        except PuzzleError as error:
            yield PuzzleError(error.cause)


def _read_group(group: list[Passage]) -> list[Puzzle]:
    """Grids with text between them are several puzzles if each is one, and otherwise one in an unknown layout."""
    try:
        puzzles = [_read_without_solution(passage) for passage in group]
    except VariantError:
        raise
    except PuzzleError:
        kind = _heading(group[0].above).kind
        lines = flat(passage.above + passage.grid + passage.below for passage in group)
        check_lines([line for each in group for line in each.text])
        if reason := diagnosis("\n".join(line.text for line in lines if not is_kind_line(line.text)), kind):
            raise PuzzleError(reason) from None
        if odd := odd_field(lines):
            raise grids.with_layout(LineError(not_a_cell(odd[1]), odd[0].number), kind) from None
        if len(group) == 1:
            raise
        raise grids.with_layout(stray_text(group[0], group[1]), kind) from None
    neighbours = (puzzles[max(0, i - 1) : i + 2] for i in range(len(puzzles)))
    return [puzzle for puzzle, near in zip(puzzles, neighbours, strict=True) if not is_solution(puzzle, near)]


def _read_without_solution(passage: Passage, read_grid: GridReader = grids.read) -> Puzzle:
    try:
        return _read(passage, read_grid)
    except PuzzleError:
        for halves in passage.halves():
            with suppress(PuzzleError):
                both = [_read(half, read_grid) for half in halves]
                if len(unsolved := [each for each in both if not is_solution(each, both)]) == 1:
                    return unsolved[0]
        raise


def _read(passage: Passage, read_grid: GridReader) -> Puzzle:
    """A line that could be a row or text is a row if the grid reads with it."""
    errors = []
    for narrowed in passage.narrowed():
        try:
            puzzle = _read_as_parted(narrowed, read_grid)
        except PuzzleError as error:
            errors.append(error)
            continue
        # If a mistyped row is taken for text, a square grid is refused as too short. Any other would just lose it.
        if KINDS[puzzle.kind].limits.square or not any(
            map(passage.could_be_row, set(passage.grid) - set(narrowed.grid))
        ):
            return with_aside(puzzle, sorted({*passage.above, *passage.grid, *passage.below} - {*narrowed.grid}))
        raise errors[0]
    raise errors[-1]


def _heading(above: list[Line]) -> Heading:
    heading = Heading()
    for line in above:
        with on_line(line.number):
            heading.add(line.text)
    return heading


def _read_as_parted(passage: Passage, read_grid: GridReader) -> Puzzle:
    above, below = passage.above, passage.below
    heading = _heading(above + [line for line in below if is_kind_line(line.text)])
    if line := hidden_clues(above + below):
        fault = say(
            "{text} looks like clues in an unknown layout, not a title or a note", text=shown(unpadded(line.text))
        )
        raise grids.with_layout(LineError(fault, line.number), heading.kind)
    puzzle = read_grid(passage.grid, heading)
    heading.settle_size((puzzle.rows, puzzle.cols))
    return replace(puzzle, title=heading.title.encode(errors="replace").decode() or None)


def write(data: Json) -> str:
    kind = KINDS[data["kind"]]
    lines = [f"{english_title(kind)} {data['rows']}x{data['cols']}", *spellings_of(kind).typed.write(data)]
    if "constraints" in data:
        lines += write_constraints(data["constraints"])
    if "tier" in data:
        labels = (f"{key} {data[key]}" for key in ("slot", "tier", "effort", "seed") if key in data)
        lines.insert(1, f"# {', '.join(labels)}")
    if title := data.get("title"):
        lines.insert(1, title)
        if not title.isprintable() or title.startswith(("```", "~~~")) or _titles_in(lines) != [title]:
            lines[1] = title_comment(title)
    return "\n".join(lines)


def _titles_in(lines: list[str]) -> list[str | None]:
    try:
        readings = read_all([Line(*line) for line in enumerate(lines, 1)])
        return [each.title if isinstance(each, Puzzle) else None for each in readings]
    except PuzzleError:
        return []
