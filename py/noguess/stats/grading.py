"""Grades under cuts other than the shipped ones."""

from functools import lru_cache

from noguess.engine.deduce.effort import Rating, rate
from noguess.engine.deduce.ladder import Ladder
from noguess.engine.deduce.scans import ANY_NUMBER
from noguess.engine.exact.search import solutions
from noguess.engine.model.puzzle import Puzzle, flat
from noguess.engine.model.ticks import no_limit
from noguess.engine.model.tiers import BEYOND, TIERS, Tier
from noguess.kinds import futoshiki, skyscrapers
from noguess.kinds.futoshiki.ladder import ladder as futoshiki_ladder
from noguess.kinds.skyscrapers.ladder import ladder as skyscrapers_ladder
from noguess.stats.study import Cuts

#: The kinds that have line scans, each with the maker of its ladder.
SCANNED = {skyscrapers.SKYSCRAPERS.name: skyscrapers_ladder, futoshiki.FUTOSHIKI.name: futoshiki_ladder}
ALL_HARD: Cuts = (0, 0, ANY_NUMBER)
ALL_EASY: Cuts = (ANY_NUMBER,) * 3
GRADES = (*TIERS, BEYOND)


@lru_cache(maxsize=64)
def ladder_with(kind: str, cuts: Cuts) -> Ladder:
    return SCANNED[kind](cuts)


def cuts_name(cuts: Cuts) -> str:
    return "all hard" if cuts == ALL_HARD else ",".join(map(str, cuts))


def rating(ladder: Ladder, puzzle: Puzzle) -> Rating:
    """Of a puzzle that has one solution."""
    board = puzzle.solved_board(solutions(puzzle, 1)[0], no_limit)
    return rate(ladder, board, puzzle.space.start(flat(puzzle.givens)))


def grade_with(cuts: Cuts, puzzle: Puzzle) -> str:
    tier = rating(ladder_with(puzzle.kind, cuts), puzzle).tier
    return BEYOND if tier is None else tier.label


def finishes(ladder: Ladder, puzzle: Puzzle, tier: Tier) -> bool:
    return ladder.finishes(puzzle.board(puzzle.marks, no_limit), puzzle.space.start(flat(puzzle.givens)), tier)
