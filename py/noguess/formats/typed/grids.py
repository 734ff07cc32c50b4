"""Hands a grid to its kind, which a kind line names or the grid's looks tell."""

import re
from contextlib import suppress
from dataclasses import replace
from string import ascii_lowercase

from noguess.engine.kind import Kind
from noguess.engine.model.errors import PuzzleError, followed_by, refused
from noguess.engine.model.puzzle import Puzzle, flat
from noguess.engine.model.validation import shown
from noguess.formats.heading import Heading
from noguess.formats.notation.checks import SIDE_BY_SIDE, quick_count
from noguess.formats.notation.lines import LayoutError, LayoutQuestion, Line, LineError
from noguess.formats.notation.sheet import EMPTY, SEPARATORS, UNKNOWN_LAYOUT, Sheet
from noguess.formats.notation.spellings import Evidence
from noguess.formats.registry import all_spellings, kind_holding, layout_of, spellings_of
from noguess.formats.typed.cells import crops, cut_into_cells
from noguess.formats.typed.looks import are_spaced, labelled
from noguess.kinds import KINDS
from noguess.kinds.offered import offered_kinds
from noguess.text.message import say, sentences

_MOST_CHARACTERS = 50_000
_SHORTEST_HEADER = 6
_FEWEST_ROWS_SIDE_BY_SIDE = 4
_DASHES = re.compile(r" *(?:-{3,}|={3,})")
_NO_GRID = say("no puzzle recognised: expected a typed grid, JSON, a link, a game id or another program's save file")


def read(lines: list[Line], heading: Heading) -> Puzzle:
    """Where a table reads with or without its empty edges, the reading with one solution is the one meant."""
    sheet = _sheet(lines, heading)
    if not sheet.filled and not sheet.labelled:
        raise PuzzleError(say("no puzzle: the grid under the kind line is missing") if heading.kind else _NO_GRID)
    readings: dict[Puzzle, Sheet] = {}
    for each in (sheet, *crops(sheet)):
        with suppress(PuzzleError):
            readings.setdefault(_read_sheet(each, heading), each)
    if not readings:
        if (undashed := _without_dashes(lines)) != lines:
            return read(undashed, heading)
        _check_one_grid(sheet)
        _check_no_header(sheet)
        return _read_sheet(sheet, heading)
    puzzles = [puzzle for puzzle in readings if heading.size == (puzzle.rows, puzzle.cols)] or list(readings)
    plain = [puzzle for puzzle in puzzles if _lacks_only_ends(readings[puzzle], sheet)]
    if len(puzzles) == len(plain) == 1:
        return plain[0]
    counts = {puzzle: quick_count(puzzle) for puzzle in puzzles}
    if likely := [puzzle for puzzle in puzzles if counts[puzzle] == 1] or sorted(plain, key=lambda x: counts[x] == 0):
        return likely[0]
    raise refused("the table has too many or too few empty rows or columns; save just the puzzle's own cells")


def _without_dashes(lines: list[Line]) -> list[Line]:
    """A blank line for each line of dashes, unless that could be a row of empty cells."""
    rest = [line for line in lines if not _DASHES.fullmatch(line.text)]
    if not are_spaced(rest) and (any("-" in line.text for line in rest) or not any("." in line.text for line in rest)):
        return lines
    return [Line(line.number, "") if _DASHES.fullmatch(line.text) else line for line in lines]


def _check_one_grid(sheet: Sheet) -> None:
    """For a grid that can't be read: it may be two squares, of which just one is filled in."""
    side = len(sheet.filled)
    rows = [row.cells if len(row.cells) >= 2 * side else row.spread().cells for row in sheet.filled]
    if side >= _FEWEST_ROWS_SIDE_BY_SIDE and all(len(row) in {2 * side, 2 * side + 1} for row in rows):
        left, right = (flat(row[half] for row in rows) for half in (slice(side), slice(-side, None)))
        if EMPTY.isdisjoint(left) != EMPTY.isdisjoint(right):
            raise PuzzleError(SIDE_BY_SIDE)


def _check_no_header(sheet: Sheet) -> None:
    """For a grid that can't be read: a top row or a left column that counts 1, 2, 3 or A, B, C is the likely cause."""
    rows = [cells for row in sheet.filled if (cells := [*filter(None, row.cells)])]
    top, left = (_header_length(cells) for cells in (flat(rows[:1]), [row[0] for row in rows]))
    if max(top, left) >= _SHORTEST_HEADER or min(top, left) >= _SHORTEST_HEADER - 2:
        raise refused("the grid's rows or columns seem to be numbered; remove that header, and keep just the cells")


def _header_length(cells: list[str]) -> int:
    """How many cells there are if they count 1, 2, 3 or A, B, C, perhaps after a corner cell. Otherwise 0."""
    text = " ".join(re.sub("^[a-z]+(?=[0-9])|[:.)]$", "", cell.lower()) for cell in cells) + " "
    counts = [" ".join(map(str, each)) + " " for each in (range(51), range(1, 51), ascii_lowercase, "abcdefghjk")]
    texts = [text, text.partition(" ")[2]]
    return max(each.count(" ") * any(count.startswith(each) for count in counts) for each in texts)


