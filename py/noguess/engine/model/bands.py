"""Finds the few things that a change touches among a large board's many, without asking each."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from noguess.engine.model.candidates import union

T = TypeVar("T")

#: With no more things than this, asking each is quicker.
FEW = 100
_IN_A_BAND = 12


class Bands(Generic[T]):
    def __init__(self, things: Sequence[T], mask_of: Callable[[T], int]) -> None:
        """It pays if neighbours in `things` lie near each other on the board."""
        bands = [things[start : start + _IN_A_BAND] for start in range(0, len(things), _IN_A_BAND)]
        self._things = things
        self._bands = [(union(map(mask_of, band)), band) for band in bands] if len(things) > FEW else []

    def near(self, mask: int) -> Sequence[T]:
        """In order: all that meet the mask, and some that don't."""
        return [thing for own, band in self._bands if own & mask for thing in band] if self._bands else self._things
