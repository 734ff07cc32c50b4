"""What the page needs beside a hint's public form: where its words point, and what a nudge should light."""

import re
from collections.abc import Iterator, Sequence

from noguess.engine.explain.hints import state_of
from noguess.engine.explain.steps import Hint
from noguess.engine.model.geometry import Json, Spot, as_lists
from noguess.engine.model.puzzle import Puzzle, folded
from noguess.engine.model.tiers import TIERS
from noguess.parts import scene_of

# Every sentence names places by the few phrases of engine/model/words.py, and these find them again.
_NUMBERS = r"(?:s \d+(?:, \d+)* and \d+| \d+(?:(?:, \d+)* or \d+)?)"
_PLACE = re.compile(
    rf"\b(?:row \d+,? column{_NUMBERS}|column \d+, row{_NUMBERS}|(?P<lines>row|column){_NUMBERS}"
    r"|(?P<which>this|that|its) (?:region|box|cage))\b",
    re.IGNORECASE,
)


def annotated(answer: Hint, position: Puzzle) -> Json:
    """`position` is the one that the steps start from."""
    data, scene = answer.to_json(), scene_of(position.to_json())
    if not answer.steps:
        return data | {"names": list(_names(answer.text, [], position))}
    for step in data["steps"]:
        for part in (step, *step.get("chain", ())):
            part["names"] = list(_names(part["text"], [scene.cells_under(use) for use in part["uses"]], position))
    candidates = folded(position.space.candidates(state_of(position)), position.cols)
    return data | {"candidates": as_lists(candidates), "nudge": _nudge(data["steps"])}


def _nudge(steps: Sequence[Json]) -> Json:
    """The first step of the highest tier. A what-if cites too much to light, so its cell stands for it."""
    index, step = max(enumerate(steps), key=lambda pair: TIERS.index(pair[1]["tier"]))
    if step["uses"] and "chain" not in step:
        return {"step": index, "uses": step["uses"], "cells": []}
    return {"step": index, "uses": [], "cells": [digit[:2] for digit in step["place"] + step["remove"]]}


def _names(text: str, rules: Sequence[Sequence[Spot]], puzzle: Puzzle) -> Iterator[Json]:
    """`rules` has the cells of each rule that the text cites."""
    for found in _PLACE.finditer(text):
        named = _region(found["which"].lower(), rules, puzzle) if found["which"] else _cells(found[0], rules, puzzle)
        if named:
            yield {"start": found.start(), "end": found.end(), **named}


def _region(which: str, rules: Sequence[Sequence[Spot]], puzzle: Puzzle) -> Json | None:
    """Of the cited regions, "this" is the first and "that" the second."""
    regions = [set(map(puzzle.geometry.spot, house.cells)) for house in puzzle.geometry.houses if not house.is_line]
    cited = [index for index, cells in enumerate(rules) if set(cells) in regions][: 1 + (which == "that")]
    return {"cells": as_lists(rules[cited[-1]]), "use": cited[-1]} if cited else None


def _cells(phrase: str, rules: Sequence[Sequence[Spot]], puzzle: Puzzle) -> Json:
    numbers = {
        axis: [int(number) - 1 for number in re.findall(r"\d+", part[1])]
        for axis, noun in enumerate(("row", "column"))
        if (part := re.search(f"{noun}({_NUMBERS})", phrase, re.IGNORECASE))
    }
    if len(numbers) == 1:
        ((axis, lines),) = numbers.items()
        across = {spot[1 - axis] for cells in rules for spot in cells}
        along = [index for index, cells in enumerate(rules) if [*{spot[axis] for spot in cells}] == lines]
        if along:
            use = max(along, key=lambda index: len(rules[index]))
            return {"cells": as_lists(rules[use]), "use": use}
        # In a step about one row, "column 3" is a cell of that row.
        numbers[1 - axis] = list(across if len(across) == 1 else range((puzzle.cols, puzzle.rows)[axis]))
    return {"cells": [[row, col] for row in numbers[0] for col in numbers[1]]}
