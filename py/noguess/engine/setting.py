"""Help for a setter: what is wrong with a draft, and the clues that would make it unique."""

from collections import Counter
from dataclasses import replace
from random import Random

from noguess.engine.effort import rate
from noguess.engine.errors import GaveUp, PuzzleError
from noguess.engine.geometry import House, Json, as_lists
from noguess.engine.hints import differences, grade
from noguess.engine.ladder import Ladder
from noguess.engine.puzzle import Clue, Given, Puzzle, folded
from noguess.engine.reduce import Bundle, Thinner, reduce_while
from noguess.engine.search import Solution, can_fill, count_solutions, solutions
from noguess.engine.technique import Reason
from noguess.engine.ticks import Tick
from noguess.engine.tiers import BEYOND, TIERS, Tier
from noguess.engine.words import counted

TRIES_FOR_THE_TIER = 12


def diagnose(ladder: Ladder, puzzle: Puzzle, tick: Tick) -> Json:
    found, spot = solutions(puzzle, 2, tick), puzzle.geometry.spot
    if not found:
        reason = puzzle.obstacle() or _clash(puzzle, tick)
        uses, cells = [rule.to_json() for rule in reason.uses], [list(spot(cell)) for cell in reason.cells]
        return {"status": "impossible", "text": reason.text, "uses": uses, "cells": cells}
    if len(found) > 1:
        cells = [list(spot(cell)) for cell in differences(*found)]
        text = f"Two of its solutions differ in {counted(len(cells), 'cell')}."
        one, other = (as_lists(folded(solution, puzzle.cols)) for solution in found)
        return {"status": "ambiguous", "text": text, "solution": one, "other": other, "cells": cells}
    graded = grade(ladder, puzzle, found, tick)
    counts = Counter((step.technique, step.name, step.tier) for step in graded.steps)
    techniques = [
        {"technique": technique, "name": name, "tier": tier, "count": count}
        for (technique, name, tier), count in sorted(counts.items(), key=lambda item: TIERS.index(item[0][2]))
    ]
    text = (
        "It has one solution, but no tier's techniques reach it."
        if graded.tier == BEYOND
        else "It never needs a guess."
    )
    return {"status": "unique", "text": text, "tier": graded.tier, "effort": graded.effort, "techniques": techniques}


def _clash(puzzle: Puzzle, tick: Tick) -> Reason:
    """A small part of the puzzle that has no solution by itself."""

    def clashing(clues: list[Clue]) -> bool:
        return not count_solutions(puzzle.with_clues(clues), 1, tick)

    def unfillable(houses: list[House]) -> bool:
        return not can_fill(puzzle.with_clues([]), {cell for house in houses for cell in house.cells}, tick)

    try:
        if clashing([]):
            houses = reduce_while(unfillable, puzzle.geometry.houses)
            text = f"These {counted(len(houses), houses[0].rule.noun)} can't all be filled, whatever the givens."
            return Reason(text, [house.rule for house in houses], [cell for house in houses for cell in house.cells])
        clues = reduce_while(clashing, puzzle.clues())
    except GaveUp:
        return Reason("Its clues clash, but time ran out before it was clear which.", [], [])
    text = "This clue can't be met." if len(clues) == 1 else f"These {counted(len(clues), 'clue')} can't all hold."
    rules = [clue.rule for clue in clues if not isinstance(clue, Given)]
    return Reason(text, rules, [clue.cell for clue in clues if isinstance(clue, Given)])


def make_unique(ladder: Ladder, draft: Puzzle, tier: Tier, random: Random, tick: Tick) -> Puzzle:
    """Add clues until the ladder finishes at the tier. The draft's own clues may make it easier: `.tier` tells."""
    attempts = []
    for _ in range(TRIES_FOR_THE_TIER):
        found = solutions(draft, 1, tick, random)
        if not found:
            raise PuzzleError("this draft has no solution, and more clues can't give it one")
        attempts.append(_completed(ladder, draft.bare(), found[0], tier, random, tick))
        if attempts[-1].tier == tier.label:
            break
    return replace(max(attempts, key=lambda puzzle: TIERS.index(puzzle.tier)), title=draft.title)


def _completed(ladder: Ladder, draft: Puzzle, solution: Solution, tier: Tier, random: Random, tick: Tick) -> Puzzle:
    marks = [mark for mark in draft.marks_true_of(solution) if mark not in draft.marks]
    digits = [Given(cell, solution[cell]) for cell, value in enumerate(draft.filled()) if not value]
    clues: list[Clue] = [*random.sample(marks, len(marks)), *random.sample(digits, len(digits))]
    thinner = Thinner(ladder, draft, solution, tick)
    added: list[Bundle] = thinner.thin([[clue] for clue in clues], tier)
    puzzle = thinner.puzzle(added)
    rating = rate(ladder, puzzle.solved_board(solution, tick), puzzle.space.start(puzzle.filled()))
    assert rating.tier is not None
    return replace(puzzle, tier=rating.tier.label, effort=rating.effort)
