"""The sets of digits that make a sum, and the ways to lay them along a run. A set has bit d - 1 for the digit d."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from noguess.engine.deduce.arrangements import ANY_NUMBER, Arrangements, Choices, Distinct
from noguess.engine.model.candidates import Memo, bits_of, union
from noguess.engine.model.window import CellOptions

Digits = int

HIGHEST = 9
EVERY_DIGIT: Digits = (1 << HIGHEST) - 1
#: By set: its digits, from the least up.
DIGITS_IN = Memo[Digits, tuple[int, ...]](lambda digits: tuple(bit + 1 for bit in bits_of(digits)), EVERY_DIGIT + 1)


def just(digit: int) -> Digits:
    return 1 << digit - 1 if 1 <= digit <= HIGHEST else 0


@cache
def sets_for(length: int, total: int, highest: int = HIGHEST) -> tuple[Digits, ...]:
    return tuple(sum(map(just, each)) for each in combinations(range(1, highest + 1), length) if sum(each) == total)


@lru_cache(maxsize=4096)
def extreme(options: CellOptions, *, high: bool) -> tuple[int, ...]:
    """The least (or greatest) digits that cells which all differ can hold. Where two tie, one takes the next digit."""
    free, digits = union(options), []
    ends = sorted([bits.bit_length() if high else (bits & -bits).bit_length() for bits in options], reverse=high)
    for end in ends:
        free &= (1 << end) - 1 if high else -1 << max(end - 1, 0)
        # With no digit left the cells can't be filled. A digit of 45 or -45 then rules out everything.
        digit = (free.bit_length() or -45) if high else ((free & -free).bit_length() or 45)
        free &= ~just(digit)
        digits.append(digit)
    return tuple(digits)


class Rest(NamedTuple):
    """What is left of a run, once the cells that are down to one digit are taken out."""

    #: The options of all its cells, and the digits of those that are down to one.
    options: CellOptions
    known: Digits
    #: The positions of the other cells, what they add up to, and the sets that make that without a known digit.
    empty: tuple[int, ...]
    total: int
    sets: tuple[Digits, ...]
    #: The digits that are in any of the sets.
    digits: Digits

    def keeping(self, digits: Digits) -> CellOptions:
        """The run's options, with only these digits in its empty cells."""
        return tuple([bits & digits if bits & bits - 1 else bits for bits in self.options])


@lru_cache(maxsize=4096)
def rest_of(total: int, options: CellOptions, highest: int = HIGHEST) -> Rest:
    """It has no sets if a known digit repeats, or if a cell has no digit left."""
    known, empty = 0, []
    for position, bits in enumerate(options):
        if bits & bits - 1:
            empty.append(position)
        else:
            known |= bits
    sets = tuple([digits ^ known for digits in sets_for(len(options), total, highest) if digits & known == known])
    if known.bit_count() + len(empty) < len(options):
        sets = ()
    return Rest(options, known, tuple(empty), total - sum(DIGITS_IN[known]), sets, union(sets))


@cache
def _making(length: int, total: int) -> Arrangements:
    return Distinct(length, [0] * HIGHEST, endings=sum(1 << digits for digits in sets_for(length, total)))


def _to_fill(rest: Rest) -> tuple[Arrangements, Choices]:
    """The ways to make what is left of the sum, and the digits that the empty cells may choose from."""
    ways = _making(len(rest.empty), rest.total)
    return ways, ways.packed([rest.options[position] & rest.digits for position in rest.empty])


@lru_cache(maxsize=4096)
def usable(rest: Rest) -> CellOptions:
    """The run's options that some way of filling it uses."""
    options, (ways, choices) = list(rest.options), _to_fill(rest)
    used = choices ^ ways.unused(choices)
    if not rest.sets or (rest.empty and not used):
        return (0,) * len(options)
    for position, digits in zip(rest.empty, ways.unpacked(used), strict=True):
        options[position] = digits
    return tuple(options)


def fillings(rest: Rest) -> Iterator[tuple[int, ...]]:
    """Each way to fill the run's empty cells, in rising order."""
    ways, choices = _to_fill(rest)
    return (tuple(choice + 1 for choice in way) for way in ways.listed(choices) if rest.sets)


def count_fillings(rest: Rest, cut: int = ANY_NUMBER) -> int:
    ways, choices = _to_fill(rest)
    return ways.count(choices, cut) if rest.sets else 0
