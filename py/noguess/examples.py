"""Each technique's example: a position in which it fires. An example is its test, and its picture in the guide."""

import json
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random

from noguess.engine.deduce.technique import Rung
from noguess.engine.explain.steps import to_step
from noguess.engine.kind import Kind
from noguess.engine.make.practice import demonstrate, practise
from noguess.engine.model.errors import GaveUp, PuzzleError
from noguess.engine.model.geometry import Json, as_lists
from noguess.engine.model.puzzle import Puzzle
from noguess.engine.model.ticks import Tick, rationed
from noguess.kinds import from_json

#: The work spent on each technique of a kind that has no examples written down.
_TICKS_UNWRITTEN = 3000


def examples_file(kind: Kind) -> Path:
    if kind.module is None:
        return Path(__file__).parent / "kinds" / kind.name / "examples.jsonl"
    return Path(sys.modules[kind.module].__file__ or "").with_name(f"{kind.name}.examples.jsonl")


def examples(kind: Kind) -> dict[str, Json]:
    """By rung: a position, with what the rung must place and remove there. A rung may have none."""
    return _written(kind) or _found(kind, {}, lambda: rationed(_TICKS_UNWRITTEN))


def write_examples(kind: Kind, new_tick: Callable[[], Tick], *, afresh: bool = False) -> list[Rung]:
    """Keep the examples that still hold, and look for the rest. Returns the rungs that are left without one."""
    found = _found(kind, {} if afresh else _written(kind), new_tick)
    lines = (json.dumps(example, separators=(",", ":")) + "\n" for example in found.values())
    examples_file(kind).write_text("".join(lines), encoding="utf-8")
    return [rung for rung in kind.ladder.rungs if rung.key not in found]


def _written(kind: Kind) -> dict[str, Json]:
    path = examples_file(kind)
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return {example["rung"]: example for example in map(json.loads, lines)}


def _found(kind: Kind, known: dict[str, Json], new_tick: Callable[[], Tick]) -> dict[str, Json]:
    found = {}
    for rung in kind.ladder.rungs:
        with suppress(GaveUp, PuzzleError):
            kept = rung.key in known and _example(rung, from_json(known[rung.key]["position"]))
            if example := kept or _example(rung, practise(kind, rung, Random(rung.key), new_tick(), smallest=True)):
                found[rung.key] = example
    return found


def _example(rung: Rung, position: Puzzle) -> Json | None:
    """None unless the rung fires there."""
    if (move := demonstrate(rung, position)) is None:
        return None
    step = to_step(position.space, rung, move)
    if step.tier != rung.tier.label:
        return None
    return {
        "rung": rung.key,
        "place": as_lists(step.place),
        "remove": as_lists(step.remove),
        "position": position.to_json(),
    }
