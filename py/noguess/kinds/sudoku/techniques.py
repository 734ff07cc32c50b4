"""The shared chains and wings, by the names that Sudoku players have for their shapes."""

from collections.abc import Iterator
from functools import lru_cache

from noguess.engine.deduce.wings import ChainHouses, ValueChain, Wing
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import Mask, Space, State
from noguess.engine.model.tiers import Tier


class XYWing(Wing):
    id = "xy-wing"
    name = "XY-wing"
    tier = Tier.HARD


class ChainOfShape(ValueChain):
    """A one-value chain, where its shape is the one that the technique is named for."""

    def sites(self, board: Board, state: State, changed: Mask) -> Iterator[ChainHouses]:
        return (site for site, shape in _chains(board, state) if isinstance(self, shape))


class Skyscraper(ChainOfShape):
    id = "skyscraper"
    name = "Skyscraper"
    tier = Tier.HARD
    explanation = (
        "Two rows each have two places for a value, and one place of each is in the same column. Those can't both "
        "have it, so one of the other two does, and a cell that both would shut out can't. Columns work the same way."
    )


class Kite(ChainOfShape):
    id = "kite"
    name = "Two-string kite"
    tier = Tier.HARD
    explanation = (
        "A row and a column each have two places for a value, and one place of each is in the same box. Those can't "
        "both have it, so one of the two far ends does, and a cell that both would shut out can't."
    )


class TurbotFish(ChainOfShape):
    id = "turbot-fish"
    name = "Turbot fish"
    tier = Tier.EXPERT
    explanation = (
        "The skyscraper's argument in any other shape, such as a box and a row that each have two places for a value. "
        "A place in one clashes with a place in the other, so one of the other two has the value."
    )


@lru_cache(maxsize=1)  # each shape asks in turn
def _chains(board: Board, state: State) -> list[tuple[ChainHouses, type[ChainOfShape]]]:
    space = board.space
    sites = ValueChain().sites(board, state, space.blank)
    return [(site, _shape(space, site)) for site in sites if space.against_all(state, (site.one.far, site.other.far))]


def _shape(space: Space, site: ChainHouses) -> type[ChainOfShape]:
    one, other = site.houses
    if not (one.is_line and other.is_line):
        return TurbotFish
    if one.rule.name != other.rule.name:
        return Kite
    level = one.cells.index(space.cell_of[site.one.near]) == other.cells.index(space.cell_of[site.other.near])
    return Skyscraper if level else TurbotFish
