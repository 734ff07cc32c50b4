"""The kinds and their ladders as data, for a page to show before Python has loaded."""

from dataclasses import replace

from noguess import __version__
from noguess.annotating import with_names
from noguess.engine.exact.search import solutions
from noguess.engine.explain.steps import to_step
from noguess.engine.kind import Kind, size_name
from noguess.engine.make.practice import demonstrate
from noguess.engine.model.geometry import Json
from noguess.engine.model.puzzle import Puzzle, folded
from noguess.engine.model.tiers import TIERS
from noguess.examples import examples
from noguess.kinds import KINDS, from_json


def catalogue() -> Json:
    return {"version": __version__, "tiers": list(TIERS), "kinds": [_entry(kind) for kind in KINDS.values()]}


def guide() -> Json:
    return {"kinds": [_chapter(kind) for kind in KINDS.values()]}


def _entry(kind: Kind) -> Json:
    return {
        "name": kind.name,
        "title": kind.title,
        "other_names": list(kind.other_names),
        "rules": kind.rules,
        "standard": size_name(kind.standard),
        "first": size_name(kind.first_size),
        "minis": [size_name(size) for size in kind.minis],
        "symmetric": kind.symmetric,
        "parts": list(kind.parts),
        "values": kind.values,
        "highest_clue": kind.highest_clue,
        "tap_cycles": kind.tap_cycles,
        "shows_reach": kind.shows_reach,
        "square": kind.square,
        "sides": list(kind.sides),
        "offers": [
            {"size": size_name(size), "rows": size[0], "cols": size[1], "tiers": list(tiers)}
            | {"gentle": size in kind.gentle_sizes}
            for size, tiers in kind.offers.items()
        ],
        "tier_lines": dict(zip(TIERS, kind.tier_lines, strict=True)),
    }


def _chapter(kind: Kind) -> Json:
    positions = {key: from_json(example["position"]) for key, example in examples(kind).items()}
    techniques = []
    for rung in kind.ladder.rungs:
        position = positions.get(rung.key)
        if not position or not (move := demonstrate(rung, position)):
            continue
        step = with_names(to_step(position.space, rung, move), position)
        row = {"technique": rung.id, "name": step["name"], "tier": rung.tier.label, "explanation": rung.explanation}
        techniques.append(row | {"practise": not rung.rare, "position": position.to_json(), "step": step})
    return {
        "name": kind.name,
        "example": _solved(positions[kind.ladder.rungs[0].key]).to_json(),
        "techniques": techniques,
    }


def _solved(position: Puzzle) -> Puzzle:
    return replace(position.bare(), entries=folded(solutions(position, 1)[0], position.cols))
