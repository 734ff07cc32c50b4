"""stats: the measurements behind the tiers and the generators."""

import argparse
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from noguess import api
from noguess.cli.arguments import add_jobs, add_timeout, positive
from noguess.cli.inputs import read_puzzles
from noguess.cli.output import counted, emit, warn
from noguess.cli.parser import Parser
from noguess.cli.progress import with_progress
from noguess.cli.workers import mapping_on
from noguess.disk.overwriting import replace_file, svg_file
from noguess.engine.deduce.scans import CUTS
from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.puzzle import Puzzle
from noguess.engine.model.validation import shown
from noguess.formats import json_text
from noguess.stats.experiments import EXPERIMENTS
from noguess.stats.grading import cuts_name, scanned
from noguess.stats.study import Cuts, Study, Task, perform
from noguess.stats.table import ResultTable
from noguess.text.forms import either

_OF_OWN_PUZZLES = ["refit", "regrade"]
_LARGEST_SCALE = 1000


def set_up_stats(parser: Parser) -> None:
    flag = parser.add_argument
    flag("experiments", nargs="*", type=_experiment, metavar="EXPERIMENT", help=f"{either(EXPERIMENTS)} (default: all)")
    flag("--cuts", type=_cuts, metavar="A,B,C", help=f"the largest easy, medium and hard scans ({cuts_name(CUTS)})")
    flag("--puzzles", metavar="INPUT", help="your own puzzles, for refit and regrade")
    flag("--scale", type=_scale, default=1, metavar="X", help="multiply the size of every sample (default: 1)")
    flag("--max-size", type=positive, default=Study.max_size, metavar="N", help="for effort (default: %(default)s)")
    flag("--seed", type=int, default=Study.seed, metavar="S", help="(default: %(default)s)")
    add_jobs(parser)
    flag("--format", choices=["text", "json"], default="text", help="(default: text)")
    flag("--charts", type=Path, metavar="FOLDER", help="also write charts there, as SVG")
    add_timeout(parser)
    parser.set_defaults(run=_stats)


def _experiment(text: str) -> str:
    if text not in EXPERIMENTS:
        raise argparse.ArgumentTypeError(f"expected {either(EXPERIMENTS)}, not {shown(text)}")
    return text


def _cuts(text: str) -> Cuts:
    found = re.fullmatch(", ?".join(["([0-9]{1,9})"] * len(CUTS)), text)
    cuts = [*map(int, found.groups())] if found else []
    if not cuts or cuts != sorted(cuts):
        raise argparse.ArgumentTypeError(f"expected three numbers in order, such as {cuts_name(CUTS)}, not {text!r}")
    return tuple(cuts)


def _scale(text: str) -> float:
    if not re.fullmatch(r"[0-9]*\.?[0-9]+", text) or not 0 < float(text) <= _LARGEST_SCALE:
        raise argparse.ArgumentTypeError(f"expected a number above 0 and up to {_LARGEST_SCALE}, not {text!r}")
    return float(text)


def _stats(options: argparse.Namespace) -> int:
    save_chart = _chart_saver(options.charts) if options.charts else None
    puzzles = _own_puzzles(options.puzzles, options.timeout) if options.puzzles else ()
    # Regrading with the shipped cuts would only repeat our own labels.
    usual = _OF_OWN_PUZZLES if puzzles else [name for name in EXPERIMENTS if name != "regrade" or options.cuts]
    with mapping_on(options.jobs) as map_all:

        def run(label: str, tasks: list[Task]) -> Iterator[Any]:
            return with_progress(map_all(perform, tasks), len(tasks), label)

        study = Study(
            seed=options.seed,
            scale=options.scale,
            cuts=options.cuts or CUTS,
            max_size=options.max_size,
            puzzles=puzzles,
            run=run,
        )

        def results() -> Iterator[str]:
            for name in dict.fromkeys(options.experiments or usual):
                for table in EXPERIMENTS[name](study):
                    yield json_text.write(table.to_json()) if options.format == "json" else table.to_text()
                    if save_chart:
                        save_chart(table)

        return emit(results(), options.format)


def _own_puzzles(source: str, timeout: float) -> tuple[Puzzle, ...]:
    puzzles, left_out = [], 0
    for puzzle in read_puzzles(source):
        if puzzle.kind in scanned() and api.is_unique(puzzle, timeout=timeout):
            puzzles.append(puzzle.bare())
        else:
            left_out += 1
    if not puzzles:
        raise PuzzleError(f"--puzzles holds no {either(scanned())} puzzle with one solution")
    if left_out:
        warn(f"left out {counted(left_out, 'puzzle')}: only {either(scanned())} with one solution is graded by cuts")
    return tuple(puzzles)


def _chart_saver(folder: Path) -> Callable[[ResultTable], None]:
    try:
        from noguess.stats.charts import to_chart
    except ImportError:
        raise PuzzleError("charts need matplotlib: pip install matplotlib") from None
    folder.mkdir(parents=True, exist_ok=True)

    def save(table: ResultTable) -> None:
        if table.chart:
            replace_file(folder / f"{table.name}.svg", svg_file(to_chart(table, table.chart)))

    return save
