"""Grids as people type them, or save them from a spreadsheet."""

import re
from collections.abc import Callable, Iterator

from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.puzzle import Json
from noguess.engine.model.validation import shown
from noguess.formats.checks import BARE_CLUES
from noguess.formats.lines import Line
from noguess.formats.typed import futoshiki, ripple, skyscrapers
from noguess.formats.typed.heading import Heading, is_kind_line, is_plain_title, split_heading
from noguess.formats.typed.sheet import EMPTY, Sheet, cut_into_cells
from noguess.kinds import KINDS

NOT_RECOGNISED = "no puzzle recognised: expected a typed grid, JSON, a link, a game id or a pzprv3 file"

_READERS: dict[str, Callable[[Sheet], Json]] = {
    "ripple": ripple.read,
    "skyscrapers": skyscrapers.read,
    "futoshiki": futoshiki.read,
}
_WRITERS = {"ripple": ripple.write, "skyscrapers": skyscrapers.write, "futoshiki": futoshiki.write}
_MOST_LINES = 500
_LONGEST_LINE = 1000
_LIST_OF_NUMBERS = re.compile(r"[][(){}0-9,;/\s]+")


def split(lines: list[Line]) -> Iterator[list[Line]]:
    """The lines of each puzzle, without comments. Where there are several, each starts with its kind line."""
    puzzle: list[Line] = []
    has_kind = has_grid = False
    for line in (line.plain() for line in lines if not line.is_comment):
        if is_kind_line(line.text):
            if has_grid:
                yield puzzle
                puzzle = []
            has_kind, has_grid = True, False
        elif has_kind and not has_grid:
            has_grid = not line.is_blank and not is_plain_title(line.text)
        # One blank line says as much as a run of them.
        if line.text or (puzzle and puzzle[-1].text):
            puzzle.append(line)
        if len(puzzle) > _MOST_LINES:
            break
    yield puzzle


def read(lines: list[Line]) -> Json:
    _check_extent(lines)
    heading, grid_lines = split_heading(lines)
    sheet = cut_into_cells(grid_lines, heading.size[1] if heading.size else None)
    if not sheet.filled:
        raise PuzzleError("no puzzle: the grid under the kind line is missing" if heading.kind else NOT_RECOGNISED)
    if heading.kind in {None, "skyscrapers"} and _is_bare_clue_list(sheet):
        raise PuzzleError(BARE_CLUES)
    data = _read_as(heading.kind, sheet) if heading.kind else _read_unnamed(sheet, heading)
    if heading.size and heading.size != (data["rows"], data["cols"]):
        said = "x".join(map(str, heading.size))
        raise PuzzleError(f"the kind line's size, {said}, doesn't match the grid's, {data['rows']}x{data['cols']}")
    return data | ({"title": heading.title} if heading.title else {})


def _check_extent(lines: list[Line]) -> None:
    if len(lines) > _MOST_LINES:
        raise PuzzleError(f"a typed grid is past the limit of {_MOST_LINES} lines")
    for line in lines:
        if len(line.text) > _LONGEST_LINE:
            raise PuzzleError(
                f"line {line.number}: a typed grid's line is past the limit of {_LONGEST_LINE} characters"
            )


def _is_bare_clue_list(sheet: Sheet) -> bool:
    """Whether the text is 4n numbers, on one line or on a line a side."""
    texts = [row.text for row in sheet.filled]
    if not all(map(_LIST_OF_NUMBERS.fullmatch, texts)):
        return False
    counts = [len(re.findall("[0-9]", text)) for text in texts]
    if len(counts) == 4:
        return len(set(counts)) == 1 and counts[0] >= 3 and not ripple.has_two_blocks(sheet)
    return len(counts) == 1 and counts[0] >= 12 and counts[0] % 4 == 0


def _read_as(kind: str, sheet: Sheet) -> Json:
    if kind not in _READERS:
        raise PuzzleError(f"{kind} has no typed grid; use JSON")
    return {"kind": kind, **_READERS[kind](sheet)}


def _read_unnamed(sheet: Sheet, heading: Heading) -> Json:
    kind = _kind_by_looks(sheet)
    heading.check_title_fits(kind)
    try:
        return _read_as(kind, sheet)
    except PuzzleError as error:
        raise PuzzleError(f"{error} (with no kind line, the grid looks like {KINDS[kind].title})") from None


def _kind_by_looks(sheet: Sheet) -> str:
    rows = sheet.filled
    characters = set("".join(cell for row in rows for cell in row.cells))
    # A greeting on its own would pass for a row of labels.
    if len(rows) == 1 and (len(set(rows[0].cells)) == len(rows[0].cells) or not any(rows[0].cells)):
        raise PuzzleError(NOT_RECOGNISED)
    if any(character.isalpha() for character in characters - futoshiki.DOWN):
        _check_no_stray_word(sheet)
        return "ripple"
    if characters & (futoshiki.ACROSS | futoshiki.DOWN):
        return "futoshiki"
    if ripple.has_two_blocks(sheet):
        return "ripple"
    if skyscrapers.has_frame(sheet):
        return "skyscrapers"
    for row in rows:
        if strange := [cell for cell in row.cells if not all(each in EMPTY or each.isdigit() for each in cell)]:
            raise PuzzleError(f"line {row.number}: found {shown(strange[0])}; {NOT_RECOGNISED}")
    shape = "grid" if len({len(row.cells) for row in rows}) == 1 else "grid, whose rows differ in length,"
    raise PuzzleError(
        f"which kind of puzzle this {shape} holds is ambiguous; put one of {', '.join(_READERS)} above it"
    )


def _check_no_stray_word(sheet: Sheet) -> None:
    """A note or an error in one cell would make any grid look like region labels, and be refused as those."""
    for row in sheet.filled:
        for cell in row.cells if sheet.is_table else ():
            if len(cell) > 2 and any(map(str.isalpha, cell)):
                raise PuzzleError(f"line {row.number}: expected a number, a sign or a label, found {shown(cell)}")


def write(data: Json) -> str:
    kind = data["kind"]
    lines = [f"{KINDS[kind].title} {data['rows']}x{data['cols']}"]
    if title := data.get("title"):
        lines.append(_title_line(title))
    if "tier" in data:
        lines.append(
            "# " + ", ".join(f"{key} {data[key]}" for key in ("slot", "tier", "effort", "seed") if key in data)
        )
    return "\n".join(lines + _WRITERS[kind](data))


def _title_line(title: str) -> str:
    """The title, or a comment that shows it where it would be read as something else."""
    if is_plain_title(title) and len(title) <= _LONGEST_LINE:
        return title
    return "# " + "".join(character if character.isprintable() else " " for character in title).strip()
