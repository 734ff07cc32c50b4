"""Sudoku."""

from noguess.engine.deduce.subsets import OF_FOUR
from noguess.engine.kind import About, Emblem, Kind, Limits, Offers
from noguess.engine.model.tiers import TIERS
from noguess.kinds.registry import from_generator
from noguess.kinds.sudoku.ladder import LADDER
from noguess.kinds.sudoku.puzzle import Sudoku, read_features
from noguess.text.message import say

SUDOKU = Kind(
    name=Sudoku.kind,
    title=say("Sudoku"),
    about=About(
        rules=say(
            "Fill the grid so that each row, column and outlined box or region has every number once, from 1 up."
        ),
        tier_lines=(
            say("Singles: the only place for a number, or the last number left for a cell."),
            say("Keep a few numbers in mind: pointing, claiming and pairs."),
            say("Full notes: triples, X-wings, skyscrapers, kites and XY-wings."),
            say("Larger fish and wings, quads, empty rectangles and short chains."),
            say("Follow a long chain across the board, or a what-if until a rule breaks."),
        ),
        other_names=("Number Place",),
        emblem=Emblem("M3 3h18v18H3zM9 3v18M15 3v18M3 9h18M3 15h18", "M3 3h6v6H3zM9 9h6v6H9zM15 15h6v6h-6z"),
        teaches_for_all=OF_FOUR,
    ),
    shapes=("regions",),
    limits=Limits(sides=(4, 16)),
    offers=Offers(
        tiers={(4, 4): TIERS[:1], (6, 6): TIERS[:2], (9, 9): TIERS},
        standard=(9, 9),
        minis=((4, 4), (6, 6)),
        symmetric=True,
        too_rare=OF_FOUR,
    ),
    ladder=LADDER,
    read_features=read_features,
    draft=from_generator(__name__, "draft"),
)
