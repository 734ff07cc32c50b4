"""The sets that a clue has left, and which of them its cells can take. Nothing here knows of a board."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, permutations
from math import comb
from operator import and_
from typing import NamedTuple

from noguess.engine.deduce.arrangements import Distinct
from noguess.engine.model.candidates import bits_of, union
from noguess.engine.model.window import CellOptions
from noguess.rules.constraints.sets.forms import Addition, Combination, Values
from noguess.rules.sums.sets import DIGITS_IN, EVERY_DIGIT, HIGHEST, Digits, extreme, just

#: A bit for each of a clue's cells, in their order.
Positions = int
#: For each cell, the others that can't hold the same digit.
Seeing = tuple[Positions, ...]
#: The options of the empty cells side by side, as `Arrangements` packs them.
Packed = int

#: Where digits may repeat, the sets are listed only once there are so few empty cells, and so few sets to try.
_MOST_EMPTY, _MOST_TRIED = 8, 3003
#: The most empty cells over which a set with a repeat is laid in every order.
_MOST_ORDERED = 5
#: Up to so many cells, it is quicker to try each order of a set than to search, and to sift a clue's sets as its digits
#: become known than to work them out again.
_SMALL = 4
_WIDTH = HIGHEST + 1


class DigitSet(NamedTuple):
    values: Values
    digits: Digits
    repeats: bool = False


def all_differ(seeing: Seeing) -> bool:
    return seeing == all_seeing(len(seeing))


@cache
def all_seeing(count: int) -> Seeing:
    return tuple([(1 << count) - 1 ^ 1 << position for position in range(count)])


class SetTable:
    """A form with no place on a board, which all clues of one total and shape share. Get one from `table_of`."""

    def __init__(self, form: Combination, side: int, seeing: Seeing) -> None:
        self.form, self.side, self.seeing = form, side, seeing
        self.differ = all_differ(seeing)


table_of = lru_cache(maxsize=2048)(SetTable)


class Fit(NamedTuple):
    """The sets of a rest that its cells' candidates can take."""

    #: For each, the options that it can use.
    layouts: dict[DigitSet, Packed]
    fitting: tuple[DigitSet, ...]
    #: The digits of each, and those that are in every one.
    choices: tuple[Digits, ...]
    needed: Digits
    #: The options that any of them uses.
    options: CellOptions


class Rest:
    """What is left of a clue, once the cells that are down to one digit are taken out."""

    def __init__(self, table: SetTable, options: CellOptions) -> None:
        values: list[int | None] = []
        held = 0
        for bits in options:
            if bits & bits - 1:
                held |= bits
                values.append(None)
            else:
                values.append(bits.bit_length())
        self.table, self.options = table, options
        #: The digits that any of its empty cells can take.
        self._held = held
        self.empty, self.places, self.known, self.repeated, self._allowed, self.is_listed, self.sets, self.digits = (
            _placed(table, *values)
        )
        self._fit: Fit | None = None

    @property
    def free(self) -> CellOptions:
        """The options, less the known digits that each empty cell sees."""
        return tuple(map(and_, self.options, self._allowed)) if self.known else self.options

    @property
    def fit(self) -> Fit:
        # Most rests are asked just once or twice, so the set-up of a `cached_property` would cost more than it saves.
        if self._fit is None:
            self._fit = self._fitted()
        return self._fit

    def _fitted(self) -> Fit:
        free, empty, layouts = self.free, self.empty, {}
        packed = every_used = 0
        for position in reversed(empty):
            packed = packed << _WIDTH | free[position]
        count, needed = len(empty), EVERY_DIGIT
        ones = _ones(count)
        spare = ones << HIGHEST
        for each in self.sets:
            options = packed & each.digits * ones
            if (options | spare) - ones & spare != spare:  # some cell can take none of its digits
                continue
            if each.repeats:
                used = _laid_with_repeats(each.values, _among(self.table.seeing, empty), options)
            else:
                used = options if options == each.digits * ones else _laid(each.values, options)
            if used or not count:
                layouts[each] = used
                every_used |= used
                needed &= each.digits
        choices = tuple([each.digits for each in layouts])
        return Fit(layouts, tuple(layouts), choices, needed if layouts else 0, self._unpacked(every_used))

    @property
    def is_seen_to_fit(self) -> bool:
        """Whether `fit` has already found a way for every option. No argument about the clue alone then strikes."""
        is_exact = self.table.differ or len(self.empty) <= _MOST_ORDERED
        return is_exact and self._fit is not None and self._fit.options == self.options

    @property
    def fitting(self) -> tuple[DigitSet, ...]:
        return self.fit.fitting

    @property
    def needed(self) -> Digits:
        return self.fit.needed

    def keeping(self, digits: Digits) -> CellOptions:
        """The options, with only these digits in the empty cells."""
        if not self._held & ~digits:
            return self.options
        return tuple([bits & digits if bits & bits - 1 else bits for bits in self.options])

    def partnered(self) -> CellOptions:
        """A quicker way to `fit.options`, for a rest with one or two empty cells."""
        if len(self.empty) == 1:
            return self.keeping(self.digits)
        (first, second), options = self.empty, [*self.options]
        one, other = options[first] & self._allowed[first], options[second] & self._allowed[second]
        firsts = seconds = 0
        for _, digits, _ in self.sets:
            low = digits & -digits
            high = digits ^ low or low
            if one & low and other & high:
                firsts, seconds = firsts | low, seconds | high
            if one & high and other & low:
                firsts, seconds = firsts | high, seconds | low
        options[first], options[second] = firsts, seconds
        return tuple(options)

    def usable(self, sets: Sequence[DigitSet]) -> CellOptions:
        """The options that some of these fitting sets use."""
        layouts = self.fit.layouts
        return self._unpacked(union([layouts[each] for each in sets]))

    def _unpacked(self, used: Packed) -> CellOptions:
        options = list(self.options)
        for position in self.empty:
            options[position] = used & EVERY_DIGIT
            used >>= _WIDTH
        return tuple(options)

    def left_by(self, sets: Sequence[DigitSet]) -> CellOptions:
        """What a player sees at once if only these fitting sets remain: their digits, and in two cells the partners."""
        return self.usable(sets) if len(self.empty) <= 2 else self.keeping(union([each.digits for each in sets]))

    def homes(self, digit: int) -> Positions:
        bit = just(digit)
        return sum([1 << position for position in self.empty if self.options[position] & bit])

    def without(self, digit: int, positions: Positions) -> "Rest":
        options = [bits & ~just(digit) if positions >> at & 1 else bits for at, bits in enumerate(self.options)]
        return rest_of(self.table, tuple(options))

    def sets_with(self, digits: Digits) -> list[DigitSet]:
        """Those that have any of these."""
        return [each for each in self.sets if each.digits & digits]