def _lacks_only_ends(crop: Sheet, sheet: Sheet) -> bool:
    """Whether all that is left out is empty rows at the end, and a separator at the end of each line."""
    is_ragged = len({len(row.cells) for row in sheet.filled}) > len({len(row.cells) for row in crop.filled})
    return not is_ragged and all(
        kept.number == row.number and kept.cells in (row.cells, row.cells[:-1])
        for kept, row in zip(crop.filled, sheet.filled, strict=False)
    )


def _sheet(lines: list[Line], heading: Heading) -> Sheet:
    rows = []
    by_label: dict[str, Line] = {}
    for line in lines:
        if not (found := labelled(line.text)):
            rows.append(line)
        elif by_label.setdefault(found[0], Line(line.number, found[1])).number != line.number:
            cause = say("the label {text} is on two lines", text=shown(found[0]))
            raise with_layout(LineError(cause, line.number), heading.kind)
    if sum(len(line.text.strip(f" {SEPARATORS}")) for line in rows) > _MOST_CHARACTERS:
        raise refused("a typed grid is past the limit of {limit} characters", limit=_MOST_CHARACTERS)
    return replace(cut_into_cells(rows), size=heading.size, labelled=by_label, original=rows)


def _read_sheet(sheet: Sheet, heading: Heading) -> Puzzle:
    if heading.kind:
        try:
            return _read_as(heading.kind, sheet)
        except LayoutError as error:
            raise with_layout(error, heading.kind) from None
    kind, evidence = _kind_by_looks(sheet, heading)
    try:
        return _read_as(kind, sheet)
    except LayoutError as error:
        raise with_layout(error, kind if evidence == Evidence.CERTAIN else None) from None
    except PuzzleError as error:
        if evidence == Evidence.CERTAIN:
            raise PuzzleError(error.cause) from None
        raise refused(
            "{cause} (with no kind line, the grid looks like {kind})", cause=error.cause, kind=kind.title
        ) from None


def _read_as(kind: Kind, sheet: Sheet) -> Puzzle:
    typed = spellings_of(kind).typed
    for label, line in sheet.labelled.items():
        if label not in typed.labels:
            cause = say("the line labelled {text} looks like clues, not a title", text=shown(label))
            raise LayoutError(cause, line.number)
    data = typed.read(sheet)
    return kind_holding(kind, data).read(data)


def evident_kind(lines: list[Line], heading: Heading) -> Kind | None:
    kind, evidence = _best_evidence(_sheet(lines, heading))
    return kind if evidence > Evidence.WEAK else None


def _best_evidence(sheet: Sheet) -> tuple[Kind, Evidence]:
    return max(((kind, each.typed.evidence(sheet)) for kind, each in all_spellings()), key=lambda x: x[1])


def _kind_by_looks(sheet: Sheet, heading: Heading) -> tuple[Kind, Evidence]:
    """The kind with the best evidence. One that the title mentions comes first, unless the grid is clearly another."""
    rows = sheet.filled
    kind, evidence = _best_evidence(sheet)
    # One line of text, such as a greeting, would otherwise pass for a row of region labels.
    if (
        len(rows) == 1
        and not sheet.labelled
        and (len(set(rows[0].cells)) == len(rows[0].cells) or not any(rows[0].cells))
        and (not evidence or any(map(str.isalpha, sheet.characters)))
    ):
        raise with_layout(PuzzleError(UNKNOWN_LAYOUT), None)
    mentioned = heading.mentioned_kinds()
    if evidence and (kind in mentioned or not mentioned):
        return kind, evidence
    if mentioned:
        if evidence > Evidence.WEAK and not set(kind.shapes) & set(mentioned[0].shapes):
            return kind, evidence
        if evidence == Evidence.WEAK and _reads_as(kind, sheet):
            raise refused(
                "the title names {named}, but the grid looks like {kind}; add a kind line",
                named=mentioned[0].title,
                kind=kind.title,
            )
        return mentioned[0], Evidence.CERTAIN
    is_regular = len({len(row.cells) for row in rows}) == 1 and not sheet.labelled
    if is_regular and all(each in EMPTY or each.isdigit() for each in sheet.characters):
        kinds = [name for name in offered_kinds(KINDS) if not KINDS[name].limits.constraints] or offered_kinds(KINDS)
        raise refused(
            "which kind of puzzle this grid holds is ambiguous; put {kinds:or} on a line above it", kinds=kinds
        )
    raise with_layout(PuzzleError(UNKNOWN_LAYOUT), None)


def _reads_as(kind: Kind, sheet: Sheet) -> bool:
    try:
        return bool(_read_as(kind, sheet))
    except PuzzleError:
        return False


def with_layout(error: PuzzleError, kind: Kind | None) -> PuzzleError:
    """The refusal, and what was expected."""
    if kind:
        advice = layout_of(kind)
    else:
        advice = say(
            "A typed grid has a line for each row, spaces between the cells and a dot for an empty cell; to be "
            "shown one kind's layout, put {kinds:or} on a line above it",
            kinds=offered_kinds(KINDS),
        )
    if isinstance(error, LayoutQuestion):
        return PuzzleError(sentences(error.cause, advice))
    return PuzzleError(followed_by(error.cause, advice))
