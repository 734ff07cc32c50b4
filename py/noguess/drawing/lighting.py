"""A step, lit in gold on its board."""

from collections.abc import Iterator

from noguess.drawing.board import DIGIT_SIZE, note, spots
from noguess.drawing.layout import CELL, Layout
from noguess.drawing.shapes import GOLD, GOLD_WASH, PALE_GOLD_WASH, Path, Text, digit, square
from noguess.engine.model.geometry import Spot
from noguess.engine.model.puzzle import Json


def washes(data: Json, layout: Layout, step: Json) -> Iterator[Path]:
    """A pale wash over the rules that the step cites, and a full one over what to look at."""
    cited = sorted({spot for use in step["uses"] for spot in _scope(data, use)})
    yield Path([square(layout.centre(*spot), CELL) for spot in cited], fill=PALE_GOLD_WASH)
    watched = sorted({(r, c) for r, c, *_ in [*step["cells"], *step["place"]]})
    lit = [square(layout.centre(*spot), CELL) for spot in watched]
    lit += [square(layout.clue_centre(*use["clue"]), layout.band - 6) for use in step["uses"] if "clue" in use]
    lit += [square(layout.between(*use["sign"]), layout.gap) for use in step["uses"] if "sign" in use]
    yield Path(lit, fill=GOLD_WASH)


def _scope(data: Json, use: Json) -> list[Spot]:
    if "clue" in use:
        side, i = use["clue"]
        return _scope(data, {"col" if side in {"top", "bottom"} else "row": i})
    if "sign" in use:
        return [(r, c) for r, c in use["sign"]]
    if "region" in use:
        return [(r, c) for r, c in spots(data) if "regions" in data and data["regions"][r][c] == use["region"]]
    return [(r, c) for r, c in spots(data) if r == use.get("row") or c == use.get("col")]


def digits(layout: Layout, step: Json, notes_across: int) -> Iterator[Text]:
    for r, c, value in step["place"]:
        yield digit(value, layout.centre(r, c), DIGIT_SIZE, GOLD, bold=True)
    for r, c, value in _struck(step):
        yield note(value, layout, (r, c), notes_across, GOLD)


def strikes(layout: Layout, step: Json, notes_across: int) -> Path:
    reach = 13 / notes_across
    centres = [layout.note_centre(r, c, value, notes_across) for r, c, value in _struck(step)]
    return Path([[(x - reach, y + reach), (x + reach, y - reach)] for x, y in centres], stroke=GOLD, width=1)


def _struck(step: Json) -> list[list[int]]:
    placed = {(r, c) for r, c, _ in step["place"]}
    return [[r, c, value] for r, c, value in step["remove"] if (r, c) not in placed]