#: For rests that no tally keeps.
rest_of = lru_cache(maxsize=1024)(Rest)


class _Placed(NamedTuple):
    """All that a clue's known digits settle, whatever the candidates of its empty cells."""

    empty: tuple[int, ...]
    places: Positions
    known: Values
    #: A digit that two known cells have though they see each other, or 0.
    repeated: int
    #: By cell: the digits that no known one keeps out of it. A known cell is left as it is.
    allowed: CellOptions
    #: False while a large cage has too many sets to list. It then has none in `sets`.
    is_listed: bool
    #: The sets that the empty cells may hold, and all the digits in them.
    sets: tuple[DigitSet, ...]
    digits: Digits


@lru_cache(maxsize=4096)
def _placed(table: SetTable, *values: int | None) -> _Placed:
    """`values` has None for an empty cell, and 0 for one with no digit left."""
    empty = tuple([position for position, value in enumerate(values) if value is None])
    barred, repeated, places = [0] * (table.side + 1), 0, sum([1 << position for position in empty])
    for position, digit in enumerate(values):
        if digit is not None:
            if barred[digit] >> position & 1:
                repeated = digit
            barred[digit] |= table.seeing[position]
    known = tuple(sorted([digit for digit in values if digit is not None]))
    sets = () if repeated or 0 in known else _sets_left(table, known, places, barred)
    digits = union([each.digits for each in sets or ()])
    allowed = [EVERY_DIGIT] * len(values)
    for digit in known:
        for position in empty:
            allowed[position] &= ~just(digit) if barred[digit] >> position & 1 else EVERY_DIGIT
    return _Placed(empty, places, known, repeated, tuple(allowed), sets is not None, sets or (), digits)


def _sets_left(table: SetTable, known: Values, empty: Positions, barred: Sequence[int]) -> tuple[DigitSet, ...] | None:
    form, count = table.form, empty.bit_count()
    if table.differ:
        held = union([*map(just, known)])
        return tuple([_set_of(DIGITS_IN[each ^ held]) for each in _whole_sets(table) if each & held == held])
    if count > _MOST_EMPTY or comb(table.side + count - 1, count) > _MOST_TRIED:
        return None
    sets = []
    for values in _meeting(form, table.side, known, count):
        for digit in values:
            if values.count(digit) > _most_alike(table.seeing, empty & ~barred[digit]):
                break
        else:
            sets.append(_set_of(values))
    return tuple(sets)


