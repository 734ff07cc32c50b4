"""Calcudoku."""

from noguess.engine.deduce.subsets import OF_FOUR
from noguess.engine.kind import About, Emblem, Kind, Limits, Offers
from noguess.engine.model.tiers import TIERS
from noguess.kinds.calcudoku.ladder import LADDER
from noguess.kinds.calcudoku.puzzle import ALLOWED, Calcudoku, read_features
from noguess.kinds.registry import from_generator
from noguess.text.message import say

CALCUDOKU = Kind(
    name=Calcudoku.kind,
    title=say("Calcudoku"),
    about=About(
        rules=say(
            "Fill the grid so that each row and column has every number once, from 1 up. Each cage makes its target "
            "by the sign beside it, or by any sign if it shows none. A cage may repeat a number in another row and "
            "column."
        ),
        tier_lines=(
            say("One cage at a time: the sets that make its target, and its last cell."),
            say("Keep a few numbers in mind: a number that a cage needs, and pairs."),
            say("Full notes: try a cage's sets against its cells, and add up or multiply a whole line."),
            say("Join two ideas: several lines at once, or a short what-if."),
            say("Follow a long chain, or a what-if from cage to cage until a rule breaks."),
        ),
        other_names=("Keen", "Mathdoku"),
        emblem=Emblem("M6.5 3v7M3 6.5h7M14 6.5h7M3.8 14.8l5.4 5.4M9.2 14.8l-5.4 5.4M14 17.5h7M17.5 14h.01M17.5 21h.01"),
    ),
    shapes=("constraints",),
    limits=Limits(sides=(3, 9), constraints=ALLOWED),
    offers=Offers(
        tiers={(size, size): TIERS[:count] for size, count in ((4, 1), (5, 3), (6, 3), (7, 4), (8, 5), (9, 5))},
        standard=(6, 6),
        minis=((4, 4), (5, 5)),
        too_rare=("line-product", "wing", "aic", *OF_FOUR),
    ),
    ladder=LADDER,
    read_features=read_features,
    draft=from_generator(__name__, "draft"),
)
