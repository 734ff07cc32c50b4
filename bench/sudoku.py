"""Sudoku as a fourth kind, outside the package. It shows what a kind must supply, and it has public solving times."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from noguess.engine.deduce.ladder import Ladder
from noguess.engine.deduce.subsets import PAIRS, SWORDFISH, TRIPLES, X_WING
from noguess.engine.deduce.technique import Technique
from noguess.engine.deduce.whatif import WhatIf
from noguess.engine.exact.propagators import AllDifferent
from noguess.engine.exact.rules import is_latin
from noguess.engine.exact.search import solutions
from noguess.engine.kind import Draft, Kind, Request
from noguess.engine.make.thinning import Thinner
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import Group, Mask, Space, State
from noguess.engine.model.geometry import Geometry, House, Json, Rule, lines
from noguess.engine.model.propagator import Propagator
from noguess.engine.model.puzzle import Given, Puzzle, flat
from noguess.engine.model.reasons import Reason
from noguess.engine.model.tiers import TIERS, Tier
from noguess.engine.model.validation import empty_grid
from noguess.engine.model.words import a, house_name, sentence

BOXES = [
    House(Rule("box", box), tuple(cell for cell in range(81) if cell // 27 * 3 + cell % 9 // 3 == box))
    for box in range(9)
]
GEOMETRY = Geometry(9, 9, [*lines(9, 9), *BOXES])
SPACE = Space(GEOMETRY)


@dataclass(frozen=True, kw_only=True)
class Sudoku(Puzzle):
    kind = "sudoku"

    @property
    def geometry(self) -> Geometry:
        return GEOMETRY

    @property
    def space(self) -> Space:
        return SPACE

    def features(self) -> Json:
        return {}

    def obeys(self, grid: Sequence[Sequence[int]]) -> bool:
        values = flat(grid)
        return is_latin(grid) and all(len({values[cell] for cell in box.cells}) == 9 for box in BOXES)

    def propagators(self) -> list[Propagator]:
        return [AllDifferent(house.cells) for house in GEOMETRY.houses]


BLANK = Sudoku(rows=9, cols=9, givens=empty_grid(9, 9))


class Overlap(NamedTuple):
    """One value's places in a house, and in another house that crosses it."""

    source: Group
    target: Group

    @property
    def scope(self) -> Mask:
        return self.source.scope


OVERLAPS = [
    Overlap(*groups)
    for one in GEOMETRY.houses
    for other in GEOMETRY.houses
    if len(set(one.cells) & set(other.cells)) == 3
    for groups in zip(SPACE.value_groups[one], SPACE.value_groups[other], strict=True)
]


class Locked(Technique[Board, Overlap]):
    id = "locked"
    name = "Where a box and a line cross"
    tier = Tier.MEDIUM
    explanation = "If a box can take a value only where a line crosses it, the rest of that line can't, and vice versa."

    def sites(self, board: Board, state: State, changed: Mask) -> Iterator[Overlap]:
        return (site for site in OVERLAPS if state & site.source.guard and changed & site.source.field)

    def strikes(self, board: Board, state: State, site: Overlap) -> Mask:
        source, target = site.source.scope, site.target.scope
        return 0 if state & source & ~target else state & target & ~source

    def explain(self, board: Board, state: State, site: Overlap, strikes: Mask) -> Reason:
        source, target = site.source.house, site.target.house
        assert source
        assert target
        value = board.space.value_of[site.source.facts[0]]
        text = (
            f"{sentence(house_name(GEOMETRY, source))} can take {a(value)} only where it crosses "
            f"{house_name(GEOMETRY, target)}. So no other cell of that {target.rule.noun} is {a(value)}."
        )
        return Reason(text, [source.rule, target.rule], board.space.cells(state & site.scope))


LADDER = Ladder(
    *(Locked(), *PAIRS),
    *(*TRIPLES, X_WING),
    *(SWORDFISH, WhatIf(Tier.EXPERT, 7)),
    WhatIf(Tier.EXTREME, 20),
)


def draft(request: Request) -> Draft | None:
    (solution,) = solutions(BLANK, 1, request.tick, request.random)
    givens = request.random.sample([[Given(*given)] for given in enumerate(solution)], len(solution))
    thinner = Thinner(LADDER, BLANK, solution, request.tick)
    kept = thinner.thin(givens, request.tier)
    return Draft(thinner.puzzle(kept), solution) if thinner.needs(kept, request.tier) else None


SUDOKU = Kind(
    name=Sudoku.kind,
    title="Sudoku",
    other_names=("Number Place",),
    rules="Fill the grid so that each row, column and 3×3 box has every number from 1 to 9 once.",
    parts=(),
    sides=(9, 9),
    square=True,
    offers={(9, 9): TIERS},
    standard=(9, 9),
    minis=(),
    tier_lines=(
        "The last value left for a cell, or the only place for a value.",
        "Pairs, and the cells where a box and a line cross.",
        "Triples and X-wings.",
        "A swordfish, or a short what-if.",
        "A long what-if.",
    ),
    ladder=LADDER,
    read_features=lambda _data, _size: BLANK,
    draft=draft,
)
