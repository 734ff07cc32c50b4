"""Checks what a caller asks for, and turns it into a call on the engine. Python and the page both come through here."""

import re
from collections.abc import Iterator
from math import inf
from random import Random, SystemRandom
from typing import TYPE_CHECKING
from unicodedata import normalize

from noguess.engine.exact import search
from noguess.engine.kind import Kind, Size, size_name
from noguess.engine.model.errors import PuzzleError, refused
from noguess.engine.model.geometry import Json, as_lists
from noguess.engine.model.puzzle import Puzzle, folded
from noguess.engine.model.ticks import Tick
from noguess.engine.model.tiers import TIERS, Tier, tier_word
from noguess.engine.model.validation import shown, whole_number
from noguess.kinds import KINDS, kind_named
from noguess.shapes.looks import LOOKS
from noguess.text.message import say

if TYPE_CHECKING:
    from noguess.engine.make.generation import Options

#: Seconds, wherever a caller sets no limit.
TIMEOUT = 60
#: Seeds pass through JavaScript, whose numbers are exact only so far.
_SEED_BITS = 53
#: How many boards a curated one is the best of: by the most cells on a board, and then by tier.
_QUICK_BEST_OF = {64: (8, 8, 6, 4, 2), 100: (4, 4, 3, 2, 2), inf: (2, 2, 2, 1, 1)}
#: The most digits that Python will print, or read back.
_SEED_DIGITS = 4300
_SIZE = r"([0-9]{1,4})(?: *[x×] *([0-9]{1,4}))?"


def size_from(size: object) -> Size:
    if isinstance(size, str) and (found := re.fullmatch(_SIZE, size.strip().lower())):
        return int(found[1]), int(found[2] or found[1])
    sides = size if isinstance(size, tuple | list) else (size, size)
    if len(sides) != 2 or any(type(side) is not int or not 0 <= side < 10_000 for side in sides):
        text = shown(size)
        cause = say("a size is a number of cells such as 6, or rows and columns such as 10x18, not {text}", text=text)
        raise PuzzleError(cause)
    return sides[0], sides[1]


def tier_from(tier: object) -> Tier:
    if tier == "gentle":
        cause = say("gentle is a choice among easy boards: ask for the tier easy, with gentle=True or --gentle")
        raise PuzzleError(cause)
    if tier not in TIERS:
        raise refused("unknown tier {text}: choose {tiers:or}", text=shown(tier), tiers=TIERS)
    return Tier(TIERS.index(tier))


def seed_from(seed: object) -> int:
    number = SystemRandom().getrandbits(31) if seed is None else whole_number(seed, say("the seed"))
    if abs(number) >= 10**_SEED_DIGITS:
        raise refused("the seed has more than {limit} digits", limit=format(_SEED_DIGITS, ","))
    return number


def seeds_drawn_from(text: str) -> Iterator[int]:
    random = Random(text)
    while True:
        yield random.getrandbits(_SEED_BITS)


def letters_of(name: object) -> str | None:
    """A name without its spaces, punctuation and capitals."""
    return "".join(filter(str.isalnum, normalize("NFKC", name).lower())) if isinstance(name, str) else None


def check_options(kind: Kind, size: Size, tier: Tier, options: "Options") -> "Options":
    """Refuse at once what can't be made, and say what can. The result has a technique or type by its id."""
    kind.check_request(size, tier.label)
    named = {"kind": kind.title, "size": size_name(size), "tier": tier_word(tier.label)}
    if options.symmetric and not kind.offers.symmetric:
        raise refused("{kind} has no symmetric layout", **named)
    if options.gentle and tier != Tier.EASY:
        raise refused("a gentle board is an easy one, not {tier}: choose the tier easy", **named)
    if options.gentle and size not in kind.offers.gentle_sizes:
        sizes = [*map(size_name, kind.offers.gentle_sizes)]
        raise refused("{kind} is not made gentle at size {size}: choose {sizes:or}", sizes=sizes, **named)
    if (count := whole_number(options.best_of, say("the number of boards to choose from"))) < 1:
        raise refused("the number of boards to choose from must be at least 1, not {text}", text=shown(count))
    requires = None if options.requires is None else _technique(kind, tier, options.requires)
    mix = None if options.constraints is None else _mix(kind, size, options.constraints, requires)
    return options._replace(requires=requires, constraints=mix)


