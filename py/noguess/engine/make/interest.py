"""How interesting a solve is."""

from collections.abc import Sequence

from noguess.engine.make.rating import Hinted
from noguess.engine.model.tiers import Tier

#: More digits at the board's tier than this make it longer, not better.
ENOUGH_TURNS = 6


def turns(hints: Sequence[Hinted], tier: Tier) -> list[Hinted]:
    """The digits that need the tier."""
    return [hint for hint in hints if hint.tier == tier]


def interest(hints: Sequence[Hinted], tier: Tier) -> int:
    """Higher when the tier's ideas come up several times, spread through the solve, with a way in and a short tail."""
    if not (own := turns(hints, tier)):
        return 0
    several = 120 * (len(own) > 1) + 15 * min(len(own), ENOUGH_TURNS)
    quarters = len({turn.progress // 25 for turn in own})
    ideas = len({technique for turn in own for technique in turn.techniques})
    has_way_in = tier == Tier.EASY or own[0].progress > 0
    return several + 15 * quarters + 3 * ideas + 25 * has_way_in + 2 * own[-1].progress // 5
