"""Asks a kind's generator until a draft grades at the tier, and checks it against the rules and the exact solver."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from noguess.engine.deduce.ladder import Ladder
from noguess.engine.exact.search import has_no_other
from noguess.engine.explain.hints import walk
from noguess.engine.kind import Draft, Kind, Request, Size, size_name
from noguess.engine.make.gentle import with_spare_clues
from noguess.engine.make.rating import Hinted, at_tier, has_wall, interest, rate_at, solve_of
from noguess.engine.model.errors import refused
from noguess.engine.model.puzzle import Puzzle, folded
from noguess.engine.model.ticks import Tick
from noguess.engine.model.tiers import Tier, tier_word


class Options(NamedTuple):
    """What a caller may ask of a board, besides its size and tier."""

    symmetric: bool = False
    gentle: bool = False
    best_of: int = 1
    #: The id of a technique that the solve must use.
    requires: str | None = None
    #: The types of constraint that it must have and need.
    constraints: Sequence[str] | None = None


PLAIN = Options()
#: A mix that was asked for is refused after this many tries in a row have missed.
MOST_MISSES = 120


def generate(kind: Kind, size: Size, tier: Tier, seed: int, tick: Tick, options: Options = PLAIN) -> Puzzle:
    """A pure function of its arguments. All go into the random seed, so two requests get unrelated boards."""
    random = Random(f"{kind.name} {size} {tier.label} {seed}{_spelled(options)}")
    mix = tuple(options.constraints or ())
    request = Request(size, tier, random, tick, options.symmetric, options.gentle, mix, options.requires)
    boards = _at_the_tier(kind, request)
    if options.requires:
        boards = (board for board in boards if _uses(options.requires, kind.ladder, board, tier, tick))
    puzzle = _best(options.best_of, boards, lambda board: solve_of(kind.ladder, board, tier, tick).hints(), tier)
    if not has_no_other(puzzle, tick):
        raise RuntimeError(f"seed {seed} gave a puzzle that is not unique")
    return replace(puzzle, seed=seed)


def _spelled(options: Options) -> str:
    """The options' share of the random seed. `best_of` is in hex, as Python won't write a huge number in decimal."""
    symmetric, gentle, best_of, requires, constraints = options
    spelled = " ".join([f" {bool(symmetric)} {bool(gentle)} {best_of:x} {requires}", *(constraints or ())])
    return "" if options == PLAIN else spelled


def _best(count: int, boards: Iterator[Draft], hints_of: Callable[[Draft], list[Hinted]], tier: Tier) -> Puzzle:
    """The most interesting of `count` boards. If it needs its tier only once, up to `count` more are tried."""
    best = next(boards)
    if count == 1:
        return best.puzzle
    best_hints = hints_of(best)
    for made in range(1, 2 * count):
        if made >= count and (tier == Tier.EASY or len(at_tier(best_hints, tier)) > 1):
            break
        board = next(boards)
        if interest(hints := hints_of(board), tier) > interest(best_hints, tier):
            best, best_hints = board, hints
    return best.puzzle


def _at_the_tier(kind: Kind, request: Request) -> Iterator[Draft]:
    """The kind's drafts that grade at the tier and have no wall, each with its tier and effort set."""
    ladder, misses = kind.ladder, 0
    while not request.constraints or (misses := misses + 1) <= MOST_MISSES:
        request.tick()
        draft = kind.draft(request)
        if draft is None:
            continue
        if not draft.puzzle.is_solved_by(folded(draft.solution, draft.puzzle.cols)):
            raise RuntimeError(f"{kind.title} gave an answer that breaks the rules")
        if request.gentle and not draft.is_gentle:
            if rate_at(ladder, draft, request.tier, request.tick).tier is None:
                continue
            draft = with_spare_clues(ladder.up_to(Tier.EASY), draft, request)
        rating = rate_at(ladder, draft, request.tier, request.tick)
        if rating.tier == request.tier and not has_wall(ladder, draft, request.tier, request.tick):
            misses = 0
            yield Draft(replace(draft.puzzle, tier=request.tier.label, effort=rating.effort), draft.solution)
    raise refused(
        "{count} tries gave no {tier} board of size {size} that needs all of {types:and}: "
        "choose fewer types, or another size or tier",
        count=MOST_MISSES,
        tier=tier_word(request.tier.label),
        size=size_name(request.size),
        types=request.constraints,
    )


def _uses(required: str, ladder: Ladder, draft: Draft, tier: Tier, tick: Tick) -> bool:
    if all(single.id != required for single in ladder.singles):
        return any(required in hint.techniques for hint in solve_of(ladder, draft, tier, tick).hints())
    # `solve_of` leaves the singles out.
    board, start = draft.puzzle.solved_board(draft.solution, tick), draft.puzzle.space.start(draft.puzzle.filled())
    return any(technique.id == required for _, moves in walk(ladder, board, start) for technique, _ in moves)
