"""Which digit a person would enter next, of those that easy steps reach: a small linear model.

`bench/next_move.py` fits the weights to recorded solves, and measures them on others.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from noguess.engine.explain.exploring import Exploration
from noguess.engine.model.candidates import Fact, Space, State
from noguess.engine.model.geometry import Cell

#: How many rounds of strikes it looks past the first digit.
FURTHER_ROUNDS = 2


class Features(NamedTuple):
    """Of one digit. "Last" is the player's last entry."""

    rounds_of_strikes: float
    struck_first: float
    last_value: float
    only_place: float
    both: float
    house_is_nearly_full: float
    near_last: float
    region_of_last: float
    line_of_last: float
    house_of_last_two: float
    value_of_last: float
    value_of_last_two: float
    opened_by_last: float
    opened_by_recent: float


WEIGHTS = Features(-1, -0.3, 1, 1, 0.5, 1, 1, 1, 1, 0.5, 0.5, 1, 1, 0.5)


def likeliest(explored: Exploration, recent: Sequence[Cell]) -> Fact | None:
    """It advances the exploration. `recent` holds filled cells, oldest first."""
    scores = {
        fact: sum(round(100 * weight * feature) for weight, feature in zip(WEIGHTS, features, strict=True))
        for fact, features in within_reach(explored, recent)
    }
    return max(scores, key=scores.__getitem__, default=None)


def within_reach(explored: Exploration, recent: Sequence[Cell]) -> Iterator[tuple[Fact, Features]]:
    space, states, further = explored.board.space, [explored.state], 0
    while (further := further + bool(space.at_most(1, states[-1]))) <= FURTHER_ROUNDS and explored.advance():
        states.append(explored.state)
    rounds: dict[Fact, int] = {}
    for index, state in enumerate(states):
        for group in space.groups(space.at_most(1, state)):
            rounds.setdefault(group.left(state)[0], index)
    last = [space.cell_groups[cell].left(explored.start)[0] for cell in reversed(recent)]
    for fact, index in sorted(rounds.items()):
        yield fact, _features(space, explored.start, states[index], index, fact, last)


def _features(space: Space, start: State, shown: State, rounds: int, fact: Fact, last: Sequence[Fact]) -> Features:
    """`shown` is the first state in which the fact is a single. `last` has the newest entry first."""
    geometry, cell = space.geometry, space.cell_of[fact]
    singles = [group for group in space.groups_of[fact] if group.options(shown).bit_count() == 1]
    last_value, only_place = any(not group.house for group in singles), any(group.house for group in singles)
    houses = geometry.houses_of[cell]
    fewest_empty = min((sum(space.is_open(start, x) for x in house.cells) for house in houses), default=1)
    shared = [[house for house in houses if space.cell_of[entry] in house.cells] for entry in last[:2]]
    same_value = [space.value_of[entry] == space.value_of[fact] for entry in last[:2]]
    opened = [any(space.conflicts[entry] & group.scope for group in singles) for entry in last[:3]]
    (row, col), (last_row, last_col) = geometry.spot(cell), geometry.spot(space.cell_of[last[0]])
    return Features(
        rounds_of_strikes=min(rounds, 3),
        struck_first=min(4, *(group.options(start).bit_count() - 1 for group in singles)),
        last_value=last_value,
        only_place=only_place,
        both=last_value and only_place,
        house_is_nearly_full=1 / fewest_empty,
        near_last=1 / (abs(row - last_row) + abs(col - last_col)),
        region_of_last=any(not house.is_line for house in shared[0]),
        line_of_last=any(house.is_line for house in shared[0]),
        house_of_last_two=len(shared) == 2 and any(house in shared[1] for house in shared[0]),
        value_of_last=same_value[0],
        value_of_last_two=sum(same_value) == 2,
        opened_by_last=opened[0],
        opened_by_recent=any(opened[1:]),
    )