def _mix(kind: Kind, size: Size, asked: object, requires: str | None) -> tuple[str, ...]:
    """The types in a list, or in a text with commas between them: each once, and sorted."""
    if not (mixes := kind.offers.mixes):
        mixed = [name for name, each in KINDS.items() if each.offers.mixes]
        raise refused("{kind} has no choice of constraints: choose the kind {kinds:or}", kind=kind.title, kinds=mixed)
    names = asked.split(",") if isinstance(asked, str) else asked
    if not isinstance(names, list | tuple | set | frozenset) or not names:
        raise refused("expected a list of one or more types of constraint, not {text}", text=shown(asked))
    types = sorted(kind.limits.constraints)
    # The picker's words are taken too: a type's title, and the name of a mix.
    known = {letters_of(str(title)): mix for title, mix in mixes.named}
    known |= {letters_of(called): (name,) for name in types for called in (str(LOOKS[name].title), name)}
    if unknown := sorted(shown(name) for name in names if letters_of(name) not in known):
        raise refused("unknown type of constraint {text}: choose {types:or}", text=unknown[0], types=types)
    mix = tuple(sorted({each for name in names for each in known[letters_of(name)]}))
    if len(mix) > mixes.most[size]:
        raise refused(
            "a board of size {size} has too little room to need {count} types of constraint: choose up to {most}",
            size=size_name(size),
            count=len(mix),
            most=mixes.most[size],
        )
    if requires and (owners := mixes.owners(requires)) and not set(owners) & set(mix):
        raise refused("{text} comes up only with {types:or}: add one to the mix", text=shown(requires), types=owners)
    mixes.check(size, mix)
    return mix


def _technique(kind: Kind, tier: Tier, name: object) -> str:
    """The id of a technique that is given by its id or by its name for players, however spaced or capitalised."""
    letters, ladder = letters_of(name), kind.ladder.techniques
    # "Short chain" is one technique's name, and short-chain another's id.
    techniques = [each for each in ladder if name in (each.id, str(each.name))]
    techniques = techniques or [each for each in ladder if letters_of(each.id) == letters]
    techniques = techniques or [each for each in ladder if letters_of(str(each.name)) == letters]
    named = {"kind": kind.title, "text": shown(name), "tier": tier_word(tier.label)}
    if not techniques:
        ids = [*dict.fromkeys(each.id for each in ladder if each.tier <= tier and each.id not in kind.offers.too_rare)]
        raise refused("{kind} has no technique {text}: at {tier}, choose {names:or}", names=ids, **named)
    if all(technique.id in kind.offers.too_rare for technique in techniques):
        raise refused("{text} comes up too seldom in {kind} to make a board that needs it", **named)
    if tier < techniques[0].tier:
        named["lowest"] = tier_word(techniques[0].tier.label)
        raise refused("no {tier} board uses {text}: it first comes up at {lowest}", **named)
    return techniques[0].id


def curated(kind: object, size: object, tier: object, *, gentle: bool = False) -> "Options":
    """For a board that a person is handed: the best of as many as a phone can make in a few seconds."""
    from noguess.engine.make.generation import Options

    (rows, cols), offers = size_from(size), kind_named(kind).offers
    usual = next(counts for most_cells, counts in _QUICK_BEST_OF.items() if rows * cols <= most_cells)
    return Options(offers.symmetric, gentle, 1 if gentle else offers.best_of.get((rows, cols), usual)[tier_from(tier)])


def generate(kind: object, size: object, tier: object, seed: object, tick: Tick, options: "Options") -> Puzzle:
    from noguess.engine.make import generation

    chosen, sides, level = kind_named(kind), size_from(size), tier_from(tier)
    options = check_options(chosen, sides, level, options)
    return generation.generate(chosen, sides, level, seed_from(seed), tick, options)


def solve_report(puzzle: Puzzle, tick: Tick) -> Json:
    grids = [as_lists(folded(solution, puzzle.cols)) for solution in search.solutions(puzzle, 2, tick)]
    return {"solutions": len(grids), "solution": None} | dict(zip(("solution", "other"), grids, strict=False))
