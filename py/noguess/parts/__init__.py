"""Parts: the sorts of clue that a board can show, with no meaning attached. A kind names its own in `Kind.parts`."""

from noguess.engine.model.geometry import Json
from noguess.parts.blocked import BLOCKED
from noguess.parts.cages import CAGES
from noguess.parts.edges import EDGES
from noguess.parts.labels import LABELS, SHAPES
from noguess.parts.margin import MARGIN
from noguess.parts.part import Part
from noguess.parts.regions import REGIONS
from noguess.parts.scene import Scene
from noguess.parts.signs import SIGNS
from noguess.parts.sums import SUMS

#: In the order that links hold them, so a new part goes last.
PARTS: dict[str, Part] = {
    part.name: part for part in (REGIONS, MARGIN, SIGNS, BLOCKED, SUMS, CAGES, LABELS, SHAPES, EDGES)
}

__all__ = [
    "BLOCKED", "CAGES", "EDGES", "LABELS", "MARGIN", "PARTS", "REGIONS", "SHAPES", "SIGNS", "SUMS", "Part", "parts_in",
    "scene_of",
]  # fmt: skip


def parts_in(data: Json) -> list[Part]:
    return [part for part in PARTS.values() if part.keys[0] in data]


def scene_of(data: Json) -> Scene:
    scene = Scene(data["rows"], data["cols"])
    for r in range(scene.rows):
        scene.add_rule({"row": r}, [(r, c) for c in range(scene.cols)])
    for c in range(scene.cols):
        scene.add_rule({"col": c}, [(r, c) for r in range(scene.rows)])
    for part in parts_in(data):
        part.add_to(scene, data)
    return scene