@lru_cache(maxsize=1024)
def _set_of(values: Values) -> DigitSet:
    return DigitSet(values, union([*map(just, values)]), len({*values}) < len(values))


@lru_cache(maxsize=1024)
def _whole_sets(table: SetTable) -> tuple[Digits, ...]:
    holds, args, sets = table.form.holds, table.form.args, combinations(range(1, table.side + 1), len(table.seeing))
    return tuple([sum(map(just, values)) for values in sets if holds(values, *args)])


@lru_cache(maxsize=1024)
def _meeting(form: Combination, side: int, known: Values, count: int) -> tuple[Values, ...]:
    """The sets that meet it together with the known digits, with any repeats at all."""
    if known and len(known) + count <= _SMALL:
        having = (values for values in _meeting(form, side, known[1:], count + 1) if known[0] in values)
        return tuple([_less(values, known[0]) for values in having])
    holds, args, sets = form.holds, form.args, combinations_with_replacement(range(1, side + 1), count)
    return tuple([values for values in sets if holds(tuple(sorted(known + values)) if known else values, *args)])


def _less(values: Values, digit: int) -> Values:
    at = values.index(digit)
    return values[:at] + values[at + 1 :]


def repeating(rest: Rest) -> list[Values]:
    """The sets that would meet a small clue, but for a digit that they repeat where they may not."""
    if len(rest.empty) > 3:
        return []
    allowed = {each.values for each in rest.sets}
    return [x for x in _meeting(rest.table.form, rest.table.side, rest.known, len(rest.empty)) if x not in allowed]


@lru_cache(maxsize=2048)
def _most_alike(seeing: Seeing, cells: Positions) -> int:
    """The most of these cells that can hold one digit."""
    if not cells:
        return 0
    last = cells.bit_length() - 1
    others = cells ^ 1 << last
    return max(_most_alike(seeing, others), 1 + _most_alike(seeing, others & ~seeing[last]))


@cache
def _ones(count: int) -> Packed:
    return sum(1 << _WIDTH * slot for slot in range(count))


@cache
def _all_different(count: int) -> Distinct:
    return Distinct(count, [0] * HIGHEST)


@lru_cache(maxsize=8192)
def _laid(values: Values, options: Packed) -> Packed:
    """The options that some order of a set uses. They hold only its digits, of which it has one for each cell."""
    if len(values) <= _SMALL:
        return _in_some_order(values, all_seeing(len(values)), options)
    return options ^ _all_different(len(values)).unused(options)


def _in_some_order(values: Values, seeing: Seeing, options: Packed) -> Packed:
    used = 0
    for order in _orders(values, seeing):
        if order & options == order:
            used |= order
    return used


def _laid_with_repeats(values: Values, seeing: Seeing, options: Packed) -> Packed:
    if len(values) <= _MOST_ORDERED:
        return _in_some_order(values, seeing, options)
    ones = _ones(len(values))
    has_homes = all((options & just(digit) * ones).bit_count() >= values.count(digit) for digit in values)
    return options if has_homes and all(options >> _WIDTH * i & EVERY_DIGIT for i in range(len(values))) else 0


@lru_cache(maxsize=512)
def _among(seeing: Seeing, positions: tuple[int, ...]) -> Seeing:
    return tuple(sum(1 << i for i, other in enumerate(positions) if seeing[at] >> other & 1) for at in positions)


@lru_cache(maxsize=4096)
def _orders(values: Values, seeing: Seeing) -> tuple[Packed, ...]:
    pairs = [(i, j) for i, seen in enumerate(seeing) for j in bits_of(seen) if j < i]
    orders = (order for order in dict.fromkeys(permutations(values)) if all(order[i] != order[j] for i, j in pairs))
    return tuple([sum([1 << _WIDTH * i + value - 1 for i, value in enumerate(order)]) for order in orders])


def bounds(rest: Rest, position: int) -> tuple[Sequence[int], Sequence[int]]:
    """The least digits that the other empty cells can hold, and the greatest."""
    free = rest.free
    others = tuple(sorted([free[other] for other in rest.empty if other != position]))
    if rest.table.differ:
        return extreme(others, high=False), extreme(others, high=True)
    return sorted([(bits & -bits).bit_length() for bits in others]), [bits.bit_length() for bits in others]


def within_bounds(rest: Rest, position: int) -> Digits:
    """The digits that `bounds` leaves a cell."""
    if not isinstance(form := rest.table.form, Addition):
        return rest.options[position]
    (lowest, highest), total = bounds(rest, position), form.to_go(rest.known)
    least, most = min(max(total - sum(highest), 1), _WIDTH), min(max(total - sum(lowest), 0), HIGHEST)
    return rest.options[position] & (1 << most) - 1 & -1 << least - 1
