"""Checks what a caller asks for, and turns it into a call on the engine. Python and the page both come through here."""

import re
from dataclasses import replace
from datetime import date
from random import SystemRandom

from noguess.engine.exact import search
from noguess.engine.kind import Size
from noguess.engine.make import generation
from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.geometry import Json, as_lists
from noguess.engine.model.puzzle import Puzzle, folded
from noguess.engine.model.ticks import Tick
from noguess.engine.model.tiers import TIERS, Tier
from noguess.engine.model.validation import shown, whole_number
from noguess.engine.model.words import either
from noguess.kinds import kind_named
from noguess.schedule import slots

#: Seconds, wherever a caller sets no limit.
TIMEOUT = 60


def size_from(size: object) -> Size:
    if isinstance(size, str) and (typed := re.fullmatch(r"([0-9]{1,4})(?:[x×]([0-9]{1,4}))?", size.strip().lower())):
        return int(typed[1]), int(typed[2] or typed[1])
    sides = size if isinstance(size, tuple | list) else (size, size)
    if len(sides) != 2 or any(type(side) is not int or not 0 <= side < 10_000 for side in sides):
        raise PuzzleError(
            f"a size is a number of cells such as 6, or rows and columns such as 10x18, not {shown(size)}"
        )
    return sides[0], sides[1]


def tier_from(tier: object) -> Tier:
    if tier not in TIERS:
        raise PuzzleError(f"unknown tier {shown(tier)}: choose {either(TIERS)}")
    return Tier(TIERS.index(tier))


def seed_from(seed: object) -> int:
    return SystemRandom().getrandbits(31) if seed is None else whole_number(seed, "the seed")


def generate(kind: object, size: object, tier: object, seed: object, tick: Tick, *, symmetric: bool = False) -> Puzzle:
    chosen, sides, level = kind_named(kind), size_from(size), tier_from(tier)
    chosen.check_request(sides, level.label)
    if symmetric and not chosen.symmetric:
        raise PuzzleError(f"{chosen.title} has no symmetric layout")
    return generation.generate(chosen, sides, level, seed_from(seed), tick, symmetric=symmetric)


def daily(day: date, tick: Tick) -> list[Puzzle]:
    return [replace(generate(slot.kind, slot.size, slot.tier, slot.seed, tick), slot=slot.slot) for slot in slots(day)]


def solve_report(puzzle: Puzzle, tick: Tick) -> Json:
    grids = [as_lists(folded(solution, puzzle.cols)) for solution in search.solutions(puzzle, 2, tick)]
    return {"solutions": len(grids), "solution": None} | dict(zip(("solution", "other"), grids, strict=False))
