"""The ladder of Ripple Effect."""

from noguess.engine.ladder import Ladder
from noguess.engine.subsets import PAIRS
from noguess.engine.tiers import Tier
from noguess.engine.whatif import WhatIf
from noguess.kinds.ripple.techniques import Lines, PairAcrossRegions, Pointing, TwoRegions

LADDER = Ladder(
    *(Pointing(), *PAIRS),
    PairAcrossRegions(),
    *(TwoRegions(), Lines(), WhatIf(Tier.EXPERT, 5)),
    WhatIf(Tier.EXTREME, 12),
)
