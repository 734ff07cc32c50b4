"""Reads a grid with its lines of constraints, and tells which kind they make it."""

import re
from itertools import takewhile
from math import isqrt

from noguess.engine.kind import Kind, Size
from noguess.engine.model.errors import refused
from noguess.engine.model.geometry import Json
from noguess.engine.model.puzzle import Puzzle, flat, folded
from noguess.engine.model.validation import shown
from noguess.formats.heading import Heading, is_size_line, kind_named_by, kinds_in, size_in, unpadded
from noguess.formats.notation.checks import check_size
from noguess.formats.notation.constraint_lines import CELL, NONE, read_constraints
from noguess.formats.notation.lines import Line, LineError, on_line, plain_cells
from noguess.formats.registry import are_akin, kind_holding, spellings_of, types_for
from noguess.formats.typed import grids
from noguess.formats.typed.letters import is_key_line, lettered_cages
from noguess.formats.typed.passages import SOLUTION
from noguess.formats.typed.sections import Section, is_row
from noguess.kinds import KINDS
from noguess.shapes.constraints import check_constraint_count
from noguess.shapes.looks import LOOKS, Look
from noguess.text.message import say

#: No cell's name has a higher row or column.
_LONGEST_SIDE = 9
#: A whole grid on one line.
_ALL_CELLS = re.compile("[.0-9]{16,81}")


class Constrained:
    """`lines` are what is left for the reader of grids, with an empty grid if none was typed."""

    def __init__(self, section: Section) -> None:
        check_constraint_count(len(section.constraints))
        self._named, self._size = _kind_and_size(section)
        self._listed = [line for line in section.constraints if not is_key_line(line.text)]
        self._lettered: list[Line] = []
        self.lines = section.rest
        if key := [line for line in section.constraints if is_key_line(line.text)]:
            self._take_letters(key)
        self._kind = self._likeliest_kind()
        meant = (Line(line.number, unpadded(line.plain().text)) for line in self.lines if not line.is_comment)
        rows = [line for line in takewhile(lambda line: not SOLUTION.fullmatch(line.text), meant) if is_row(line.text)]
        if not rows:
            self._put_grid(section.constraints[0].number, "." * self._side_without_grid() ** 2)
        elif len(rows) == 1 and _ALL_CELLS.fullmatch(cells := rows[0].text) and isqrt(len(cells)) ** 2 == len(cells):
            self._put_grid(rows[0].number, cells)

    def _put_grid(self, number: int, cells: str) -> None:
        """Its rows all get that line's number."""
        rows = [Line(number, " ".join(row)) for row in ((), *folded(cells, isqrt(len(cells))))]
        kept = [line for line in self.lines if line.number != number and (line.is_blank or unpadded(line.text))]
        self.lines = sorted(kept + rows, key=lambda line: line.number)

    def _take_letters(self, key: list[Line]) -> None:
        meant = [Line(line.number, plain_cells(line.plain().text)) for line in self.lines if not line.is_comment]
        rows, cages = lettered_cages([line for line in meant if not kind_named_by(line.text)], key)
        for clue, cells in cages:
            self._lettered.append(Line(clue.number, f"{clue.text}: {' '.join(f'r{r + 1}c{c + 1}' for r, c in cells)}"))
        taken = {row.number for row in rows}
        self.lines = [line for line in self.lines if line.number not in taken]
        self._size = self._size or (len(rows), len(rows))
        Heading(size=self._size).settle_size((len(rows), len(rows)))

    def _likeliest_kind(self) -> Kind:
        """The one that is named or mentioned, or else the first that reads every line as its own."""
        if self._named:
            return self._named
        text = " ".join(line.text for line in self.lines if not line.is_comment)
        mentioned = [kind for kind in kinds_in(text) if types_for(kind)]
        kinds = [kind for kind in _any_kinds() if any(are_akin(kind, other) for other in mentioned)] or _any_kinds()
        reached: list[tuple[int, int]] = []
        for i, kind in enumerate(kinds):
            try:
                if all(x["type"] in kind.limits.constraints for x in self._constraints(kind, _LONGEST_SIDE)):
                    return kind
            except LineError as error:
                reached.append((error.line or 0, i))
        # A line is at fault, and the kind that read furthest can best say why.
        return kinds[max(reached)[1]]

    def _side_without_grid(self) -> int:
        """As stated, or else as far as the constraints reach, if they cover most of that square."""
        sizes = (size_in(line.text) for line in self.lines if is_size_line(line.text))
        if size := self._size or next(sizes, None):
            check_size(self._kind, *size)
            return size[0]
        cells = {(r, c) for each in self._constraints(self._kind, _LONGEST_SIDE) for r, c in each.get("cells", ())}
        side = max(flat(cells), default=0) + 1
        if side == 1 or 2 * len(cells) <= side * side:
            raise refused("the board's size is missing: type its grid, or a line such as 9x9")
        check_size(self._kind, side, side)
        return side

    def _constraints(self, kind: Kind, side: int) -> list[Json]:
        constraints, types = [], types_for(kind)
        for line in sorted(self._listed + self._lettered):
            with on_line(line.number):
                if line.text.lower() != NONE:
                    constraints += read_constraints(line.text, types, side, _usual_type(kind))
        return constraints

    def _check_looks(self, lines: list[Line], heading: Heading) -> None:
        """A rule for the whole board says nothing of its kind, so the grid may be another's."""
        if (kind := grids.evident_kind(lines, heading)) and not types_for(kind):
            number, text = self._listed[0]
            cause = say(
                "the grid looks like {kind}, where {text} is a variant that is not played here; add a kind line",
                kind=kind.title,
                text=shown(text),
            )
            raise LineError(cause, number)

    def read(self, lines: list[Line], heading: Heading) -> Puzzle:
        if not self._named and not self._lettered and not any(CELL.search(line.text) for line in self._listed):
            self._check_looks(lines, heading)
        heading.kind, heading.size = self._kind, heading.size or self._size
        grid = grids.read(lines, heading).to_json()
        heading.settle_size((grid["rows"], grid["cols"]))
        constraints = grid.get("constraints", []) + self._constraints(self._kind, grid["rows"])
        data, kind_for = grid | {"constraints": constraints}, spellings_of(self._kind).kind_for
        if kind_for and not (self._named and self._named.limits.constraints):
            return KINDS[kind_for(constraints, grid["rows"])].read(data)
        return kind_holding(self._kind, data).read(data)


def _any_kinds() -> list[Kind]:
    """Those with constraints, from the fewest types to the most."""
    return sorted((kind for kind in KINDS.values() if kind.limits.constraints), key=lambda x: len(x.limits.constraints))


def _usual_type(kind: Kind) -> Look | None:
    """The type of a line that names none: the one that the kind has, or a kind akin to it."""
    kinds = (each for each in _any_kinds() if len(each.limits.constraints) == 1 and are_akin(kind, each))
    return next((LOOKS[each.limits.constraints[0]] for each in kinds), None)


def _kind_and_size(section: Section) -> tuple[Kind | None, Size | None]:
    """What the kind lines say. Of two kinds that are akin, the one with constraints says more."""
    kind, size = None, None
    for line in section.lines:
        if line.is_comment or not (named := kind_named_by(line.plain().text)):
            continue
        stated = size_in(line.plain().text) or size
        if (kind and not are_akin(kind, named)) or size not in (None, stated):
            raise LineError(say("{text} doesn't match the kind line above it", text=shown(line.text)), line.number)
        kind, size = kind if kind and kind.limits.constraints else named, stated
    return kind, size
