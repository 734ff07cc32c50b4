"""generate and daily."""

import argparse
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from functools import partial
from itertools import chain
from random import randrange

from noguess import formats
from noguess.cli.arguments import add_jobs, add_puzzle_format, add_timeout, positive, read_by
from noguess.cli.output import Failure, emit, written
from noguess.cli.parser import Parser
from noguess.cli.progress import with_progress
from noguess.cli.workers import mapping_on
from noguess.daily import boards as daily_boards
from noguess.daily.schedule import FIRST_KINDS, Slot
from noguess.engine.kind import Size
from noguess.engine.make.generation import Options
from noguess.engine.model.errors import GaveUp, PuzzleError
from noguess.engine.model.puzzle import Puzzle
from noguess.engine.model.ticks import ticker
from noguess.engine.model.tiers import TIERS
from noguess.kinds import KINDS, operations

Made = Puzzle | GaveUp

#: After so many repeats in a row, a small size is taken to have run out of new boards.
_MOST_REPEATS = 2000


def set_up_generate(parser: Parser) -> None:
    parser.add_with_late_help("kind", lambda: ", ".join(KINDS), choices=KINDS, metavar="KIND")
    parser.add_argument(
        "--size", type=read_by(operations.size_from), metavar="N|RxC", help="(default: the kind's standard size)"
    )
    parser.add_argument("--tier", default=TIERS[0], metavar="|".join(TIERS), help="(default: %(default)s)")
    parser.add_argument("--seed", type=int, metavar="S", help="the first puzzle's seed (default: a random one)")
    parser.add_argument("--count", type=positive, default=1, metavar="N", help="how many, all different (default: 1)")
    add_jobs(parser)
    parser.add_with_late_help("--symmetric", _about_symmetric, action="store_true")
    parser.add_argument("--gentle", action="store_true", help="an easy board with clues to spare, for a first puzzle")
    parser.add_argument(
        "--best-of", type=positive, default=1, metavar="N", help="keep the most interesting of N boards"
    )
    parser.add_argument("--requires", metavar="TECHNIQUE", help="a board whose solve uses it, such as x-wing")
    parser.add_with_late_help("--with", _about_mixes, dest="constraints", metavar="A,B")
    add_puzzle_format(parser)
    add_timeout(parser)
    parser.set_defaults(run=_generate)


def _about_symmetric() -> str:
    return f"givens in half-turn symmetry: {', '.join(name for name, kind in KINDS.items() if kind.offers.symmetric)}"


def _about_mixes() -> str:
    mixed = [kind for kind in KINDS.values() if kind.offers.mixes]
    types = ", ".join(sorted({name for kind in mixed for name in kind.limits.constraints}))
    return f"a variant's types of constraint, each of them needed: {types} (default: the seed picks two or three)"


def set_up_daily(parser: Parser) -> None:
    parser.add_argument("--kinds", metavar="A,B|all", help=f"(default: {','.join(FIRST_KINDS)})")
    parser.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help="(default: today)")
    add_puzzle_format(parser)
    add_timeout(parser)
    parser.set_defaults(run=_daily)


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"expected a date as YYYY-MM-DD, not {text!r}") from None


def _generate(options: argparse.Namespace) -> int:
    kind = KINDS[options.kind]
    size = options.size or kind.offers.standard
    asked = Options(options.symmetric, options.gentle, options.best_of, options.requires, options.constraints)
    operations.check_options(kind, size, operations.tier_from(options.tier), asked)
    formats.check_holds(options.format, kind.name)
    make = partial(make_one, kind.name, size, options.tier, asked=asked, timeout=options.timeout)
    first_seed = randrange(10**9) if options.seed is None else options.seed
    with mapping_on(options.jobs, options.count) as map_all:
        different = all_different(partial(map_all, make), first_seed, options.count)
        puzzles = with_progress(different, options.count, "puzzles")
        return emit((_written(made, options) for made in puzzles), options.format)


def make_one(kind: str, size: Size, tier: str, seed: int, *, asked: Options, timeout: float) -> Made:
    try:
        return operations.generate(kind, size, tier, seed, ticker(timeout), asked)
    except GaveUp as error:
        return GaveUp(f"seed {seed}: {error}")


def all_different(make_all: Callable[[Iterable[int]], Iterator[Made]], seed: int, count: int) -> Iterator[Made]:
    """The first `count` results of this seed's batch, skipping any board that came before."""
    # Not seed + 1, seed + 2…, or the batches of two nearby seeds would share boards.
    seeds = chain([seed], operations.seeds_drawn_from(f"batch {seed}"))
    seen: set[str] = set()
    repeats = 0
    while count:
        for made in make_all(next(seeds) for _ in range(count)):
            if isinstance(made, Puzzle):
                board = formats.write(made, "link")
                repeats = repeats + 1 if board in seen else 0
                seen.add(board)
                if repeats >= _MOST_REPEATS:
                    raise GaveUp(f"gave up after {len(seen)} different boards: this size and tier has few or no more")
                if repeats:
                    continue
            count -= 1
            yield made


def _daily(options: argparse.Namespace) -> int:
    slots = daily_boards.slots(options.date or date.today(), options.kinds)

    def result(slot: Slot) -> str | Failure:
        asked = operations.curated(slot.kind, slot.size, slot.tier)
        made = make_one(slot.kind, slot.size, slot.tier, slot.seed, asked=asked, timeout=options.timeout)
        return _written(made, options, slot=slot.slot)

    return emit(map(result, with_progress(slots, len(slots), "puzzles")), options.format)


def _written(made: Made, options: argparse.Namespace, **labels: str) -> str | Failure:
    try:
        return made if isinstance(made, GaveUp) else written(made, options, **labels)
    except PuzzleError as error:
        return error
