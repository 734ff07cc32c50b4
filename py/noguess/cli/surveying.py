"""survey: for the author of a kind."""

import argparse
from contextlib import suppress
from functools import partial

from noguess.cli.parser import Parser
from noguess.course.examples import DRILLS, examples_file, write_examples
from noguess.course.paths import path_of
from noguess.engine.kind import Kind, Size, size_name
from noguess.engine.make.generation import generate
from noguess.engine.model.errors import GaveUp, PuzzleError
from noguess.engine.model.ticks import Tick, rationed
from noguess.engine.model.tiers import Tier
from noguess.kinds import kind_named

_BOARDS = 3
#: About a second's work on a desktop machine. Work is counted, not timed, so a busy machine gets the same results.
_TICKS_A_SECOND = 2000


def set_up_survey(parser: Parser) -> None:
    parser.add_argument("kind", metavar="KIND")
    parser.add_argument("--examples-only", action="store_true", help="don't measure the tiers")
    parser.add_argument("--afresh", action="store_true", help="replace the examples that still hold, too")
    limit = "the work for each size and tier, and for each example, in a typical machine's seconds (default: 10)"
    parser.add_argument("--timeout", type=float, default=10, metavar="S", help=limit)
    parser.set_defaults(run=_survey)


def _survey(options: argparse.Namespace) -> int:
    kind = kind_named(options.kind)
    if not options.timeout >= 0:
        raise PuzzleError("--timeout must be a number of seconds from 0 up")
    new_tick = partial(rationed, options.timeout * _TICKS_A_SECOND)
    for size, offered in () if options.examples_only else kind.offers.tiers.items():
        reached = [tier.label for tier in Tier if _reaches(kind, size, tier, new_tick())]
        advice = "" if tuple(reached) == offered else f" (it offers {' '.join(offered)})"
        print(f"{size_name(size)}: {' '.join(reached) or 'none'}{advice}", flush=True)
    found = write_examples(kind, new_tick, afresh=options.afresh)
    print(f"Wrote {len(found)} examples to {examples_file(kind)}")
    taught = [(technique, found[technique.key]) for technique in path_of(kind) if technique.key in found]
    for lack, techniques in {
        "No example of": [technique for technique in path_of(kind) if technique.key not in found],
        "Too few drills of": [technique for technique, example in taught if len(example["drills"]) < DRILLS],
        "No whole board for": [technique for technique, example in taught if not example["board"]],
    }.items():
        if techniques:
            print(f"{lack}: {', '.join(f'{each.name} ({each.tier.label})' for each in techniques)}")
    return 0


def _reaches(kind: Kind, size: Size, tier: Tier, tick: Tick) -> bool:
    with suppress(GaveUp):
        return all(generate(kind, size, tier, seed, tick) for seed in range(_BOARDS))
    return False
