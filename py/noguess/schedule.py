"""Which eight boards a day has. Every day has each kind and each tier, and one standard board of each kind."""

from datetime import date
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from noguess.engine.kind import Kind, Size
from noguess.engine.model.tiers import TIERS
from noguess.kinds import KINDS

BOARDS_A_DAY = 8


class Slot(NamedTuple):
    kind: str
    size: Size
    tier: str
    seed: int
    slot: str


def slots(day: date) -> list[Slot]:
    """The standard boards, then the minis from easiest to hardest. Nothing is generated."""
    random = Random(day.toordinal())
    plan = _draw(random)
    while len(set(plan)) < len(plan) or {board.tier for board in plan} != set(TIERS):
        plan = _draw(random)
    plan.sort(key=lambda board: TIERS.index(board.tier) if board.slot == "mini" else -1)
    # The date leads the seed, so no two days share one.
    first_seed = (day.year * 10_000 + day.month * 100 + day.day) * 100
    return [board._replace(seed=first_seed + i) for i, board in enumerate(plan)]


def _draw(random: Random) -> list[Slot]:
    """A day's boards with tiers left to chance. The kinds take turns at the minis."""
    standards = [_board(random, kind, kind.standard, "standard") for kind in KINDS.values()]
    turns = [kind for kind in KINDS.values() if kind.minis]
    random.shuffle(turns)
    minis = islice(cycle(turns), BOARDS_A_DAY - len(standards))
    return standards + [_board(random, kind, random.choice(kind.minis), "mini") for kind in minis]


def _board(random: Random, kind: Kind, size: Size, slot: str) -> Slot:
    return Slot(kind.name, size, random.choice(kind.offers[size]), 0, slot)
