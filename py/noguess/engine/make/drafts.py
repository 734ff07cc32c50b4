"""Help for a setter: what is wrong with a draft, and the clues that would make it unique."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from random import Random
from typing import TypeVar

from noguess.engine.deduce.effort import rate
from noguess.engine.deduce.ladder import Ladder
from noguess.engine.exact.search import Solution, can_fill, count_solutions, solutions
from noguess.engine.explain.hints import differences, grade
from noguess.engine.make.thinning import Thinner
from noguess.engine.model.errors import GaveUp, PuzzleError
from noguess.engine.model.geometry import House, Json, as_lists
from noguess.engine.model.pointers import plain
from noguess.engine.model.puzzle import Clue, Given, Puzzle, flat, folded
from noguess.engine.model.reasons import Reason
from noguess.engine.model.ticks import Tick, rationed
from noguess.engine.model.tiers import BEYOND, TIERS, Tier
from noguess.engine.model.words import counted

T = TypeVar("T")

#: How much longer, in ticks, the search of a part may run than the one that refuted the whole draft.
SPARE_TICKS = 200
#: Tries at the tier, times the board's cells: a small board has fewer hard puzzles, and they are cheaper to try.
CELLS_TRIED = 3000
#: Of so many completions at the tier, the one with the fewest givens is kept.
HITS_COMPARED = 3


def diagnose(ladder: Ladder, puzzle: Puzzle, tick: Tick) -> Json:
    ticks = count()

    def counting() -> None:
        next(ticks)
        tick()

    found = solutions(puzzle, 2, counting)
    if not found:
        return _impossible(puzzle, puzzle.obstacle() or _clash(puzzle, next(ticks) + SPARE_TICKS, tick))
    return _unique(ladder, puzzle, found[0], tick) if len(found) == 1 else _ambiguous(puzzle, *found)


def _impossible(puzzle: Puzzle, reason: Reason) -> Json:
    uses, cells = [rule.to_json() for rule in reason.uses], [list(puzzle.geometry.spot(cell)) for cell in reason.cells]
    return {"status": "impossible", "text": plain(reason.text), "uses": uses, "cells": cells}


def _ambiguous(puzzle: Puzzle, one: Solution, other: Solution) -> Json:
    cells = [list(puzzle.geometry.spot(cell)) for cell in differences(one, other)]
    return {
        "status": "ambiguous",
        "text": f"Two of them differ in the {counted(len(cells), 'lit cell')}.",
        "solution": as_lists(folded(one, puzzle.cols)),
        "other": as_lists(folded(other, puzzle.cols)),
        "cells": cells,
    }


def _unique(ladder: Ladder, puzzle: Puzzle, solution: Solution, tick: Tick) -> Json:
    try:
        graded = grade(ladder, puzzle, [solution], tick)
    except GaveUp:
        text = "It has one solution, but time ran out before it was graded."
        return {"status": "unique", "text": text, "tier": None, "techniques": []}
    counts = Counter((step.tier, step.technique, step.name) for step in graded.steps)
    techniques = [
        {"technique": technique, "name": name, "tier": tier, "count": times}
        for (tier, technique, name), times in sorted(counts.items(), key=lambda item: -TIERS.index(item[0][0]))
    ]
    text = (
        "No tier's techniques finish it, so hints will run out." if graded.tier == BEYOND else "It never needs a guess."
    )
    return {"status": "unique", "text": text, "tier": graded.tier, "techniques": techniques}


def _clash(puzzle: Puzzle, budget: int, tick: Tick) -> Reason:
    """A small part of the puzzle that has no solution by itself.

    Filling a sparse board can take far longer than refuting it. So each search has a budget of ticks, and one that
    outruns it counts as no refutation. That holds when the time is up too: the part is then larger, but still clashes.
    """

    def refuted(has_solution: Callable[[Tick], object]) -> bool:
        with suppress(GaveUp):
            tick()
            return not has_solution(rationed(budget, tick))
        return False

    def clashing(clues: list[Clue]) -> bool:
        return refuted(lambda tick: count_solutions(puzzle.with_clues(clues), 1, tick))

    def unfillable(houses: list[House]) -> bool:
        cells = {cell for house in houses for cell in house.cells}
        return refuted(lambda tick: can_fill(puzzle.with_clues([]), cells, tick))

    if not puzzle.clues() or clashing([]):
        if not (houses := _fewest(unfillable, puzzle.geometry.houses or puzzle.geometry.partial_houses)):
            return Reason("The board can't be filled, whatever the givens.", [], [])
        noun, *other_nouns = {house.rule.noun for house in houses}
        text = _cannot(len(houses), "group" if other_nouns else noun, "be filled, whatever the givens")
        return Reason(text, [house.rule for house in houses], [cell for house in houses for cell in house.cells])
    clues = _fewest(clashing, puzzle.clues())
    rules = [rule for clue in clues if not isinstance(clue, Given) for rule in puzzle.rules_of(clue)]
    return Reason(_cannot(len(clues), "clue", "be met"), rules, [x.cell for x in clues if isinstance(x, Given)])


def _fewest(holds: Callable[[list[T]], bool], items: Sequence[T]) -> list[T]:
    """Drop halves, then quarters, and so on down to single items, wherever `holds` stays true."""
    kept, size = list(items), len(items)
    while size > 1:
        size = (min(size, len(kept)) + 1) // 2
        for start in reversed(range(0, len(kept), size)):
            if (fewer := kept[:start] + kept[start + size :]) and holds(fewer):
                kept = fewer
    return kept


def _cannot(number: int, noun: str, what: str) -> str:
    if number == 1:
        return f"The lit {noun} can't {what}."
    return f"The {counted(number, f'lit {noun}')} can't {'both' if number == 2 else 'all'} {what}."


def make_unique(ladder: Ladder, draft: Puzzle, tier: Tier, random: Random, tick: Tick) -> Puzzle:
    """Add clues until the ladder finishes at the tier. The draft's own clues may make it easier: `.tier` tells."""
    attempts = [_completed(ladder, draft.bare(), tier, random, tick)]
    with suppress(GaveUp):
        while len(attempts) * draft.rows * draft.cols < CELLS_TRIED and not _good_enough(attempts, draft, tier):
            attempts.append(_completed(ladder, draft.bare(), tier, random, tick))
    best = max(attempts, key=lambda puzzle: (TIERS.index(puzzle.tier), flat(puzzle.givens).count(0)))
    return replace(best, title=draft.title)


