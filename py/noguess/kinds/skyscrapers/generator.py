"""Makes Skyscrapers with no givens.

A square's grade with every clue showing is a floor, and from 7×7 up it is rarely even unique. So the square is
climbed until the ladder finishes it, and only then are clues removed.
"""

from math import log
from random import Random

from noguess.engine.kind import Draft, Request
from noguess.engine.latin import random_square
from noguess.engine.puzzle import Values
from noguess.engine.reduce import Bundle, Thinner
from noguess.engine.tiers import Tier
from noguess.kinds.skyscrapers.board import SkyBoard
from noguess.kinds.skyscrapers.clues import EdgeClue, line_clues
from noguess.kinds.skyscrapers.ladder import LADDER
from noguess.kinds.skyscrapers.rules import blank, every_clue
from noguess.kinds.skyscrapers.tables import table

MOST_MOVES = 4000


def draft(request: Request) -> Draft | None:
    size, tier, random = request.size[0], request.tier, request.random
    square = climb(request, min(tier, Tier.HARD))
    if square is None:
        return None
    thinner = Thinner(LADDER, blank(size), square, request.tick)
    clues: list[Bundle] = [[clue] for clue in shown_clues(size, square, tier)]
    random.shuffle(clues)
    for _ in range(P["again"]):
        random.shuffle(clues)
        if tier > Tier.HARD:
            kept = thinner.thin_until(thinner.by_halves(clues, LADDER.sweeps[Tier.HARD]) if P["first"] else clues, tier)
        else:
            kept = thinner.by_halves(clues, LADDER.sweeps[tier])
            if not thinner.needs(kept, tier):
                continue
        if kept and len(kept) < 4 * size:
            return Draft(thinner.puzzle(kept), square)
    return None


def shown_clues(size: int, square: Values, tier: Tier) -> list[EdgeClue]:
    """A clue that sees every tower gives its line away, so only easy and small boards may show one."""
    clues = every_clue(size, square)
    return clues if tier == Tier.EASY or size < 7 else [clue for clue in clues if clue.seen < size]


def switched(square: Values, size: int, random: Random) -> list[int]:
    """Another Latin square: two lines trade their values along one cycle."""
    along, across = random.choice(((1, size), (size, 1)))
    one, other = (line * across for line in random.sample(range(size), 2))
    place_in_one = {square[one + i * along]: i for i in range(size)}
    result = list(square)
    start = i = random.randrange(size)
    while True:
        result[one + i * along], result[other + i * along] = square[other + i * along], square[one + i * along]
        i = place_in_one[square[other + i * along]]
        if i == start:
            return result


def looseness(size: int, clues: list[EdgeClue]) -> int:
    return sum(int(16 * log(table(size, near, far).total)) for near, far in line_clues(size, clues))


P = {"again": 1, "first": 0, "pre": 0, "temp": 8, "w": 0, "slack": 1000}


def climb(request: Request, tier: Tier) -> list[int] | None:
    """Anneal on the candidates that the ladder leaves. The number of solutions would be too flat to climb."""
    size, random = request.size[0], request.random
    space = blank(size).space

    def left(clues: list[EdgeClue]) -> int:
        state = LADDER.close(SkyBoard(size, line_clues(size, clues), request.tick), space.blank, tier)
        return (state & space.cell_fields).bit_count() - size * size

    square = random_square(size, random)
    loose = looseness(size, shown_clues(size, square, request.tier))
    for _ in range(P["pre"]):
        trial = switched(square, size, random)
        if (l2 := looseness(size, shown_clues(size, trial, request.tier))) <= loose:
            square, loose = trial, l2
    clues = shown_clues(size, square, request.tier)
    score = left(clues)
    for _ in range(MOST_MOVES):
        if not score:
            return square
        trial = switched(square, size, random)
        c2 = shown_clues(size, trial, request.tier)
        l2 = looseness(size, c2)
        if l2 > loose + P["slack"]:
            continue
        trial_score = left(c2)
        if trial_score == 0 or trial_score - score + P["w"] * (l2 - loose) / 16 <= random.expovariate(1 / P["temp"]):
            square, score, loose = trial, trial_score, l2
    return None
