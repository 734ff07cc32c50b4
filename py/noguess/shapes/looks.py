"""How a type of constraint is written and drawn, as data. The page gets the same data in the lineup."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from noguess.engine.model.geometry import Json
from noguess.shapes.by_type import ByType
from noguess.text.message import Text

#: Where a constraint sits. `places.py` says which cells each of these takes.
Place = Literal["patch", "line", "edge", "cell", "corner", "margin", "ray", "diagonal", "cells", "board"]


class Key(NamedTuple):
    """A value that a constraint has besides its cells, such as a cage's sum."""

    name: str
    #: What the editor calls it.
    title: Text
    #: "digits" is a list of up to four values of a cell, and "choices" is a list of different choices.
    sort: Literal["number", "digits", "choice", "choices"] = "number"
    least: int = 1
    most: int | Literal["side"] = 999
    #: Each with what a player is shown for it.
    choices: Mapping[str, Text] = {}
    #: If there are any, the "choices" must all come from one of these.
    families: tuple[tuple[str, ...], ...] = ()
    optional: bool = False
    #: What a missing value means. It is written out, but not drawn.
    default: int | None = None


class Style(NamedTuple):
    """Two types that share a place differ in more than their tint, so that black ink tells them apart."""

    #: A patch: "dashed" or "walled". A line: "thin", "thick", "plain", "zigzag", "dotted" or "dashed". An edge:
    #: "white", "black", "letter" or "sign". A cell: "circle" or "square". The margin: "plain" or "framed".
    #: Any cells: "shaded".
    form: str = "plain"
    tint: Literal["grey", "green", "purple", "blue"] = "grey"
    #: What a line has at its first cell and at its last: "bulb", "ring", "head" or nothing.
    start: str = ""
    end: str = ""
    letter: str = ""


class Look(NamedTuple):
    #: The constraint's "type" in JSON and links: letters from a to z.
    name: str
    title: Text
    #: For phrases such as "the {noun} at row 2, column 3".
    noun: Text
    #: It stands under a board that has one. On a "board" place, so do the texts of the choices made.
    rule: Text
    place: Place
    style: Style = Style()
    keys: tuple[Key, ...] = ()
    #: Whether the two cells of an edge differ in their parts, and whether a line may end where it started.
    directed: bool = False
    loops: bool = False

    def label(self, constraint: Mapping[str, Any]) -> str:
        """The text that is drawn with it: "14", "12×" or "1 2 2"."""
        values = ((key, constraint.get(key.name)) for key in self.keys if key.sort != "choices")
        return "".join(_shown(key, value) for key, value in values if value not in (None, key.default))

    def to_json(self) -> Json:
        keys = [
            key._asdict() | {"title": str(key.title), "choices": {k: str(text) for k, text in key.choices.items()}}
            for key in self.keys
        ]
        texts = {field: str(getattr(self, field)) for field in ("title", "noun", "rule")}
        return self._asdict() | texts | {"style": self.style._asdict(), "keys": keys}


def _shown(key: Key, value: Any) -> str:
    return " ".join(map(str, value)) if key.sort == "digits" else str(key.choices.get(value, value))


LOOKS = ByType[Look]()
