"""print: a PDF booklet with its key, or a folder of SVGs."""

import argparse
import re
from dataclasses import replace
from pathlib import Path

from noguess.cli.arguments import Subparsers, add_input, add_parser, add_timeout, read_by, utf8
from noguess.cli.inputs import read_input
from noguess.cli.output import warn
from noguess.cli.progress import with_progress
from noguess.drawing.svg import to_svg
from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.puzzle import Puzzle
from noguess.engine.model.words import counted
from noguess.printing.booklet import booklet
from noguess.printing.paper import GRIDS, PAPERS, Design, length, paper_size
from noguess.printing.problems import Problem, problem_of
from noguess.printing.typeface import typeface_of

_NUMBERED_SVG = re.compile(r"(puzzle|solution)-[0-9]+\.svg")


def add_commands(subparsers: Subparsers) -> None:
    parser = add_parser(subparsers, "print", "make a PDF booklet with solutions, or a folder of SVGs")
    add_input(parser)
    flag = parser.add_argument
    flag("--out", type=Path, required=True, metavar="F.pdf|FOLDER", help="a name that ends in .pdf, or a folder")
    flag("--sort", choices=["input", "effort"], default="input", help="the order of the puzzles (default: input)")
    flag("--per-page", type=int, choices=list(GRIDS), help="(default: as many as stay easy to write in)")
    flag(
        "--paper",
        type=read_by(paper_size),
        default="a4",
        help=f"{', '.join(PAPERS)}, or such as 6x9in or 148x210mm (default: a4)",
    )
    flag(
        "--gutter",
        type=read_by(length),
        default="0",
        help="extra margin at the binding, such as 10mm or 0.4in (default: 0)",
    )
    flag("--one-sided", action="store_true", help="bind every page on the left, and leave no page blank")
    flag("--title", type=utf8, default="", help="a heading for every page")
    flag("--font", type=Path, metavar="F.ttf", help="a TrueType font, for titles outside western Latin")
    add_timeout(parser)
    parser.set_defaults(run=_print)


def _print(options: argparse.Namespace) -> int:
    save = _save_pdf if options.out.suffix.lower() == ".pdf" else _save_svgs
    problems = [
        _problem(reading, number, options.timeout)
        for number, reading in enumerate(with_progress(read_input(options.input), None, "puzzles"), 1)
    ]
    if options.sort == "effort":
        problems.sort(key=lambda problem: problem.effort)
    save(problems, options)
    where = "to" if save is _save_pdf else "as SVGs to the folder"
    print(f"Wrote {counted(len(problems), 'puzzle')} and the key {where} {options.out}", flush=True)
    return 0


def _problem(reading: Puzzle | PuzzleError, number: int, timeout: float) -> Problem:
    if isinstance(reading, PuzzleError):
        raise reading
    return problem_of(reading, f"puzzle {number}", timeout)


def _save_pdf(problems: list[Problem], options: argparse.Namespace) -> None:
    from noguess.cli.sealed import BLANK_SEAL, write_sealed

    typeface = typeface_of(options.font)
    from noguess.printing.pdf import to_pdf

    design = Design(options.paper, options.gutter, options.per_page, options.one_sided, options.title)
    pages = booklet(problems, design, typeface.width)
    write_sealed({options.out: to_pdf(pages, typeface, title=options.title or "Puzzles", keywords=BLANK_SEAL)})
    if missing := typeface.missing(pages):
        warn(f"the font lacks {missing[:20]}, which will print as boxes; choose another with --font")


def _save_svgs(problems: list[Problem], options: argparse.Namespace) -> None:
    from noguess.cli.sealed import is_ours, sealable_svg, write_sealed

    folder: Path = options.out
    if folder.exists() and not folder.is_dir():
        raise PuzzleError(f"{folder} is a file: --out takes a name that ends in .pdf, or a folder for SVGs")
    digits = max(3, len(str(len(problems))))
    files = {}
    for number, problem in enumerate(problems, 1):
        for name, puzzle in (("puzzle", problem.puzzle), ("solution", problem.solved)):
            svg = to_svg(replace(puzzle, title=problem.title))
            files[folder / f"{name}-{number:0{digits}}.svg"] = sealable_svg(svg)
    write_sealed(files)
    # What is left of an earlier, longer run would pass for part of this one.
    for path in set(folder.iterdir()) - files.keys():
        if _NUMBERED_SVG.fullmatch(path.name) and is_ours(path):
            path.unlink()
