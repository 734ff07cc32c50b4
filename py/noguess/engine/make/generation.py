"""Asks a kind's generator until a draft grades at the tier, and checks it against the rules and the exact solver."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from noguess.engine.deduce.effort import Rating, rate
from noguess.engine.deduce.ladder import Ladder
from noguess.engine.exact.search import is_unique
from noguess.engine.kind import Draft, Kind, Request, Size
from noguess.engine.make.gentle import with_spare_clues
from noguess.engine.make.interest import interest, solve_of
from noguess.engine.model.puzzle import Puzzle, folded
from noguess.engine.model.ticks import Tick
from noguess.engine.model.tiers import Tier


class Options(NamedTuple):
    """What a caller may ask of a board, besides its size and tier."""

    symmetric: bool = False
    gentle: bool = False
    best_of: int = 1
    #: The id of a technique that the solve must use.
    requires: str | None = None


PLAIN = Options()


def generate(kind: Kind, size: Size, tier: Tier, seed: int, tick: Tick, options: Options = PLAIN) -> Puzzle:
    """A pure function of its arguments. Each cell of the table draws its own numbers from a seed."""
    random = Random(f"{kind.name} {size} {tier.label} {seed}")
    boards = _at_the_tier(kind, Request(size, tier, random, tick, options.symmetric, options.gentle))
    if options.requires:
        boards = (
            board
            for board in boards
            if any(options.requires in digit.techniques for digit in solve_of(kind.ladder, board, tick))
        )
    if options.best_of == 1:
        puzzle = next(boards).puzzle
    else:
        rivals = (board for _, board in zip(range(options.best_of), boards, strict=False))
        puzzle = max(rivals, key=lambda board: interest(list(solve_of(kind.ladder, board, tick)), tier)).puzzle
    if not is_unique(puzzle, tick):
        raise RuntimeError(f"seed {seed} gave a puzzle that is not unique")
    return replace(puzzle, seed=seed)


def _at_the_tier(kind: Kind, request: Request) -> Iterator[Draft]:
    """The kind's drafts that grade at the tier, labelled."""
    ladder = kind.ladder.up_to(request.tier)
    while True:
        request.tick()
        draft = kind.draft(request)
        if draft is None:
            continue
        if not draft.puzzle.is_solved_by(folded(draft.solution, draft.puzzle.cols)):
            raise RuntimeError(f"{kind.title} gave an answer that breaks the rules")
        if request.gentle and not kind.drafts_gentle:
            if rate_draft(ladder, draft, request.tick).tier is None:
                continue
            draft = with_spare_clues(ladder, draft, request)
        rating = rate_draft(ladder, draft, request.tick)
        if rating.tier == request.tier:
            yield Draft(replace(draft.puzzle, tier=request.tier.label, effort=rating.effort), draft.solution)


def rate_draft(ladder: Ladder, draft: Draft, tick: Tick) -> Rating:
    return _rate(ladder, draft.puzzle, tuple(draft.solution), tick)


@lru_cache(maxsize=1)  # a generator's last try is often the very puzzle that it hands in
def _rate(ladder: Ladder, puzzle: Puzzle, solution: tuple[int, ...], tick: Tick) -> Rating:
    return rate(ladder, puzzle.solved_board(solution, tick), puzzle.space.start(puzzle.filled()))
