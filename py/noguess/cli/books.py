"""book: a finished book from a recipe."""

import argparse
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from noguess import formats, operations
from noguess.cli.arguments import Subparsers, add_jobs, add_parser, add_timeout
from noguess.cli.generating import all_different, make_one
from noguess.cli.output import warn
from noguess.cli.progress import with_progress
from noguess.cli.workers import Mapper, mapping_on
from noguess.engine.model.errors import GaveUp, PuzzleError
from noguess.engine.model.puzzle import Puzzle
from noguess.engine.model.tiers import TIERS
from noguess.engine.model.words import counted
from noguess.kinds import KINDS
from noguess.printing.paper import Design
from noguess.printing.problems import Problem, problem_of
from noguess.printing.recipe import GENTLE, LEVELS, Chapter, Order, Recipe, read_recipe
from noguess.printing.saved import Saved, read_saved, saved_beside, saved_text
from noguess.printing.typeface import typeface_of
from noguess.printing.typesetter import Typesetter

#: The generator's seeds that each has to itself. So two books with different seeds share no boards.
_SEEDS_A_BOOK, _SEEDS_A_PUZZLE = 10**9, 10**4


def add_commands(subparsers: Subparsers) -> None:
    parser = add_parser(subparsers, "book", "make a finished book from a recipe")
    parser.add_argument("recipe", type=Path, metavar="RECIPE", help="a TOML file")
    parser.add_argument("--out", type=Path, required=True, metavar="F.pdf", help="its puzzles are saved beside it")
    add_jobs(parser)
    add_timeout(parser)
    parser.set_defaults(run=_book)


def _book(options: argparse.Namespace) -> int:
    from noguess.cli.sealed import BLANK_SEAL, check_free, write_sealed
    from noguess.site.files import write_whole

    recipe, beside = read_recipe(options.recipe), saved_beside(_pdf(options.out))
    typeface_of(None)
    with recipe.table.about("font"):
        typeface = typeface_of(recipe.font)
    with recipe.table.about("paper"):
        Typesetter(Design(recipe.paper), typeface.width)
    check_free(options.out)
    from noguess.printing.book import FEWEST_PAGES, MOST_PAGES, THINNEST_LINE, book
    from noguess.printing.pdf import to_pdf

    with mapping_on(options.jobs) as map_all:
        maker = _Maker(recipe, read_saved(beside), map_all, options.timeout)
        chapters, examples = maker.chapters(), maker.examples()
    # First, so that the work is kept even if the pages can't be laid out.
    write_whole(beside, saved_text(maker.used).encode())
    pages = book(recipe, chapters, examples, typeface.width)
    about = {"title": recipe.title, "author": recipe.author, "keywords": BLANK_SEAL}
    write_sealed({options.out: to_pdf(pages, typeface, thinnest=THINNEST_LINE, **about)})
    if missing := typeface.missing(pages):
        warn(f"the font lacks {missing[:20]}, which will print as boxes; name another as font in the recipe")
    if not FEWEST_PAGES <= len(pages) <= MOST_PAGES:
        warn(f"most print services bind {FEWEST_PAGES} to {MOST_PAGES} pages, and this book has {len(pages)}")
    puzzles = counted(sum(map(len, chapters)), "puzzle")
    print(f"Wrote {puzzles} on {len(pages)} pages to {options.out}, and saved them in {beside}", flush=True)
    return 0


def _pdf(out: Path) -> Path:
    if out.suffix.lower() != ".pdf":
        raise PuzzleError(f"--out takes a name that ends in .pdf, not {out}")
    return out


class _Maker:
    """Takes each puzzle from those saved with an earlier printing if it can, and makes the rest."""

    def __init__(self, recipe: Recipe, saved: list[Saved], map_all: Mapper, timeout: float) -> None:
        self._recipe, self._saved, self._map_all, self._timeout = recipe, saved, map_all, timeout
        self._first_seed = operations.seed_from(recipe.seed) * _SEEDS_A_BOOK
        self.used: list[Saved] = []
        self._taken: set[Puzzle] = set()

    def chapters(self) -> list[list[Problem]]:
        """The publisher's own come first, since one of them may be refused."""
        own = [list(self._own(chapter)) for chapter in self._recipe.chapters]
        for number, (problems, chapter) in enumerate(zip(own, self._recipe.chapters, strict=True), 1):
            made = (problem for order in chapter.orders for problem in self._made(order))
            problems.extend(with_progress(made, sum(order.number for order in chapter.orders), f"chapter {number}"))
            if not problems:
                raise PuzzleError(f"every puzzle of chapter {number} is in an earlier chapter")
        return [sorted(problems, key=_difficulty) for problems in own]

    def examples(self) -> dict[str, Problem]:
        """A small board of each kind, for the chapters' openers."""
        kinds = [KINDS[name] for name in dict.fromkeys(saved.problem.puzzle.kind for saved in self.used)]
        smallest = [(kind.name, min(kind.offers), kind.offers[min(kind.offers)][0]) for kind in kinds]
        return {name: next(self._made(Order(name, size, tier, 1), "example ")) for name, size, tier in smallest}

    def _own(self, chapter: Chapter) -> Iterator[Problem]:
        known = {saved.problem.puzzle: saved.problem for saved in self._saved}
        for name, puzzle in with_progress(chapter.puzzles, len(chapter.puzzles), "grading"):
            if puzzle.bare() in self._taken:
                warn(f"{name} is in the book already, so it is left out")
                continue
            problem = known.get(puzzle.bare()) or problem_of(puzzle, name, self._timeout)
            yield self._take("", problem._replace(title=puzzle.title or ""))

    def _made(self, order: Order, purpose: str = "") -> Iterator[Problem]:
        made_for = f"{purpose}{'any' if self._recipe.seed is None else self._recipe.seed} {order.sort}"
        saved = [x.problem for x in self._saved if x.made_for == made_for and x.problem.puzzle not in self._taken]
        for problem in saved[: order.number]:
            yield self._take(made_for, problem)
        is_gentle = order.level == GENTLE
        tier = TIERS[0] if is_gentle else order.level
        asked = operations.curated(order.kind, order.size, tier, gentle=is_gentle)
        make = partial(make_one, order.kind, order.size, tier, asked=asked, timeout=self._timeout)
        # A gentle board would share its answer with the easy one of the same seed, so no seed comes twice.
        seed = self._first_seed + len(self.used) * _SEEDS_A_PUZZLE
        for made in all_different(partial(self._map_all, make), seed, max(0, order.number - len(saved)), self._taken):
            if isinstance(made, GaveUp):
                raise GaveUp(f"{order.sort}: {made}")
            yield self._take(made_for, problem_of(made, order.sort, self._timeout)._replace(tier=order.level))

    def _take(self, made_for: str, problem: Problem) -> Problem:
        self.used.append(Saved(made_for, problem))
        self._taken.add(problem.puzzle)
        return problem


def _difficulty(problem: Problem) -> tuple[int, float, str]:
    level = LEVELS.index(problem.tier) if problem.tier in LEVELS else len(LEVELS)
    return level, problem.effort, formats.write(problem.puzzle, "link")
