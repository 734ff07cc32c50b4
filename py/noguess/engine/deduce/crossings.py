"""Where a region and a line cross: a value that one of them must put there is kept out of the rest of the other."""

from collections.abc import Iterator
from typing import NamedTuple

from noguess.engine.deduce.technique import Elimination
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import Group, GroupSet, Mask, Space, State, group_set
from noguess.engine.model.names import the, this_house
from noguess.engine.model.reasons import Reason
from noguess.engine.model.tiers import Tier
from noguess.text.message import Message, say


class Crossing(NamedTuple):
    """The places for one value in two houses that share several cells."""

    source: Group
    target: Group
    #: The source's options that lie outside the target.
    outside: int

    @property
    def scope(self) -> Mask:
        return self.source.scope


class Confined(Elimination[Crossing]):
    """For boards whose regions and lines all hold the same values."""

    tier = Tier.MEDIUM
    #: Whether the line confines the value, rather than the region.
    from_line: bool

    def sites(self, board: Board, state: State, changed: Mask) -> Iterator[Crossing]:
        by_source, sources, most = board.space.bare.cached(_crossings)(self.from_line)
        for group in board.space.open_among(sources, state, at_most=most, changed=changed):
            options = group.options(state)
            for crossing in by_source[group]:
                if not options & crossing.outside:
                    yield crossing

    def strikes(self, board: Board, state: State, site: Crossing) -> Mask:
        if site.source.options(state) & site.outside:
            return 0
        places = state & site.target.scope
        return places ^ (places & site.source.scope)

    def explain(self, board: Board, state: State, site: Crossing, strikes: Mask) -> Reason:
        space, source, target = board.space, site.source.own_house, site.target.own_house
        homes = site.source.left(state)
        text = say(
            "{house} needs {value:a}, and every cell that can take it is in {other}. "
            "That gives {the_other} its {value}, so the rest of {other} can't have one.",
            house=this_house(source),
            value=space.value_of[homes[0]],
            other=this_house(target),
            the_other=the(target.citation),
        )
        return Reason(text, [source.citation, target.citation], space.cells_of(homes), len(homes))


class RegionPoints(Confined):
    id = "pointing"
    name = say("Pointing")
    from_line = False
    explanation = say(
        "When all the places for a value in a box lie along one row or column, the box gives that line its value. "
        "The rest of the line can't have it."
    )

    def what_it_lacks(self, space: Space, **names: object) -> Message:
        return say("No other box has all its places for {value:a} in the row or the column of {cell}.", **names)


class LineClaims(Confined):
    id = "claiming"
    name = say("Claiming")
    from_line = True
    explanation = say(
        "When all the places for a value in a row or column lie within one box, the line gives that box its value. "
        "The rest of the box can't have it."
    )

    def what_it_lacks(self, space: Space, **names: object) -> Message:
        return say("No other row or column has all its places for {value:a} in the box of {cell}.", **names)


def _crossings(space: Space, from_line: bool) -> tuple[dict[Group, list[Crossing]], GroupSet, int]:
    """The crossings by their source; all the sources; and the most cells that two houses share."""
    by_source: dict[Group, list[Crossing]] = {}
    most = 0
    for source, sources in space.value_groups.items():
        for target, targets in space.value_groups.items():
            shared = set(source.cells) & set(target.cells)
            if source.is_line == from_line != target.is_line and len(shared) > 1:
                most = max(most, len(shared))
                outside = sum(1 << i for i, cell in enumerate(source.cells) if cell not in shared)
                for one, other in zip(sources, targets, strict=True):
                    by_source.setdefault(one, []).append(Crossing(one, other, outside))
    return by_source, group_set(by_source), most
