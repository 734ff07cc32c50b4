"""survey: for the author of a kind."""

import argparse
from contextlib import suppress

from noguess.cli.arguments import Subparsers, add_parser
from noguess.engine.kind import Kind, Size, size_name
from noguess.engine.make.generation import generate
from noguess.engine.model.errors import GaveUp
from noguess.engine.model.ticks import ticker
from noguess.engine.model.tiers import Tier
from noguess.examples import examples_file, write_examples
from noguess.kinds import kind_named

_BOARDS = 3


def add_commands(subparsers: Subparsers) -> None:
    parser = add_parser(subparsers, "survey", "measure the tiers that a kind reaches, and write its examples")
    parser.add_argument("kind", metavar="KIND")
    parser.add_argument("--examples-only", action="store_true", help="don't measure the tiers")
    parser.add_argument("--afresh", action="store_true", help="replace the examples that still hold, too")
    limit = "seconds for each size and tier, and for each example (default: 10)"
    parser.add_argument("--timeout", type=float, default=10, metavar="S", help=limit)
    parser.set_defaults(run=_survey)


def _survey(options: argparse.Namespace) -> int:
    kind = kind_named(options.kind)
    for size, offered in () if options.examples_only else kind.offers.items():
        reached = [tier.label for tier in Tier if _reaches(kind, size, tier, options.timeout)]
        advice = "" if tuple(reached) == offered else f" (it offers {' '.join(offered)})"
        print(f"{size_name(size)}: {' '.join(reached) or 'none'}{advice}", flush=True)
    missing = write_examples(kind, lambda: ticker(options.timeout), afresh=options.afresh)
    print(f"Wrote {len(kind.ladder.rungs) - len(missing)} examples to {examples_file(kind)}")
    if missing:
        print(f"No example of: {', '.join(f'{rung.name} ({rung.tier.label})' for rung in missing)}")
    return 0


def _reaches(kind: Kind, size: Size, tier: Tier, seconds: float) -> bool:
    tick = ticker(seconds)
    with suppress(GaveUp):
        return all(generate(kind, size, tier, seed, tick) for seed in range(_BOARDS))
    return False
