"""What every part can do."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any

from noguess.engine.kind import Size
from noguess.engine.model.geometry import Json


class Part(ABC):
    """A sort of clue. But for `read`, its methods take a puzzle's JSON as `read` leaves it."""

    name: str
    #: Its keys in a puzzle's JSON.
    keys: tuple[str, ...]

    @abstractmethod
    def read(self, data: Json, size: Size) -> Json:
        """Its own keys, checked and in their normal form. A missing key means no clues."""

    def clues(self, data: Json) -> list[Any]:
        """The clues that can be dropped one by one, as sorted tuples. A part that shapes the board has none."""
        return []

    def with_clues(self, data: Json, clues: Iterable[Any]) -> Json:
        """Its own keys, holding just these of its clues."""
        return {key: data[key] for key in self.keys}
