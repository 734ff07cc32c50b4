"""Killer Sudoku."""

from noguess.engine.deduce.subsets import OF_FOUR
from noguess.engine.kind import About, Emblem, Kind, Limits, Offers
from noguess.engine.model.tiers import TIERS
from noguess.kinds.killer.ladder import LADDER
from noguess.kinds.killer.puzzle import ALLOWED, Killer, read_features
from noguess.kinds.registry import from_generator
from noguess.text.message import say

KILLER = Kind(
    name=Killer.kind,
    title=say("Killer Sudoku"),
    about=About(
        rules=say(
            "Fill the grid so that each row, column and box has every number once, from 1 up. Each dashed cage adds up "
            "to the sum in its corner, and repeats no number."
        ),
        tier_lines=(
            say("One cage at a time: the sets that make its sum, and its last cell."),
            say("Keep a few numbers in mind: a number that a cage needs, pairs, and the rule of 45."),
            say("Full notes: try a cage's sets against its cells, and add up several rows or boxes."),
            say("Join two ideas: larger sums across the board, or cages that compete."),
            say("Follow a long chain, or a what-if from cage to cage until a rule breaks."),
        ),
        other_names=("Killer", "Sumdoku", "Sum Number Place"),
        emblem=Emblem(
            "M13 3.5h2M18.5 3.5h2v2M20.5 9v2h-2M15 11.5h-3.5V15M11 18.5v2H9M5.5 20.5h-2v-2M3.5 15v-2M5 4l2-1.5V9",
            "M15 15h6.5v6.5H15z",
        ),
        builds_on=("sudoku",),
    ),
    shapes=("regions", "constraints"),
    limits=Limits(sides=(4, 9), constraints=ALLOWED),
    offers=Offers(
        tiers={(6, 6): TIERS[:3], (9, 9): TIERS},
        standard=(9, 9),
        minis=((6, 6),),
        symmetric=True,
        # The sums nearly always get there before these patterns do.
        too_rare=(
            *("x-wing", "skyscraper", "xy-wing", "swordfish", "turbot-fish", "xyz-wing", "w-wing"),
            *("empty-rectangle", "finned-fish", "aic", *OF_FOUR),
        ),
    ),
    ladder=LADDER,
    read_features=read_features,
    draft=from_generator(__name__, "draft"),
)
