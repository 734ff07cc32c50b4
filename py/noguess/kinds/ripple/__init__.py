"""Ripple Effect."""

from noguess.engine.kind import About, Emblem, Kind, Limits, Offers
from noguess.engine.model.tiers import TIERS
from noguess.kinds.registry import from_generator
from noguess.kinds.ripple.ladder import LADDER
from noguess.kinds.ripple.puzzle import Ripple, read_features
from noguess.text.message import say

RIPPLE = Kind(
    name=Ripple.kind,
    title=say("Ripple Effect"),
    about=About(
        rules=say(
            "Fill each region with the numbers from 1 to its size, once each. Two equal numbers in a row or column "
            "need at least that many cells between them: two 3s have three or more."
        ),
        tier_lines=(
            say("One cell or one region at a time: the last value left, or the only place for one."),
            say("Keep a few values in mind: pairs, and a region that points at a cell outside."),
            say("Full notes: pairs of cells that reach across regions."),
            say("Two regions at once, a short chain or a short what-if."),
            say("Follow a long chain across the board, or a what-if until a region breaks."),
        ),
        other_names=("Hakyuu",),
        emblem=Emblem(
            "M7.5 14.5c-1.5 1.6 1 2.7 4.5 2.7s6-1.1 4.5-2.7M4 12.5c-5.5 4.5-.5 9 8 9s13.5-4.5 8-9",
            "M12 1.5c2.4 3.3 3.7 5.2 3.7 7.2a3.7 3.7 0 0 1-7.4 0c0-2 1.3-3.9 3.7-7.2z",
        ),
    ),
    shapes=("regions",),
    limits=Limits(sides=(1, 50), square=False, values="region"),
    offers=Offers(
        tiers={(6, 6): TIERS[:3]}
        | dict.fromkeys(((7, 7), (8, 8), (9, 9), (10, 10), (12, 12), (10, 18), (17, 17)), TIERS),
        standard=(8, 8),
        minis=((6, 6), (7, 7)),
        symmetric=True,
        too_rare=("lines",),
    ),
    ladder=LADDER,
    read_features=read_features,
    draft=from_generator(__name__, "draft"),
)
