"""Kakuro."""

from noguess.engine.kind import About, Emblem, Kind, Limits, Offers
from noguess.engine.model.tiers import TIERS
from noguess.kinds.kakuro.ladder import LADDER
from noguess.kinds.kakuro.puzzle import HIGHEST_SUM, Kakuro, read_features
from noguess.kinds.registry import from_generator
from noguess.rules.sums.sets import HIGHEST
from noguess.text.message import say

KAKURO = Kind(
    name=Kakuro.kind,
    title=say("Kakuro"),
    about=About(
        rules=say(
            "Fill the open cells with digits from 1 to 9. Each run of them, across or down, adds up to the sum in the "
            "shaded cell before it, and repeats no digit."
        ),
        tier_lines=(
            say("No notes needed: the sets that make a sum, and the cell where two runs cross."),
            say("Keep a few digits in mind: two cells left, a digit that a sum needs, the least and the most."),
            say("Full notes: try a run's sets against what its cells can still take."),
            say("Several runs at once: a block's sums across against its sums down."),
            say("Follow a chain, or a what-if from run to run until a sum breaks."),
        ),
        other_names=("Cross Sums", "Kakkuro"),
        emblem=Emblem("M3 3h18v18H3zM15.5 6v5M13 8.5h5", "M3 3l18 18H3z"),
    ),
    shapes=("blocked", "sums"),
    limits=Limits(sides=(2, 50), square=False, values=HIGHEST, highest_clue=HIGHEST_SUM),
    offers=Offers(
        tiers={(6, 6): TIERS[:3]} | {(size, size): TIERS for size in (8, 10, 12, 15)},
        standard=(10, 10),
        minis=((6, 6), (8, 8)),
    ),
    ladder=LADDER,
    read_features=read_features,
    draft=from_generator(__name__, "draft"),
)
