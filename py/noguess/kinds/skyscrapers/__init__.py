"""Skyscrapers."""

from noguess.engine.deduce.subsets import OF_FOUR
from noguess.engine.kind import About, Emblem, Kind, Limits, Offers
from noguess.engine.model.tiers import TIERS
from noguess.kinds.registry import from_generator
from noguess.kinds.skyscrapers.ladder import LADDER
from noguess.kinds.skyscrapers.puzzle import Skyscrapers, read_features
from noguess.text.message import say

SKYSCRAPERS = Kind(
    name=Skyscrapers.kind,
    title=say("Skyscrapers"),
    about=About(
        rules=say(
            "Fill the grid with towers so that each row and column has every height once, from 1 up. A number at the "
            "edge says how many towers are seen from there: a taller tower hides the shorter ones behind it."
        ),
        tier_lines=(
            say("One clue or one line at a time, with at most three orders to try."),
            say("Keep a few values in mind: pairs, clues of 2, up to twelve orders for a line."),
            say("Full notes: triples, X-wings and lines with many possible orders."),
            say("Two lines at once: a short what-if, or a line that is still wide open."),
            say("Follow a long chain, or a what-if through several lines until a clue breaks."),
        ),
        other_names=("Towers",),
        emblem=Emblem("M2 21h20M3.5 21v-8H9M15 8h5.5v13M17.8 12h.01M17.8 16.5h.01", "M8.5 21V4.5L15.5 1.5V21z"),
    ),
    shapes=("margin",),
    limits=Limits(sides=(3, 9), highest_clue="side"),
    offers=Offers(
        tiers={(4, 4): TIERS[:1]} | {(size, size): TIERS for size in range(5, 10)},
        standard=(6, 6),
        minis=((4, 4), (5, 5)),
        longest_gentle_side=7,
        too_rare=OF_FOUR,
    ),
    ladder=LADDER,
    read_features=read_features,
    draft=from_generator(__name__, "draft"),
)
