"""Blocked cells: black ones, which hold no value."""

from noguess.engine.kind import Size
from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.geometry import Json
from noguess.engine.model.validation import shown, whole_number
from noguess.parts.grid import read_grid
from noguess.parts.part import Part


class Blocked(Part):
    name = "blocked"
    keys = ("blocked",)

    def read(self, data: Json, size: Size) -> Json:
        return {"blocked": read_grid(data, "blocked", size, _flag, 0)}


BLOCKED = Blocked()


def _flag(item: object, place: str) -> int:
    if (flag := whole_number(item, place)) not in (0, 1):
        raise PuzzleError(f"{place} is {shown(flag)}, out of range: it is 1 for a black cell and 0 for a white one")
    return flag