def _good_enough(attempts: Sequence[Puzzle], draft: Puzzle, tier: Tier) -> bool:
    hits = [puzzle for puzzle in attempts if puzzle.tier == tier.label]
    needs_nothing = attempts[0] == draft.bare()
    return needs_nothing or len(hits) >= HITS_COMPARED or any(puzzle.givens == draft.givens for puzzle in hits)


def _completed(ladder: Ladder, draft: Puzzle, tier: Tier, random: Random, tick: Tick) -> Puzzle:
    """The draft with enough clues for one of its solutions, at the tier or below. Givens are the last resort."""
    found = solutions(draft, 1, tick, random)
    if not found:
        raise PuzzleError("this draft has no solution, and more clues can't give it one")
    solution = found[0]
    marks = [mark for mark in draft.marks_true_of(solution) if mark not in draft.marks]
    digits = [Given(cell, solution[cell]) for cell, value in enumerate(draft.filled()) if solution[cell] and not value]
    clues: list[Clue] = [*random.sample(marks, len(marks)), *random.sample(digits, len(digits))]
    thinner = Thinner(ladder, draft, solution, tick)
    added = thinner.by_halves([[clue] for clue in clues], ladder.sweeps[min(tier, Tier.HARD)])
    puzzle = thinner.puzzle(thinner.thin(added, tier) if tier > Tier.HARD else added)
    rating = rate(ladder, puzzle.solved_board(solution, tick), puzzle.space.start(puzzle.filled()))
    assert rating.tier is not None
    return replace(puzzle, tier=rating.tier.label, effort=rating.effort)
