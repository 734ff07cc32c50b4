"""Two patterns of one value that need a region across the lines: a fish with a fin, and an empty rectangle."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from noguess.engine.deduce.subsets import Family, lines_by_value
from noguess.engine.deduce.technique import Elimination
from noguess.engine.deduce.wings import Pair
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import Group, Mask, Space, State, bits_of, union
from noguess.engine.model.names import cell_name, cell_names, line_name, places_along, this_house
from noguess.engine.model.reasons import Reason
from noguess.engine.model.tiers import Tier
from noguess.text.forms import fullest
from noguess.text.message import Message, say, sentences

_NAMES = {2: say("Finned X-wing"), 3: say("Finned swordfish"), 4: say("Finned jellyfish")}


class Crossed(NamedTuple):
    """The places for one value in a region, against those in the rows or in the columns."""

    region: Group
    #: For each of a family's bases, its options that lie in the region.
    inside: Sequence[int]


def _crossed(space: Space) -> list[tuple[Family, list[Crossed]]]:
    regions = [groups for house, groups in space.value_groups.items() if house.citation.name == "region"]

    def crossed(family: Family, region: Group) -> Crossed:
        return Crossed(region, [base.options(region.scope) for base in family.bases])

    return [
        (family, [crossed(family, groups[space.value_of[family.bases[0].facts[0]] - 1]) for groups in regions])
        for family in space.cached(lines_by_value)()
    ]


class Finned(NamedTuple):
    family: Family
    bases: Sequence[Group]
    #: The indexes of the family's covers.
    covers: Sequence[int]
    region: Group

    @property
    def scope(self) -> Mask:
        return union([base.scope for base in self.bases])

    @property
    def covered(self) -> Mask:
        return union([self.family.covers[index].scope for index in self.covers])

    def fins(self, state: State) -> Mask:
        return state & self.scope & ~self.covered


class FinnedFish(Elimination[Finned]):
    id = "finned-fish"
    name = say("Finned fish")
    tier = Tier.EXPERT
    explanation = say(
        "Some rows would make an X-wing, a swordfish or a jellyfish, but for a fin: more places for the value, all in "
        "one box. Either the fin has the value, or the fish holds. So a cell of that box which the fish would shut "
        "out can't have it. Columns work the same way."
    )
    expense = 16
    is_general = True

    def sites(self, board: Board, state: State, changed: Mask) -> Iterator[Finned]:
        touched = board.space.touched(changed)
        for size in _NAMES:
            for family, regions in board.space.bare.cached(_crossed)():
                # A fish that has nothing to strike leaves at least one open line out.
                if touched & family.guards and (state & family.guards).bit_count() > size:
                    yield from _finned(state, family, regions, size)

    def strikes(self, board: Board, state: State, site: Finned) -> Mask:
        fins = site.fins(state)
        if not fins or fins & ~site.region.scope:
            return 0
        return state & site.covered & site.region.scope & ~site.scope

    def extra_weight(self, site: Finned) -> int:
        return 2 * len(site.bases) - 3

    def explain(self, board: Board, state: State, site: Finned, strikes: Mask) -> Reason:
        space, region = board.space, site.region.own_house
        bases = [base.own_house.citation for base in site.bases]
        covers = [site.family.covers[index].own_house.citation for index in site.covers]
        names = {"lines": line_name(*bases), "across": line_name(*covers), "house": this_house(region)}
        names |= {"fin": cell_names(space.geometry, space.cells(site.fins(state)))}
        names |= {"cells": cell_names(space.geometry, space.cells(strikes))}
        value = space.value_of[site.region.facts[0]]
        premise = say("{lines} can take {value:a} only in {across}, except for a fin in {fin}.", value=value, **names)
        fully = say(
            "Either the fin has the {value} of {house}, or those lines use up the {value}s of {across}. "
            "Both rule it out in {cells}.",
            value=value,
            **names,
        )
        briefly = say(
            "Either the fin has the {value} of {house}, or those lines use up the {value}s that they cross. "
            "Both rule out the struck notes.",
            value=value,
            **names,
        )
        text = fullest(sentences(premise, fully), sentences(premise, briefly))
        cells = space.cells(state & site.scope) + space.cells(strikes)
        return Reason(text, [*bases, *covers, region.citation], cells, 2 * len(bases) + 1, name=_NAMES[len(bases)])

    def what_it_lacks(self, space: Space, **names: object) -> Message:
        return say(
            "{cell} would have to lie on a crossing line of a fish for {value:a}, and see all its fins.", **names
        )


def _finned(state: State, family: Family, regions: Sequence[Crossed], size: int) -> Iterator[Finned]:
    options = {at: base.options(state) for at, base in enumerate(family.bases) if state & base.guard}
    for region, inside in regions:
        finning = [at for at, own in options.items() if own & inside[at]]
        # One line holds the fin, and another what is struck.
        if len(finning) < 2:
            continue
        outside = {at: rest for at, own in options.items() if (rest := own & ~inside[at]).bit_count() <= size}
        for chosen in combinations(outside, size) if any(at in outside for at in finning) else ():
            spread = union([outside[at] for at in chosen])
            if spread.bit_count() > size or not any(at in chosen for at in finning):
                continue
            exposed = union([options[at] & inside[at] for at in finning if at not in chosen])
            # If the places outside the region need one cover less, then any that crosses the region will do.
            for covers in {spread | 1 << index: None for index in bits_of(exposed)}:
                if covers.bit_count() == size:
                    yield Finned(family, [family.bases[at] for at in chosen], [*bits_of(covers)], region)


class Rectangle(NamedTuple):
    """A region's places lie in two lines. The pair's `near` place is in the first, outside the region."""

    region: Group
    first: Group
    second: Group
    pair: Pair
    #: The line through the pair's `far` place that crosses the second.
    closing: Group

    @property
    def scope(self) -> Mask:
        return self.region.scope | self.pair.group.scope


class EmptyRectangle(Elimination[Rectangle]):
    id = "empty-rectangle"
    name = say("Empty rectangle")
    tier = Tier.EXPERT
    explanation = say(
        "A box's places for a value all lie in one row and one column. Another column has two places for it, and one "
        "is in that row. Either that one has the value, which pushes the box's into its column, or the other one has "
        "it. The cell in line with both can't. Rows and columns can be swapped."
    )
    expense = 12
    is_general = True

    def sites(self, board: Board, state: State, changed: Mask) -> Iterator[Rectangle]:
        space = board.space
        twos = space.at_most(2, state) ^ space.at_most(1, state)
        for family, regions in space.bare.cached(_crossed)():
            for line in space.groups(twos & family.guards):
                ends = [*bits_of(line.options(state))]
                for near, far in (ends, ends[::-1]):
                    first, closing = family.covers[near], family.covers[far]
                    assert isinstance(first, Group)
                    assert isinstance(closing, Group)
                    for region, _ in regions:
                        places = state & region.scope
                        if places & first.scope and not places & line.scope and (rest := places & ~first.scope):
                            pair = Pair(line, line.facts[near], line.facts[far])
                            seconds = (base for base in family.bases if rest & base.scope == rest)
                            yield from (Rectangle(region, first, second, pair, closing) for second in seconds)

    def strikes(self, board: Board, state: State, site: Rectangle) -> Mask:
        region, first, second, pair, closing = site
        if state & region.scope & ~(first.scope | second.scope) or not pair.holds(board.space, state):
            return 0
        return state & second.scope & closing.scope & ~region.scope

    def extra_weight(self, site: Rectangle) -> int:
        return 1

    def explain(self, board: Board, state: State, site: Rectangle, strikes: Mask) -> Reason:
        space, (region, first, second, pair, closing) = board.space, site
        houses = [group.own_house for group in (region, first, second, pair.group, closing)]
        ends, line = space.cells_of(pair[1:]), pair.group.own_house
        near, far = (places_along(line.citation, [line.cells.index(cell)]) for cell in ends)
        text = say(
            "{house} can take {value:a} only in {first} or {second}. The {value} of {line} is in {near} or {far}. "
            "If it is in {near}, {house} has its own in {second}. Either way, {cell} is in line with {value:a}, "
            "so it can't be one.",
            house=this_house(region.own_house),
            value=space.value_of[pair.near],
            first=this_house(first.own_house),
            second=this_house(second.own_house),
            line=this_house(line),
            near=near,
            far=far,
            cell=cell_name(space.geometry, space.cells(strikes)[0]),
        )
        cells = [*space.cells(state & region.scope), *ends, *space.cells(strikes)]
        return Reason(text, [house.citation for house in houses], cells, 5)

    def what_it_lacks(self, space: Space, **names: object) -> Message:
        return say(
            "{cell} would have to be in line both with such a box's places for {value:a} and with the far one of the "
            "two other places, and it is not.",
            **names,
        )
