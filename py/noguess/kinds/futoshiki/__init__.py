"""Futoshiki."""

from noguess.engine.deduce.subsets import OF_FOUR
from noguess.engine.kind import About, Emblem, Kind, Limits, Offers
from noguess.engine.model.tiers import TIERS
from noguess.kinds.futoshiki.ladder import LADDER
from noguess.kinds.futoshiki.puzzle import Futoshiki, read_features
from noguess.kinds.registry import from_generator
from noguess.text.message import say

FUTOSHIKI = Kind(
    name=Futoshiki.kind,
    title=say("Futoshiki"),
    about=About(
        rules=say(
            "Fill the grid so that each row and column has every number once, from 1 up. "
            "Each sign between two cells points at the smaller number."
        ),
        tier_lines=(
            say("One sign, run of signs or line at a time, with at most three orders to try."),
            say("Keep a few values in mind: pairs, forks, up to twelve orders for a line."),
            say("Full notes: triples, X-wings and lines with many possible orders."),
            say("Two ideas at once: a swordfish, a short chain or a short what-if."),
            say("Follow a long chain across the board, or a what-if until a rule breaks."),
        ),
        other_names=("Unequal", "Hutosiki"),
        emblem=Emblem("M9.5 3.5l-6 3.5 6 3.5M14.5 13.5l6 3.5-6 3.5M3.5 14H10v6.5H3.5z", "M13 3h8v8h-8z"),
    ),
    shapes=("signs",),
    limits=Limits(sides=(3, 16)),
    offers=Offers(
        tiers={(4, 4): TIERS[:2]} | {(size, size): TIERS for size in range(5, 10)},
        standard=(6, 6),
        minis=((4, 4), (5, 5)),
        too_rare=OF_FOUR,
    ),
    ladder=LADDER,
    read_features=read_features,
    draft=from_generator(__name__, "draft"),
)
