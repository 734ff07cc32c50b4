"""Pairs, triples, quads and fish are one idea: k groups whose facts all lie in k other groups use those up."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from noguess.engine.deduce.technique import Elimination
from noguess.engine.model.bands import Bands
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import Group, Mask, Space, State, bits_of, group_set, union
from noguess.engine.model.geometry import House, lines
from noguess.engine.model.names import cell_names, line_name, places_along, the, this_house
from noguess.engine.model.reasons import Reason
from noguess.engine.model.tiers import Tier
from noguess.text.message import Message, say, sentences


class Places(NamedTuple):
    """The places for one value in a partial house. Unlike in a `Group`, it may be that none of them is true."""

    own_house: House
    scope: Mask


class Family:
    """Two sets of groups over the same facts: option j of any base is a fact of `covers[j]`."""

    def __init__(self, bases: Sequence[Group], covers: Sequence[Group | Places]) -> None:
        self.bases, self.covers = bases, covers
        self.guards = group_set(bases)
        self.is_partial = isinstance(covers[0], Places)


class Subset(NamedTuple):
    family: Family
    bases: Sequence[Group]

    @property
    def scope(self) -> Mask:
        return union([base.scope for base in self.bases])

    def spread(self, state: State) -> list[int]:
        """Which of the family's covers the bases reach."""
        return list(bits_of(union([base.options(state) for base in self.bases])))

    def strikes(self, state: State) -> Mask:
        spread = self.spread(state)
        if len(spread) != len(self.bases):
            return 0
        covered = union([self.family.covers[index].scope for index in spread])
        return (covered ^ (covered & self.scope)) & state


def _cell_groups(space: Space, house: House) -> list[Group]:
    return [space.cell_groups[cell] for cell in house.cells]


def cells_by_house(space: Space) -> list[Family]:
    whole = [Family(_cell_groups(space, house), values) for house, values in space.value_groups.items()]
    partial = (house for house in space.geometry.partial_houses if len(house.cells) > 2)
    return whole + [Family(_cell_groups(space, house), _places(space, house)) for house in partial]


def _places(space: Space, house: House) -> list[Places]:
    groups = _cell_groups(space, house)
    return [
        Places(house, space.mask(group.facts[i] for group in groups if i < len(group.facts)))
        for i in range(max(len(group.facts) for group in groups))
    ]


def values_by_house(space: Space) -> list[Family]:
    return [Family(values, _cell_groups(space, house)) for house, values in space.value_groups.items()]


def lines_by_value(space: Space) -> list[Family]:
    """There are none unless every row and every column is a house."""
    every_line, side = lines(space.geometry.rows, space.geometry.cols), space.geometry.rows
    if not all(line in space.value_groups for line in every_line):
        return []
    groups = [space.value_groups[line] for line in every_line]
    rows, cols = zip(*groups[:side], strict=True), zip(*groups[side:], strict=True)
    return [Family(*sides) for pair in zip(rows, cols, strict=True) for sides in (pair, pair[::-1])]


def _banded(space: Space, families: Callable[[Space], Sequence[Family]]) -> Bands[Family]:
    return Bands(space.cached(families)(), lambda family: family.guards)


class SubsetTechnique(Elimination[Subset]):
    families: Callable[[Space], Sequence[Family]]

    def __init__(self, size: int, tier: Tier) -> None:
        self.size, self.tier, self.expense = size, tier, 2 * size

    def sites(self, board: Board, state: State, changed: Mask) -> Iterator[Subset]:
        space, size = board.space, self.size
        few = space.at_most(size, state)
        fresh = few & space.touched(changed)
        for family in space.cached(_banded)(self.families).near(fresh) if fresh else ():
            if not fresh & family.guards:
                continue
            members = few & family.guards
            if members.bit_count() < size:
                continue
            # Where fewer groups are open, those outside the subset form a smaller one, which strikes the same.
            if (state & family.guards).bit_count() < 2 * size and not family.is_partial:
                continue
            bases = [base for base in family.bases if members & base.guard]
            fields = [state >> base.start & base.full for base in bases]
            for chosen in combinations(fields, size):
                # The union of two to four fields, written out since this is a hot loop.
                spread = chosen[0] | chosen[1] | chosen[-2] | chosen[-1]
                # A group with one fact left is a single, and no part of a subset.
                if spread.bit_count() == size and all(x & x - 1 for x in chosen):
                    yield Subset(family, [base for base, x in zip(bases, fields, strict=True) if x | spread == spread])

    def strikes(self, board: Board, state: State, site: Subset) -> Mask:
        return site.strikes(state) if len(site.bases) == self.size else 0

    def explain(self, board: Board, state: State, site: Subset, strikes: Mask) -> Reason:
        return tell_subset(board.space, state, site)


