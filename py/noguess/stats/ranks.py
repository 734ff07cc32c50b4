"""Spearman's correlation, which the standard library has only from Python 3.12."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from statistics import correlation


def spearman(xs: Sequence[float], ys: Sequence[float]) -> float:
    return correlation(_ranks(xs), _ranks(ys))


def _ranks(values: Sequence[float]) -> list[float]:
    """Equal values share the middle of their ranks."""
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]
