"""The five tiers of difficulty."""

from enum import IntEnum


class Tier(IntEnum):
    EASY = 0
    MEDIUM = 1
    HARD = 2
    EXPERT = 3
    EXTREME = 4

    @property
    def label(self) -> str:
        return self.name.lower()


TIERS = tuple(tier.label for tier in Tier)
BEYOND = "beyond"
#: By tier, the most rules that a step may cite.
MOST_RULES = (1, 3, 6, 12, 20)
