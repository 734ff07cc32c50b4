"""Cuts a list down to what some property needs, such as the strikes that a hint rests on."""

from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")


def reduce_while(holds: Callable[[list[T]], bool], items: Sequence[T]) -> list[T]:
    """Drop each item in turn, from the last, unless `holds` then fails."""
    kept = list(items)
    for index in reversed(range(len(kept))):
        if holds(fewer := kept[:index] + kept[index + 1 :]):
            kept = fewer
    return kept
