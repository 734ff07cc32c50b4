"""Variant Sudoku."""

from noguess.engine.deduce.subsets import OF_FOUR
from noguess.engine.kind import About, Emblem, Kind, Limits, Mixes, Offers
from noguess.engine.model.tiers import TIERS
from noguess.kinds.registry import from_generator
from noguess.kinds.variant.grids import check_mix
from noguess.kinds.variant.ladder import LADDER
from noguess.kinds.variant.puzzle import ALLOWED, Variant, read_features
from noguess.text.message import say

MIXES = Mixes(
    named=(
        (say("Thermo"), ("thermo",)),
        (say("Arrow"), ("arrow",)),
        (say("Kropki"), ("white", "black")),
        (say("XV"), ("x", "v")),
        (say("Sudoku X"), ("diagonal",)),
        (say("Anti-knight"), ("knight",)),
        (say("Sandwich"), ("sandwich",)),
        (say("German whispers"), ("whisper",)),
    ),
    most={(6, 6): 5, (9, 9): 8},
    check=check_mix,
    owners=from_generator(__name__, "owners"),
)

VARIANT = Kind(
    name=Variant.kind,
    title=say("Variant Sudoku"),
    about=About(
        rules=say("Fill the grid so that each row, column and box has every number once, from 1 up."),
        tier_lines=(
            say("One clue at a time: singles, and what a dot, a line or a sum allows."),
            say("Pairs, pointing, and a digit that a clue must hold."),
            say("Triples, wings, and the clues of one row or box taken together."),
            say("Larger patterns, short chains and short what-ifs."),
            say("Long chains, and what-ifs that run through several clues."),
        ),
        emblem=Emblem("M3 3h18v18H3zM8.5 8.5V17H17v-5", "M5.5 8.5a3 3 0 1 0 6 0a3 3 0 1 0-6 0z"),
        builds_on=("sudoku", "killer", "calcudoku"),
    ),
    shapes=("regions", "constraints"),
    limits=Limits(sides=(4, 9), constraints=ALLOWED),
    offers=Offers(
        tiers={(6, 6): TIERS[:3], (9, 9): TIERS},
        standard=(9, 9),
        minis=((6, 6),),
        mixes=MIXES,
        too_rare=("line-product", "cage-pair", "swordfish", "xyz-wing", "w-wing", *OF_FOUR),
    ),
    ladder=LADDER,
    read_features=read_features,
    draft=from_generator(__name__, "draft"),
)
