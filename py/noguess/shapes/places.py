"""The places that a constraint can take, and the check that some cells make one."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import TypeVar

from noguess.engine.model.geometry import Cell, Spot
from noguess.shapes.grid import edges, spots
from noguess.shapes.looks import Look, Place
from noguess.text.message import Message, say

Where = TypeVar("Where", Spot, Cell)

_NEEDS: dict[Place, Message] = {
    "patch": say("one cell or more"),
    "cells": say("one cell or more"),
    "line": say("two cells or more, each touching the last"),
    "edge": say("two cells that share an edge"),
    "cell": say("just one cell"),
    "corner": say("the four cells around a corner"),
    "margin": say("a whole row or column, in order from its clue"),
    "ray": say("a whole diagonal, in order from its clue"),
    "diagonal": say("one of the two long diagonals"),
    "board": say("no cells"),
}


def in_normal_order(look: Look, cells: Sequence[Where]) -> list[Where]:
    """Reading order, wherever the order means nothing."""
    return list(cells) if look.directed or look.place in ("line", "margin", "ray") else sorted(cells)


@cache
def fixed_places(place: Place, directed: bool, side: int) -> list[list[Spot]] | None:
    """Every place that it can take, in normal order. None for a patch, a line or any cells, which are too many."""
    span, inner = range(side), spots(side - 1, side - 1)
    lines = [[(r, c) for c in span] for r in span] + [[(r, c) for r in span] for c in span]
    rays = [[(r, d - r) for r in span if 0 <= d - r < side] for d in range(2 * side - 1)]
    rays += [[(r, side - 1 - c) for r, c in ray] for ray in rays]
    pairs = [[*edge] for edge in edges(side, side)]
    places: dict[Place, list[list[Spot]]] = {
        "edge": pairs + [pair[::-1] for pair in pairs if directed],
        "cell": [[spot] for spot in spots(side, side)],
        "corner": [[(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)] for r, c in inner],
        "margin": lines + [line[::-1] for line in lines],
        "ray": rays + [ray[::-1] for ray in rays if len(ray) > 1],
        "diagonal": [[(i, i) for i in span], [(i, side - 1 - i) for i in span]],
        "board": [[]],
    }
    return places.get(place)


def lack(look: Look, cells: Sequence[Spot], side: int) -> Message | None:
    """What its place needs, if these cells are not that."""
    if (places := fixed_places(look.place, look.directed, side)) is not None:
        fits = in_normal_order(look, cells) in places
    elif look.place == "line":
        fits = len(cells) > 1 and all(max(abs(a - c), abs(b - d)) == 1 for (a, b), (c, d) in pairwise(cells))
    else:
        fits = bool(cells)
    return None if fits else _NEEDS[look.place]
