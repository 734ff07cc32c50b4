"""The ladder of Kakuro."""

from noguess.engine.deduce.ladder import Ladder
from noguess.engine.deduce.singles import LAST_CANDIDATE
from noguess.engine.deduce.subsets import NakedSubset
from noguess.engine.deduce.whatif import WhatIf
from noguess.engine.model.tiers import Tier
from noguess.kinds.kakuro.blocks import BlockDifference
from noguess.kinds.kakuro.scans import FewFillings, RunScan
from noguess.kinds.kakuro.techniques import Crossing, LastCell, NeededDigit, SumBounds, SumSets, TwoCells

_SETS, _TWO_CELLS, _FEW_FILLINGS = SumSets(), TwoCells(), FewFillings()
_FORCED = _SETS, _TWO_CELLS, _FEW_FILLINGS

LADDER = Ladder(
    *(LastCell(), Crossing(), _SETS),
    *(_TWO_CELLS, NeededDigit(), SumBounds(), NakedSubset(2, Tier.MEDIUM), _FEW_FILLINGS),
    *(NakedSubset(3, Tier.HARD), RunScan()),
    *(BlockDifference(), WhatIf(Tier.EXPERT, 4, _FORCED)),
    WhatIf(Tier.EXTREME, 12, _FORCED),
    singles=[LAST_CANDIDATE],
)
