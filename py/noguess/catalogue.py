"""The kinds and their ladders as data, for a page to show before Python has loaded."""

from dataclasses import replace

from noguess import __version__
from noguess.annotating import with_names
from noguess.engine.deduce.technique import Rung
from noguess.engine.exact.search import solutions
from noguess.engine.explain.judge import peers
from noguess.engine.explain.steps import to_step
from noguess.engine.kind import Kind, size_name
from noguess.engine.make.practice import demonstrate
from noguess.engine.model.geometry import Json
from noguess.engine.model.puzzle import Puzzle, folded
from noguess.engine.model.tiers import TIERS
from noguess.examples import examples
from noguess.kinds import KINDS, from_json
from noguess.parts.emblems import emblem_of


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
        "emblem": (kind.emblem or emblem_of(kind.parts))._asdict(),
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
    found = examples(kind)
    techniques = [row for rung in kind.ladder.rungs if rung.key in found and (row := _technique(rung, found[rung.key]))]
    example = _solved(from_json(techniques[0]["position"]))
    return {"name": kind.name, "example": example.to_json(), "techniques": techniques}


def _technique(rung: Rung, example: Json) -> Json | None:
    position = from_json(example["position"])
    if not (move := demonstrate(rung, position)):
        return None
    step = with_names(to_step(position.space, rung, move), position)
    return {
        "technique": rung.id,
        "name": step["name"],
        "tier": rung.tier.label,
        "explanation": rung.explanation,
        "board": example.get("board"),
        "position": position.to_json(),
        "step": step,
        # A what-if's trial digits cross notes out as it goes.
        "peers": peers(position) if "chain" in step else [],
        "drills": example.get("drills", []),
    }


def _solved(position: Puzzle) -> Puzzle:
    return replace(position.bare(), entries=folded(solutions(position, 1)[0], position.cols))
