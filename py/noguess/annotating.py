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
_CELLS = rf"row \d+,? column{_NUMBERS}|column \d+, row{_NUMBERS}|(?:row|column){_NUMBERS}"
_REGION = r"(?P<which>this|that|its) (?:{0})|the (?:{0}) that starts at row (?P<row>\d+), column (?P<col>\d+)"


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
    geometry = puzzle.geometry
    regions = [house for house in (*geometry.houses, *geometry.partial_houses) if not house.is_line]
    nouns = "|".join(sorted({re.escape(house.rule.noun) for house in regions})) or "region"
    shapes = [set(map(geometry.spot, house.cells)) for house in regions]
    cited = [index for index, cells in enumerate(rules) if set(cells) in shapes]
    for found in re.finditer(rf"\b(?:{_REGION.format(nouns)}|{_CELLS})\b", text, re.IGNORECASE):
        span = {"start": found.start(), "end": found.end()}
        if found["row"]:
            meant = [index for index in cited if min(rules[index]) == (int(found["row"]) - 1, int(found["col"]) - 1)]
        elif found["which"]:
            # Of the cited regions, "this" is the first and "that" the second.
            meant = cited[: 1 + (found["which"].lower() == "that")]
        else:
            yield span | _cells(found[0], rules, puzzle)
            continue
        if meant:
            yield span | {"cells": as_lists(rules[meant[-1]]), "use": meant[-1]}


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
