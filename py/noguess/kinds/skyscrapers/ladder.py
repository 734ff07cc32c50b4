"""The ladder of Skyscrapers."""

from collections.abc import Sequence

from noguess.engine.deduce.ladder import Ladder
from noguess.engine.deduce.scans import ANY_NUMBER, CUTS, LineScan
from noguess.engine.deduce.subsets import PAIRS, SWORDFISH, TRIPLES, X_WING
from noguess.engine.deduce.whatif import WhatIf
from noguess.engine.model.tiers import Tier
from noguess.kinds.skyscrapers.techniques import (
    ClueAll,
    ClueOne,
    FacingClues,
    FirstHidesTheRest,
    SecondTallest,
    Staircase,
)


def ladder(cuts: Sequence[int] = CUTS) -> Ladder:
    scans = [LineScan(Tier(i), cut, basic=True) for i, cut in enumerate((*cuts, ANY_NUMBER))]
    return Ladder(
        *(ClueOne(), ClueAll(), FacingClues(), Staircase(), scans[0]),
        *(SecondTallest(), FirstHidesTheRest(), *PAIRS, scans[1]),
        *(*TRIPLES, X_WING, scans[2]),
        *(SWORDFISH, scans[3], WhatIf(Tier.EXPERT, 5)),
        # Only here may a link be a whole scan. With scans in it, a short chain would leave extreme all but empty.
        WhatIf(Tier.EXTREME, 12, scans[:1]),
    )


LADDER = ladder()
