"""Pointing: wherever a house puts a value, it rules the same value out of some cell outside."""

from collections.abc import Iterator

from noguess.engine.deduce.technique import Technique
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import Group, Mask, State
from noguess.engine.model.reasons import Reason
from noguess.engine.model.tiers import Tier
from noguess.engine.model.words import a, cell_name, cell_names, line_name, spelled


class Pointing(Technique[Board, Group]):
    id = "pointing"
    name = "Pointing"
    tier = Tier.MEDIUM
    explanation = (
        "A region must have its value somewhere. If every cell that could hold it is too close to one cell outside, "
        "that outside cell can't have the same value."
    )
    piecemeal = True

    def sites(self, board: Board, state: State, changed: Mask) -> Iterator[Group]:
        return board.space.open_values(state, changed=changed)

    def strikes(self, board: Board, state: State, site: Group) -> Mask:
        return board.space.against_all(state, site.left(state))

    def explain(self, board: Board, state: State, site: Group, strikes: Mask) -> Reason:
        space, homes, house = board.space, site.left(state), site.house
        assert house
        (target,) = space.facts(strikes)
        geometry, value, cells = space.geometry, space.value_of[target], space.cells_of(homes)
        whose = f"The {value} of {line_name(house.rule)}" if house.is_line else f"This {house.rule.noun}'s {value}"
        places = (
            f"goes in {cell_names(geometry, cells, 'or')}" if len(cells) <= 4 else f"has {spelled(len(cells))} places"
        )
        text = (
            f"{whose} {places}. {'Either way' if len(homes) == 2 else 'Wherever it goes,'} it is "
            f"{geometry.shut_out_by} {cell_name(geometry, space.cell_of[target])}, so that cell can't be {a(value)}."
        )
        uses = [house.rule, *(space.rule_between(home, target) for home in homes)]
        return Reason(text, uses, [space.cell_of[target], *cells], len(homes))
