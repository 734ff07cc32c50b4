"""Cages on a solved grid, and what counting alone says of them: how much they tell, and which trades they break."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from typing import Any, NamedTuple

from noguess.engine.make.tilings import Patch
from noguess.engine.make.trades import Trade
from noguess.engine.model.candidates import bits_of, union
from noguess.engine.model.geometry import Cell
from noguess.engine.model.puzzle import Values
from noguess.engine.model.rules import Rule
from noguess.engine.model.tiers import Tier


class Cage(NamedTuple):
    patch: Patch
    #: What stands in its corner.
    label: Any
    #: In eighths of a bit: each bit halves the sets of values that a cage of its size could hold.
    information: int


@dataclass(frozen=True, kw_only=True, eq=False)
class CageStyle:
    """What a kind's cages are like."""

    #: The labels that a cage may have, each with its odds, given its values in rising order.
    labels: Callable[[Sequence[int]], Mapping[Any, int]]
    #: A cage as a rule, given the board, its cells and its label.
    rule: Callable[[Any, Sequence[Cell], Any], Rule]
    #: By tier, the odds of each size from one cell up.
    sizes: Sequence[Sequence[int]]
    #: By tier, the information that its 9×9 boards mostly have, in percent of that which their digits hold.
    shares: Sequence[int]
    #: Before a what-if, medium may leave so many false candidates for each ten cells. A board that it opens no further
    #: mostly falls all at once or not at all, and its first hints are too long.
    most_false: int
    #: Whether a board may have just these labels.
    allows: Callable[[Sequence[Any]], bool] = lambda _: True


def information(cages: Sequence[Cage]) -> int:
    """How much the labels tell of the cages' values. The less that is, the harder a board tends to be."""
    return sum([cage.information for cage in cages])


def usual_information(style: CageStyle, side: int, tier: Tier) -> int:
    """That of a board of the tier. A smaller board needs less: each row fewer takes 1% off, or half that at easy."""
    share = style.shares[tier] - (9 - side if tier > Tier.EASY else (10 - side) // 2)
    in_a_digit = (side**8 - 1).bit_length()  # in eighths of a bit
    return share * side**2 * in_a_digit // 100


@cache
def _labels(style: CageStyle, values: tuple[int, ...]) -> Mapping[Any, int]:
    return style.labels(values)


@cache
def _information_by_label(style: CageStyle, side: int, size: int) -> dict[Hashable, int]:
    sets = [*filter(None, map(style.labels, combinations_with_replacement(range(1, side + 1), size)))]
    counts = Counter(label for labels in sets for label in labels)
    return {label: (len(sets) ** 8 // count**8).bit_length() for label, count in counts.items()}


@cache
def choices_for(style: CageStyle, side: int, values: tuple[int, ...]) -> list[tuple[Any, int]]:
    """The labels for these values, each with its information, and as often as its odds."""
    by_label = _information_by_label(style, side, len(values))
    return [(label, by_label[label]) for label, odds in _labels(style, values).items() for _ in range(odds)]


class KnownTrades:
    """The known trades of one solution. A set of them is an integer, with a bit for each."""

    def __init__(self, style: CageStyle, solution: Values) -> None:
        self._style, self._solution = style, solution
        self.known: list[Trade] = []
        self._of_cell = [0] * len(solution)
        #: By cage: the trades that it is known to break, and those that touch it but are untried. One is tried only
        #: while no other cage is known to break it.
        self._broken: dict[Cage, int] = {}
        self._untried: dict[Cage, int] = {}

    def learn(self, trade: Trade) -> None:
        for cell in trade:
            self._of_cell[cell] |= 1 << len(self.known)
        self.known.append(trade)
        self._untried.clear()

    def unbroken(self, cages: Sequence[Cage]) -> int:
        """Those that would give these cages a second solution."""
        left = (1 << len(self.known)) - 1 & ~union(filter(None, map(self._broken.get, cages)))
        for cage in cages:
            if not left:
                break
            if (untried := self._untried.get(cage)) is None:
                untried = union([self._of_cell[cell] for cell in bits_of(cage.patch)])
            while due := left & untried:
                index = due.bit_length() - 1
                untried ^= 1 << index
                if not self._survives(cage, self.known[index]):
                    self._broken[cage] = self._broken.get(cage, 0) | 1 << index
                    left ^= 1 << index
            self._untried[cage] = untried
        return left

    def _survives(self, cage: Cage, trade: Trade) -> bool:
        values = sorted([trade.get(cell) or self._solution[cell] for cell in bits_of(cage.patch)])
        return cage.label in _labels(self._style, tuple(values))
