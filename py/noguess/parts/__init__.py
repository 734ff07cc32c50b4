"""Parts: the sorts of clue that a board can show, with no meaning attached. A kind names its own in `Kind.parts`."""

from noguess.parts.blocked import BLOCKED
from noguess.parts.cages import CAGES
from noguess.parts.edges import EDGES
from noguess.parts.labels import LABELS, SHAPES
from noguess.parts.margin import MARGIN
from noguess.parts.part import Part
from noguess.parts.regions import REGIONS
from noguess.parts.signs import SIGNS
from noguess.parts.sums import SUMS

#: In the order that links hold them, so a new part goes last.
PARTS: dict[str, Part] = {
    part.name: part for part in (REGIONS, MARGIN, SIGNS, BLOCKED, SUMS, CAGES, LABELS, SHAPES, EDGES)
}

__all__ = ["BLOCKED", "CAGES", "EDGES", "LABELS", "MARGIN", "PARTS", "REGIONS", "SHAPES", "SIGNS", "SUMS", "Part"]
