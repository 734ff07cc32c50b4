"""Grades a puzzle: the lowest tier that finishes it, and how much effort that takes a person.

People are slowed most by hunting for the next move, so effort is mainly a measure of how scarce the singles are.
The solve goes in waves. A wave places every single on the board, and costs more the fewer there are. Where there is
none, the easiest technique that fires is swept, at its tier's price. All in integers, to be the same everywhere.
"""

from typing import NamedTuple

from noguess.engine.candidates import State
from noguess.engine.ladder import Ladder
from noguess.engine.technique import Board
from noguess.engine.tiers import Tier

#: The price of a sweep at each tier, in waves that offer a single move.
SWEEP_PRICE = (1, 4, 12, 36, 108)


class Rating(NamedTuple):
    #: None when the ladder does not finish.
    tier: Tier | None
    effort: int


def rate(ladder: Ladder, board: Board, state: State) -> Rating:
    space, tier, effort = board.space, Tier.EASY, 0
    last_seen = dict.fromkeys(ladder.graded, 0)
    while state & space.guards:
        board.tick()
        empty = (state & space.cell_guards).bit_count()
        if singles := space.at_most(1, state):
            effort += 100 * empty // singles.bit_count()
            state = space.place_singles(state, singles)
            continue
        for technique, seen in last_seen.items():
            last_seen[technique] = state
            if seen != state and (swept := technique.sweep(board, state, seen ^ state)) != state:
                state, tier = swept, max(tier, technique.tier)
                effort += 100 * empty * SWEEP_PRICE[technique.tier]
                break
        else:
            return Rating(None, effort // 100)
    return Rating(tier, effort // 100)
