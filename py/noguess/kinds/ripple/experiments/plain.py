"""Ripple Effect by the plain method: draw a partition, test it, and discard it if it is dead.

It shares the engine, the quality lines and the final check with the shipped generator, and is the peer to beat.
"""

from dataclasses import replace
from random import Random

from noguess.engine.exact.search import solutions
from noguess.engine.kind import Draft, Request, Size
from noguess.engine.make.generation import generate
from noguess.engine.model.puzzle import Clue, Given, Puzzle
from noguess.engine.model.reducing import reduce_while
from noguess.engine.model.ticks import Tick, no_limit
from noguess.engine.model.tiers import Tier
from noguess.kinds.ripple import RIPPLE
from noguess.kinds.ripple.generator import MOST_GIVENS, is_shapely
from noguess.kinds.ripple.growth import largest_region
from noguess.kinds.ripple.rules import Ripple, neighbours, skeleton


def generate_plainly(size: Size, tier: Tier, seed: int, tick: Tick = no_limit) -> Puzzle:
    return generate(replace(RIPPLE, draft=_draft), size, tier, seed, tick)


def random_partition(size: Size, largest: int, random: Random, smallest: int = 2) -> Ripple:
    """Each region starts at the first free cell and grows to a random size in that range, or until it is boxed in."""
    labels: dict[int, int] = {}
    cells = range(size[0] * size[1])
    for start in cells:
        wanted, frontier = random.randint(smallest, largest), [start]
        while frontier and wanted:
            cell = frontier.pop(random.randrange(len(frontier)))
            if cell not in labels:
                labels[cell], wanted = start, wanted - 1
                frontier += neighbours(*size, cell)
    return skeleton([labels[cell] for cell in cells], size)


def _draft(request: Request) -> Draft | None:
    size, tier, random, tick, _ = request[:5]
    base = random_partition(size, largest_region(size), random)
    if not is_shapely(base) or not (found := solutions(base, 1, tick, random)):
        return None
    space, board = base.space, base.solved_board(found[0], tick)

    def finishes(givens: list[Clue], tier: Tier = tier) -> bool:
        return RIPPLE.ladder.finishes(board, space.start(base.with_clues(givens).filled()), tier)

    givens: list[Clue] = []
    state = space.blank
    while not space.is_solved(state := RIPPLE.ladder.close(board, state, tier)):
        cell = random.choice([cell for cell in base.geometry.cells if space.is_open(state, cell)])
        givens.append(Given(cell, found[0][cell]))
        state &= space.placing[space.fact(cell, found[0][cell])]
    givens = reduce_while(finishes, givens[::-1])
    if 100 * len(givens) > MOST_GIVENS * len(found[0]) or (tier > Tier.EASY and finishes(givens, Tier(tier - 1))):
        return None
    return Draft(base.with_clues(givens), found[0])
