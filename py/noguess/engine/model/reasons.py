"""An argument in words, with the rules and cells that it cites."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from noguess.engine.model.candidates import Fact, Mask
from noguess.engine.model.geometry import Cell, Citation
from noguess.engine.model.tiers import Tier
from noguess.text.message import Message, Text


class Orders(NamedTuple):
    """Ways to fill some cells, written out."""

    cells: Sequence[Cell]
    values: Sequence[Sequence[int]]


class Bars(NamedTuple):
    """A bar over each of some cells. Its height is 0 where the cell's value does not matter."""

    cells: Sequence[Cell]
    heights: Sequence[int]
    lit: Sequence[bool]


class Reason(NamedTuple):
    text: Message
    uses: Sequence[Citation]
    cells: Sequence[Cell]
    work: int = 1
    #: Set only by a technique whose tier depends on `work`.
    tier: Tier | None = None
    #: What players call this case of the technique, where that has a name of its own.
    name: Text = ""
    chain: Sequence["Move"] = ()
    #: The facts of an alternating chain. A strong link joins the first two, a weak one the next, and so on.
    path: Sequence[Fact] = ()
    #: The orders that still fit, if the argument goes through them.
    orders: Orders | None = None
    bars: Bars | None = None
    #: For a link of a chain, the indexes of the earlier links that it follows from.
    follows: Sequence[int] = ()
    #: Its text points back to what earlier steps struck, so it can't stand alone as an example.
    recalls: bool = False


#: A reason that is worded only when called for. A generator needs to know only that there is one.
LazyReason = Callable[[], Reason]


class Move(NamedTuple):
    """A reason, with what it places and strikes."""

    reason: Reason
    place: Fact | None = None
    strikes: Mask = 0


class DeadEnd(NamedTuple):
    """How a what-if fails."""

    #: A whole clause, with no capital or full stop, that says what breaks: "row 2 has no place for a 3".
    what: Message
    uses: Sequence[Citation]
    cells: Sequence[Cell]
    #: Another clause that says why, where that is not plain to see.
    why: Message | None = None
    #: The whole text of the last link, where a clause is too little.
    told: Message | None = None
    #: The ways that its cells have left, which all fail; or a line's best case.
    orders: Orders | None = None
    bars: Bars | None = None
