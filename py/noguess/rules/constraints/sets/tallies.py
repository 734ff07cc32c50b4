"""A board's clues that go by sets, as the techniques read them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from noguess.engine.model.board import Board
from noguess.engine.model.candidates import Group, Mask, Space, State, union
from noguess.engine.model.geometry import Cell, Citation, House
from noguess.engine.model.window import CellOptions, HouseWindow, Window
from noguess.rules.constraints.constraint import Constraint, Layout
from noguess.rules.constraints.declaring import TYPES, name_of
from noguess.rules.constraints.deriving import Deriving
from noguess.rules.constraints.forms import Form
from noguess.rules.constraints.parts import Parts
from noguess.rules.constraints.sets.fitting import Positions, Rest, Seeing, SetTable, all_seeing, table_of
from noguess.rules.constraints.sets.forms import Combination
from noguess.rules.sums.sets import DIGITS_IN, Digits
from noguess.text.message import Message


@lru_cache(maxsize=1024)
def _seeing(layout: Layout, cells: tuple[Cell, ...]) -> Seeing:
    side, regions = layout

    def see(a: Cell, b: Cell) -> bool:
        return a != b and (a // side == b // side or a % side == b % side or bool(regions and regions[a] == regions[b]))

    return tuple([sum([1 << position for position, b in enumerate(cells) if see(a, b)]) for a in cells])


def table_for(form: Combination, layout: Layout) -> SetTable:
    seeing = all_seeing(len(form.cells)) if form.differ else _seeing(layout, tuple(form.cells))
    return table_of(replace(form, cells=()), layout.side, seeing)


def digits_in(space: Space, cells: Sequence[Cell], digits: Digits) -> Mask:
    return union([space.cell_groups[cell].mask(digits) for cell in cells])


#: What a technique strikes by one clue. It may lean on the candidates of that clue's cells alone.
Find = Callable[["Tally", Rest], Mask]
#: A clue's rest while its cells have certain candidates, and what each technique that has asked strikes then.
_Findings = tuple[Rest, dict[Find, Mask]]
_MOST_FINDINGS = 128


class Tally:
    """One clue that goes by sets, such as a cage.

    Nothing that it keeps refers back to it. A generator drops many, and so they are freed with no cycle collection.
    """

    def __init__(self, space: Space, constraint: Constraint, form: Combination) -> None:
        self.space, self.constraint, self.cells = space, constraint, tuple(form.cells)
        self.table, self.window = table_for(form, constraint.layout), space.cached(Window, 1024)(self.cells)
        self.scope, self.fields = self.window.scope, self.window.fields
        self.unfilled = self.window.unfilled
        self._findings: dict[State, _Findings] = {}

    @property
    def uses(self) -> list[Citation]:
        return [self.constraint.citation]

    @cached_property
    def name(self) -> Message:
        return name_of(self.constraint)

    def _begin(self, state: State) -> _Findings:
        if len(self._findings) >= _MOST_FINDINGS:
            self._findings.clear()
        window = self.window
        findings = self._findings[state & self.fields] = Rest(self.table, window.options(window.key(state))), {}
        return findings

    def rest(self, state: State) -> Rest:
        return (self._findings.get(state & self.fields) or self._begin(state))[0]

    def struck(self, state: State, find: Find) -> Mask:
        rest, found = self._findings.get(state & self.fields) or self._begin(state)
        if (struck := found.get(find)) is None:
            struck = found[find] = find(self, rest)
        return struck

    def lost(self, rest: Rest, kept: CellOptions) -> Mask:
        return 0 if kept == rest.options else self.window.lost(rest.options, kept)

    def cells_at(self, positions: Positions) -> list[Cell]:
        return [cell for position, cell in enumerate(self.cells) if positions >> position & 1]

    def overlaps(self) -> list["Overlap"]:
        """With each house that has two or more of its cells."""
        return [Overlap(self, *each) for each in self.space.cached(_shared_houses, 1024)(self.cells)]


def _shared_houses(
    space: Space, cells: Sequence[Cell]
) -> list[tuple[House, Positions, Mask, Sequence[Group], HouseWindow]]:
    by_cell, shared, scope = space.cached(_whole_houses_by_cell)(), dict[WholeHouse, Positions](), space.scope(cells)
    for position, cell in enumerate(cells):
        for whole in by_cell[cell]:
            shared[whole] = shared.get(whole, 0) | 1 << position
    return [
        (x.house, inside, (others := x.scope ^ x.scope & scope), x.places, HouseWindow(x.places, others))
        for x, inside in shared.items()
        if inside & inside - 1
    ]


class WholeHouse:
    """A house with its groups, and their facts."""

    def __init__(self, house: House, places: Sequence[Group]) -> None:
        self.house, self.places = house, places
        self.scope = union([group.scope for group in places])


def whole_houses(space: Space) -> dict[House, WholeHouse]:
    return {house: WholeHouse(house, places) for house, places in space.value_groups.items()}


def _whole_houses_by_cell(space: Space) -> list[list[WholeHouse]]:
    whole = space.cached(whole_houses)()
    return [[whole[house] for house in houses if house in whole] for houses in space.geometry.houses_of]


class Overlap(NamedTuple):
    tally: Tally
    house: House
    #: The clue's cells that are in the house, and the facts of the house's other cells.
    inside: Positions
    others: Mask
    #: The places in the house for each digit, and those in its other cells.
    places: Sequence[Group]
    other_places: HouseWindow

    @property
    def scope(self) -> Mask:
        return self.tally.scope | self.others

    def having(self, digits: Digits) -> Mask:
        """These digits in the house's other cells."""
        return digits and union([self.places[digit - 1].scope for digit in DIGITS_IN[digits]]) & self.others


class Stated(NamedTuple):
    """A constraint's forms, and its tallies."""

    constraint: Constraint
    forms: Sequence[Form]
    tallies: Sequence[Tally]


def _stated(space: Space, constraint: Constraint) -> Stated:
    declared = TYPES[constraint.type]
    forms = () if declared.reads else tuple(declared.forms(constraint))
    return Stated(constraint, forms, [Tally(space, constraint, x) for x in forms if isinstance(x, Combination)])


class Tallies(Deriving):
    """The tallies of one board. Get them from `tallies_of`."""

    def __init__(self, space: Space, constraints: Sequence[Constraint]) -> None:
        super().__init__()
        # A generator tries cage after cage, and comes back to many.
        self.space, self.stated = space, [*map(space.cached(_stated, 80), constraints)]
        self.all = [tally for each in self.stated for tally in each.tallies]
        self.large = [tally for tally in self.all if len(tally.cells) > 2]

    @cached_property
    def overlaps(self) -> list[Overlap]:
        return [overlap for tally in self.all for overlap in tally.overlaps()]


def _shared(parts: Parts) -> Tallies:
    """They lean on whole houses alone, so a generator's try and the board that it becomes share them."""
    return parts.space.bare.cached(Tallies, 1)(tuple(parts.constraints))


def tallies_of(board: Board) -> Tallies:
    return board[Parts].derived(_shared)


def worth_a_look(tallies: Sequence[Tally], board: Board, state: State, changed: Mask) -> list[Tally]:
    """Those with a fact among the changed. A first look passes over those that are seen to be solved."""
    if changed == board.space.blank and board.truth:
        changed = state ^ board.truth
    return [tally for tally in tallies if changed & tally.fields]
