"""The ladder of Sudoku."""

from noguess.engine.deduce.crossings import LineClaims, RegionPoints
from noguess.engine.deduce.ladder import Ladder
from noguess.engine.deduce.larger_wings import WWing, XYZWing
from noguess.engine.deduce.subsets import PAIRS, SWORDFISH, TRIPLES, X_WING
from noguess.engine.deduce.whatif import WhatIf
from noguess.engine.model.tiers import Tier
from noguess.kinds.sudoku.techniques import Kite, Skyscraper, TurbotFish, XYWing

FOUND_BY_A_WHAT_IF = TurbotFish(explains_only=True), XYZWing(), WWing()
LADDER = Ladder(
    *(RegionPoints("box"), LineClaims("box"), *PAIRS),
    *(*TRIPLES, X_WING, Skyscraper(), Kite(), XYWing()),
    *(SWORDFISH, *FOUND_BY_A_WHAT_IF, WhatIf(Tier.EXPERT, 5)),
    WhatIf(Tier.EXTREME, 12),
)