def tell_subset(space: Space, state: State, site: Subset) -> Reason:
    """Cells of a house that use up as many values, or values that use up as many cells."""
    chosen, spread = [site.family.bases.index(base) for base in site.bases], site.spread(state)
    is_hidden, size = bool(site.bases[0].house), len(chosen)
    house = (site.bases[0] if is_hidden else site.family.covers[0]).own_house
    positions, values = (spread, chosen) if is_hidden else (chosen, spread)
    cells = [house.cells[at] for at in positions]
    where = places_along(house.citation, positions) if house.is_line else cell_names(space.geometry, cells)
    named = {"house": this_house(house), "the_house": the(house.citation), "cells": where, "count": size}
    named["values"] = [index + 1 for index in values]
    if is_hidden:
        premise = say("{house} needs {values:each}, and they fit only in {cells}.", **named)
        end = say("They fill those {count:words} cells, so nothing else can go there.", **named)
    else:
        premise = say("In {house}, the cells in {cells} can only be {values:or}.", **named)
        both = say("Between them they use up both, so no other cell of {the_house} is {values:a}.", **named)
        more = say(
            "Between them they use up all {count:words}, so no other cell of {the_house} is {values:a}.", **named
        )
        end = both if size == 2 else more
    return Reason(sentences(premise, end), [house.citation], cells, size)


class NakedSubset(SubsetTechnique):
    families = staticmethod(cells_by_house)

    def __init__(self, size: int, tier: Tier) -> None:
        super().__init__(size, tier)
        names = ("naked-pair", say("Pair")), ("naked-triple", say("Triple")), ("naked-quad", say("Quad"))
        self.id, self.name = names[size - 2]
        self.explanation = say(
            "When {count:words} cells that must all differ have only {count:words} values between them, they use those "
            "values up. No other cell of their group can have one.",
            count=size,
        )

    def what_it_lacks(self, space: Space, **names: object) -> Message:
        return say(
            "{cell} is in no line or region with {count:words} other cells that share just {count:words} values, "
            "{value} among them.",
            count=self.size,
            **names,
        )


class HiddenSubset(SubsetTechnique):
    families = staticmethod(values_by_house)

    def __init__(self, size: int, tier: Tier) -> None:
        super().__init__(size, tier)
        self.id = ("hidden-pair", "hidden-triple", "hidden-quad")[size - 2]
        self.name = (say("Hidden pair"), say("Hidden triple"), say("Hidden quad"))[size - 2]
        self.explanation = say(
            "When {count:words} values that a group needs fit only the same {count:words} cells, they fill those "
            "cells. Every other value is ruled out there.",
            count=size,
        )

    def what_it_lacks(self, space: Space, **names: object) -> Message:
        return say(
            "{cell} is not one of {count:words} cells that are the only places in a line or region for {count:words} "
            "values other than {value}.",
            count=self.size,
            **names,
        )


class Fish(SubsetTechnique):
    families = staticmethod(lines_by_value)

    def __init__(self, size: int, tier: Tier) -> None:
        super().__init__(size, tier)
        names = ("x-wing", say("X-wing")), ("swordfish", say("Swordfish")), ("jellyfish", say("Jellyfish"))
        self.id, self.name = names[size - 2]
        self.expense += 3
        self.explanation = say(
            "When {count:words} rows can take a value only in the same {count:words} columns, they supply that value "
            "to those columns, and no other row can. The same holds with rows and columns swapped.",
            count=size,
        )

    def explain(self, board: Board, state: State, site: Subset, strikes: Mask) -> Reason:
        space = board.space
        bases = [base.own_house.citation for base in site.bases]
        covers = [site.family.covers[index].own_house.citation for index in site.spread(state)]
        value = space.value_of[site.bases[0].facts[0]]
        names = {"lines": line_name(*bases), "across": line_name(*covers), "value": value}
        premise = say("{lines} each need {value:a}, and can take it only in {across}.", **names)
        if bases[0].name == "row":
            end = say("That gives each of those columns its {value}, so no other row has {value:a} there.", **names)
        else:
            end = say("That gives each of those rows its {value}, so no other column has {value:a} there.", **names)
        return Reason(sentences(premise, end), bases + covers, space.cells(site.scope & state), 2 * self.size)

    def what_it_lacks(self, space: Space, **names: object) -> Message:
        return say(
            "{cell} would have to lie beside such a pattern for {value:a}, on one of its {count:words} crossing lines, "
            "and it does not.",
            count=self.size,
            **names,
        )


PAIRS = NakedSubset(2, Tier.MEDIUM), HiddenSubset(2, Tier.MEDIUM)
TRIPLES = NakedSubset(3, Tier.HARD), HiddenSubset(3, Tier.HARD)
QUADS = NakedSubset(4, Tier.EXPERT), HiddenSubset(4, Tier.EXPERT)
X_WING, SWORDFISH, JELLYFISH = Fish(2, Tier.HARD), Fish(3, Tier.EXPERT), Fish(4, Tier.EXPERT)
#: The ids of those that take four groups. They need eight open ones, so few boards of any kind come to one.
OF_FOUR = tuple(each.id for each in (*QUADS, JELLYFISH))
