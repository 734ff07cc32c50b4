"""The small sign that stands for a kind beside its name."""

from typing import NamedTuple


class Emblem(NamedTuple):
    """Two SVG paths on a 24 by 24 grid: one is stroked, and the other filled."""

    lines: str
    solid: str = ""
