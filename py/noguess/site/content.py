"""What the engine works out at build time, so that the page can start without it."""

from noguess.api import generate
from noguess.catalogue import catalogue, guide
from noguess.engine.model.puzzle import Json
from noguess.engine.model.tiers import TIERS
from noguess.kinds import KINDS
from noguess.site.files import Files, json_bytes

_FIRST_BOARDS = 4
_LARGEST_BANKED_AREA = 49


def engine_content() -> Files:
    return {
        "catalogue.json": json_bytes(catalogue()),
        "guide.json": json_bytes(guide()),
        "bank.json": json_bytes(bank()),
    }


def bank() -> dict[str, list[Json]]:
    """For each kind, a few easy boards at its standard size, and one for every other small size and tier."""
    return {
        name: [
            generate(name, size, tier, seed).to_json()
            for size, tiers in kind.offers.items()
            if size == kind.standard or size[0] * size[1] <= _LARGEST_BANKED_AREA
            for tier in tiers
            for seed in range(_FIRST_BOARDS if (size, tier) == (kind.standard, TIERS[0]) else 1)
        ]
        for name, kind in KINDS.items()
    }
