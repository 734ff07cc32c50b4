"""print: a PDF booklet with its key, or a folder of SVGs."""

import argparse
import re
from dataclasses import replace
from pathlib import Path

from noguess import api
from noguess.cli.arguments import Subparsers, add_input, add_parser, add_timeout, utf8
from noguess.cli.inputs import read_input
from noguess.cli.output import warn
from noguess.cli.progress import with_progress
from noguess.drawing.svg import to_svg
from noguess.engine.model.errors import GaveUp, PuzzleError
from noguess.engine.model.puzzle import Puzzle, flat, folded
from noguess.engine.model.words import counted, either
from noguess.printing.booklet import GRIDS, INCH, MILLIMETRE, PAPERS, Design, Problem, booklet

_NUMBERED_SVG = re.compile(r"(puzzle|solution)-[0-9]+\.svg")
_LENGTH = r"([0-9]{1,4}(?:\.[0-9]+)?)"
_UNITS = {"mm": MILLIMETRE, "in": INCH}


def add_commands(subparsers: Subparsers) -> None:
    parser = add_parser(subparsers, "print", "make a PDF booklet with solutions, or a folder of SVGs")
    add_input(parser)
    flag = parser.add_argument
    flag("--out", type=Path, required=True, metavar="F.pdf|FOLDER", help="a name that ends in .pdf, or a folder")
    flag("--sort", choices=["input", "effort"], default="input", help="the order of the puzzles (default: input)")
    flag("--per-page", type=int, choices=list(GRIDS), help="(default: as many as stay easy to write in)")
    flag("--paper", type=_paper, default="a4", help=f"{', '.join(PAPERS)}, or such as 6x9in or 148x210mm (default: a4)")
    flag("--gutter", type=_gutter, default="0", help="extra margin at the binding, such as 10mm or 0.4in (default: 0)")
    flag("--one-sided", action="store_true", help="bind every page on the left, and leave no page blank")
    flag("--title", type=utf8, default="", help="a heading for every page")
    flag("--font", type=Path, metavar="F.ttf", help="a TrueType font, for titles outside western Latin")
    add_timeout(parser)
    parser.set_defaults(run=_print)


def _paper(text: str) -> tuple[float, float]:
    if size := re.fullmatch(f"{_LENGTH}x{_LENGTH}(mm|in)", text.lower()):
        return float(size[1]) * _UNITS[size[3]], float(size[2]) * _UNITS[size[3]]
    if text.lower() not in PAPERS:
        raise argparse.ArgumentTypeError(f"expected {either([*PAPERS, 'a size such as 6x9in'])}, not {text!r}")
    return PAPERS[text.lower()]


def _gutter(text: str) -> float:
    if not (length := re.fullmatch(f"{_LENGTH}(mm|in)?", text.lower())):
        raise argparse.ArgumentTypeError(f"expected a length such as 10mm or 0.4in, not {text!r}")
    return float(length[1]) * _UNITS[length[2] or "mm"]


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
    puzzle = reading.bare()
    try:
        grade = api.grade(puzzle, timeout=timeout)
        solution = api.solve(puzzle, timeout=timeout)
    except GaveUp as error:
        raise GaveUp(f"puzzle {number}: {error}") from None
    if solution is None or grade.tier is None or grade.effort is None:
        fault = "no solution" if solution is None else "more than one solution"
        raise PuzzleError(f"puzzle {number} has {fault}, so it can have no key; nothing was written")
    solved = replace(puzzle, entries=folded(flat(solution), puzzle.cols))
    return Problem(puzzle, solved, reading.title or "", grade.tier, grade.effort)


def _save_pdf(problems: list[Problem], options: argparse.Namespace) -> None:
    from noguess.cli.sealed import BLANK_SEAL, write_sealed

    try:
        from noguess.printing.pdf import Typeface, to_pdf
    except ImportError:
        raise PuzzleError("a PDF needs reportlab: pip install reportlab") from None
    typeface = Typeface(options.font)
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
