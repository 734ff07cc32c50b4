"""A board's constraints as the techniques read them: each is cut into parts, one for each form that it is stated in."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import combinations, groupby
from typing import Self

from noguess.engine.deduce.arrangements import Arrangements, Distinct, Tabulated
from noguess.engine.deduce.automata import Automaton, Layer, count_paths, layers_of, ways_through
from noguess.engine.deduce.rule_scans import Filled
from noguess.engine.deduce.scans import ScannedSet
from noguess.engine.model.candidates import Mask, Space
from noguess.engine.model.geometry import Cell
from noguess.engine.model.window import CellOptions
from noguess.rules.constraints.constraint import Constraint, Layout
from noguess.rules.constraints.declaring import TYPES, name_of, read_by
from noguess.rules.constraints.deriving import Deriving
from noguess.rules.constraints.forms import DistinctSets, Reading, Sets, Total
from noguess.text.message import Message

#: A form with more ways than this, counting those with repeats, is read by its machine and never listed.
_MOST_TABULATED = 7000
#: The most cells of a constraint that is not scanned, but is still tried together with its house.
_SMALL = 5
#: For each cell of a form, the positions of the earlier ones that it sees.
EarlierSeen = tuple[tuple[int, ...], ...]


class Part(Filled):
    """One form of a constraint, with the ways to fill its cells.

    No way repeats a digit in cells that see each other. A step may lean on that without citing their houses.
    """

    def __init__(self, space: Space, constraint: Constraint, form: Reading, name: Message) -> None:
        self.constraint, self.form, cells = constraint, form, tuple(form.cells)
        # A rule for the whole board is cited without the houses, so it must not lean on them.
        apart = earlier_seen(space, cells) if constraint.cells else ((),) * len(cells)
        ways = arrangements_of(form, constraint.layout, apart)
        super().__init__(space, cells, ways, [constraint.citation], name)


@lru_cache(maxsize=8192)
def narrowed(ways: Arrangements, options: CellOptions) -> CellOptions:
    """Those of the options that some arrangement uses."""
    choices = ways.packed(options)
    return ways.unpacked(choices ^ ways.unused(choices))


def earlier_seen(space: Space, cells: tuple[Cell, ...]) -> EarlierSeen:
    return space.cached(_earlier_seen, 2048)(cells)


def _earlier_seen(space: Space, cells: Sequence[Cell]) -> EarlierSeen:
    facts = [space.fact(cell, 1) for cell in cells]
    return tuple(
        tuple(i for i in range(j) if space.conflicts[facts[j]] & space.bit[facts[i]]) for j in range(len(cells))
    )


def arrangements_of(form: Reading, layout: Layout, apart: EarlierSeen) -> Arrangements:
    regions = [layout.regions[cell] if layout.regions else cell for cell in form.cells]
    stretches = tuple(len([*stretch]) for _, stretch in groupby(regions))
    return _arrangements(replace(form, cells=range(len(regions))), layout.side, apart, stretches)


@lru_cache(maxsize=512)
def _arrangements(form: Reading, side: int, apart: EarlierSeen, stretches: tuple[int, ...]) -> Arrangements:
    """`stretches` are runs of cells that all differ. A form that is too large to list heeds only those."""
    slots = len(form.cells)
    all_differ = isinstance(form, DistinctSets) or all(len(earlier) == at for at, earlier in enumerate(apart))
    if all_differ and slots > 3 and (isinstance(form, Sets) or (isinstance(form, Total) and not form.minus)):
        met = (each for each in combinations(range(1, side + 1), slots) if form.is_met(each))
        return Distinct(slots, [0] * side, sum(1 << sum(1 << value - 1 for value in each) for each in met))
    layers = _layers(form, side)
    if count_paths(layers) > _MOST_TABULATED:
        return Automaton(layers, [slots] if all_differ else stretches)
    return _tabulated(form, side, apart)


@lru_cache(maxsize=128)
def _layers(form: Reading, side: int) -> list[Layer]:
    return layers_of(
        len(form.cells), side, form.start(), lambda state, at, v: form.after(state, at, v + 1), form.accepts
    )


@lru_cache(maxsize=256)
def _tabulated(form: Reading, side: int, apart: EarlierSeen) -> Tabulated:
    return Tabulated.of([*ways_through(_layers(form, side), apart)], [side] * len(apart))


def _parts(space: Space, constraint: Constraint, read: tuple[Constraint, ...]) -> list[Part]:
    forms, name = TYPES[constraint.type].forms(constraint, *read), name_of(constraint)
    return [Part(space, constraint, form, name) for form in forms if isinstance(form, Reading)]


class Parts(Deriving, ScannedSet[Constraint, Part]):
    """A board's constraints. Their parts are worked out when a technique first asks."""

    rule = Constraint

    def __init__(self, space: Space, constraints: Sequence[Constraint] = ()) -> None:
        super().__init__()
        self.space, self.constraints = space, constraints

    def adding(self, rules: Sequence[Constraint]) -> tuple[Self, Mask]:
        """A constraint that reads others must come with them, or after them."""
        # A new sum bears on cells far from its own, by the rule of 45.
        return (type(self)(self.space, [*self.constraints, *rules]), self.space.blank) if rules else (self, 0)

    def read_by(self, constraint: Constraint) -> tuple[Constraint, ...]:
        return read_by(constraint, self.constraints)

    def parts_of(self, constraint: Constraint) -> list[Part]:
        return self.space.cached(_parts, 1024)(constraint, self.read_by(constraint))

    @cached_property
    def of_type(self) -> dict[str, list[Constraint]]:
        constraints: dict[str, list[Constraint]] = {}
        for each in self.constraints:
            constraints.setdefault(each.type, []).append(each)
        return constraints

    @cached_property
    def every(self) -> list[Part]:
        """The parts of every type that is scanned."""
        return [part for each in self.constraints if TYPES[each.type].is_scanned for part in self.parts_of(each)]

    @cached_property
    def small(self) -> list[Part]:
        """Every part that is quick to try, also of the types that are not scanned."""
        few = [each for each in self.constraints if not TYPES[each.type].is_scanned and len(each.cells) <= _SMALL]
        parts = [*self.every, *(part for each in few for part in self.parts_of(each))]
        return [part for part in parts if len(part.cells) > 1 and not isinstance(part.arrangements, Automaton)]

    @cached_property
    def scanned(self) -> list[Part]:  # type: ignore[override]
        """Those in which a scan may find more than their type's own techniques do."""
        held = (each for name, held in self.of_type.items() if TYPES[name].needs_scan for each in held)
        return [part for each in held for part in self.parts_of(each)]
