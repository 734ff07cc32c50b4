"""site and serve."""

import argparse
from pathlib import Path

from noguess.cli.parser import Parser


def set_up_site(parser: Parser) -> None:
    parser.add_argument("out", type=Path, metavar="OUT", help="the folder; other files in it are left alone")
    _add_config(parser)
    parser.set_defaults(run=_site)


def set_up_serve(parser: Parser) -> None:
    parser.add_argument("--port", type=int, default=8000, metavar="P", help="0 takes any free one (default: 8000)")
    _add_config(parser)
    parser.set_defaults(run=_serve)


def _add_config(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="a site.toml: your name, logo, kinds and daily")
    parser.add_argument("--all-puzzles", action="store_true", help="publish its puzzles dated after tomorrow too")


def _site(options: argparse.Namespace) -> int:
    from noguess.site.assemble import write_site

    write_site(options.out, options.config, all_puzzles=options.all_puzzles)
    print(f"Wrote the site to {options.out}", flush=True)
    return 0


def _serve(options: argparse.Namespace) -> int:
    from noguess.site.server import serve

    serve(options.port, options.config, all_puzzles=options.all_puzzles)
    return 0
