"""CPU time to grade the largest Kakuro, over that of a small one."""

from collections.abc import Iterator, Sequence
from time import process_time

import noguess
from bench.findings import Finding, at_most
from noguess.engine.model.geometry import Json
from noguess.engine.model.tiers import TIERS

#: So many boards of this size, across and down, make one of the largest size.
ACROSS, SIDE = 5, 10


def side_by_side(boards: Sequence[Json], across: int) -> Json:
    """One Kakuro of these, so that it holds just the work of them all."""
    shelves = [boards[start : start + across] for start in range(0, len(boards), across)]
    grids = {
        key: [[x for board in shelf for x in board[key][r]] for shelf in shelves for r in range(shelf[0]["rows"])]
        for key in ("blocked", "across", "down")
    }
    return {"kind": "kakuro", "rows": len(grids["blocked"]), "cols": len(grids["blocked"][0])} | grids


def _seconds(boards: Sequence[Json], tier: str) -> float:
    puzzles = [noguess.parse(board) for board in boards]
    start = process_time()
    if any(noguess.grade(puzzle, timeout=None).tier != tier for puzzle in puzzles):
        raise RuntimeError(f"a board that was made {tier} grades otherwise")
    return process_time() - start


def large_kakuro() -> Iterator[Finding]:
    small = large = 0.0
    for tier in TIERS:
        boards = [noguess.generate("kakuro", SIDE, tier, seed, timeout=None).to_json() for seed in range(ACROSS**2)]
        small += _seconds(boards, tier) / len(boards)
        large += _seconds([side_by_side(boards, ACROSS)], tier)
    side = ACROSS * SIDE
    measure = f"Grading a {side}×{side} Kakuro ({large / len(TIERS):.1f} s), over a {SIDE}×{SIDE}"
    yield at_most(measure, large / small, 40)
