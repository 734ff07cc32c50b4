"""Scans of a row or column, under all the rules of one type along it."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import islice
from typing import Any, NamedTuple

from noguess.engine.deduce.arrangements import ANY_NUMBER, Arrangement, Arrangements, Choices, Distinct
from noguess.engine.deduce.misfits import misfit
from noguess.engine.deduce.scans import (
    MOST_LISTED,
    MOST_SHOWN,
    Scan,
    Scanned,
    ScannedSet,
    all_have,
    dashed,
    none_has,
    scan_tier,
    values_in,
)
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import Fact, Mask, Memo, Space, State
from noguess.engine.model.geometry import Cell, Citation, House
from noguess.engine.model.names import cell_name, line_name, places_along, the
from noguess.engine.model.reasons import Bars, DeadEnd, LazyReason, Orders, Reason
from noguess.engine.model.tiers import Tier
from noguess.text.forms import either, listed
from noguess.text.message import Message, Text, say, say_count, sentences

Order = tuple[int, ...]


class LineRule(NamedTuple):
    """One of a line's rules, as a sentence names it and as a reader tests it."""

    name: Message
    #: The positions whose values decide whether it is met, in order.
    positions: Sequence[int]
    is_met: Callable[[Order], bool]


class Objection(NamedTuple):
    """Why a line's rules can't be met."""

    #: A whole clause.
    why: Message
    #: The order that comes nearest, where the clause tells of one.
    bars: Bars | None = None
    #: The rule that the bars are seen from. A step cites it first, since the page labels them by that.
    leading: Sequence[Citation] = ()


def line_houses(space: Space) -> dict[int, House]:
    """The rows and columns that are houses, by their place among all the rows and then all the columns."""
    geometry = space.geometry
    found = {
        house.citation.which + geometry.rows * (house.citation.name == "col"): house
        for house in geometry.houses
        if house.is_line
    }
    return dict(sorted(found.items()))


def _layout(space: Space, house: House) -> tuple[int, Choices, Mask, Mask, Memo[Choices, Mask]]:
    """A house's values lie side by side in a state, each with a bit for every position. So they are its `Choices`.

    It returns where they start, all their bits, the house's flag and scope, and the mask for any of those choices.
    """
    groups, bit, fact_at = space.value_groups[house], space.bit, space.fact_at
    start = groups[0].start

    def mask(choices: Choices) -> Mask:
        facts = 0
        while choices:
            highest = choices.bit_length()
            facts |= bit[fact_at[start + highest]]
            choices ^= 1 << (highest - 1)
        return facts

    every = sum(group.field for group in groups) >> start
    return start, every, space.flag(house), space.scope(house.cells), Memo(mask, capacity=256)


@lru_cache(maxsize=16384)
def _unused(arrangements: Arrangements, choices: Choices, cut: int) -> Choices:
    return arrangements.unused(choices, cut)


class Line(Scanned):
    """A row or column that has rules along it. In its arrangements, each value from 1 up chooses a position."""

    def __init__(self, space: Space, house: House, uses: Sequence[Citation], arrangements: Arrangements) -> None:
        self.space, self.house, self.uses, self.arrangements = space, house, uses, arrangements
        self.size = len(house.cells)
        self.start, self.every_choice, flag, self.scope, self.masks = space.cached(_layout)(house)
        self.watched = self.scope | flag
        self.unused = partial(_unused, arrangements)

    @abstractmethod
    def rules_named(self) -> Message:
        """A name for them all, such as "its signs"."""

    @abstractmethod
    def objection(self, choices: Choices) -> Objection:
        """Why no arrangement fits these candidates, though every value can find a cell."""

    @abstractmethod
    def rules(self, choices: Choices) -> Sequence[LineRule]: ...

    @abstractmethod
    def without(self, index: int) -> tuple["Line", Message]:
        """The line less one of its several rules, and the others as `rules_named` would put them."""

    def choices(self, state: State) -> Choices:
        return state >> self.start & self.every_choice

    def mask(self, choices: Choices) -> Mask:
        return self.masks[choices]

    def place_of(self, cell: Cell) -> Message:
        return places_along(self.house.citation, [self.house.cells.index(cell)])

    def values_at(self, choices: Choices, position: int) -> list[int]:
        return [i + 1 for i, positions in enumerate(self.arrangements.unpacked(choices)) if positions >> position & 1]

    def options(self, choices: Choices) -> list[int]:
        """By position: a bit for each of its values."""
        return [sum(1 << value - 1 for value in self.values_at(choices, at)) for at in range(self.size)]

    def crowding(self, options: Sequence[int]) -> Message | None:
        """A clause on why these options leave no order at all, whatever the rules; None if they leave one."""
        free = any_order(self.size)
        if free.count(free.packed(options), 0):
            return None
        return misfit(dict(enumerate(options)), range(1, self.size + 1), partial(places_along, self.house.citation))

    def orders(self, choices: Choices) -> list[Order]:
        return sorted(map(self.order_of, self.arrangements.listed(choices)))

    def order_of(self, homes: Arrangement) -> Order:
        return tuple(homes.index(at) + 1 for at in range(self.size))


class LineScan(Scan[Line]):
    id = "line-scan"
    name = say("Line scan")

    def __init__(self, of: type[ScannedSet[Any, Any]], tier: Tier, cut: int, *, enforces: bool = True) -> None:
        super().__init__(of, tier, cut, enforces=enforces)
        self.piecemeal = self.asserts
        written_out = say(
            "When no more than {most} orders of the values still fit a line, write them out. A value that none of "
            "them puts in a cell is ruled out there, and what they all agree on is certain.",
            most=cut,
        )
        tried = sentences(
            say("Try one value in one cell of a line."),
            say("If no way of filling the rest of the line then fits, that value is ruled out."),
            say("Here the line still has any number of orders.")
            if cut == ANY_NUMBER
            else say("Here the line still has up to {most} orders.", most=cut),
        )
        self.explanation = tried if self.piecemeal else written_out

    def strikes(self, board: Board, state: State, site: Line) -> Mask:
        return site.masks[site.unused(state >> site.start & site.every_choice, self.cut)]

    def sweep(self, board: Board, state: State, changed: Mask) -> State:
        cut = self.cut
        for line in board[self.of].scanned:
            if changed & line.watched and (unused := line.unused(state >> line.start & line.every_choice, cut)):
                state ^= line.masks[unused]
        return state

    def pieces(self, board: Board, state: State, site: Line, needed: Mask) -> list[Mask]:
        strikes = self.strikes(board, state, site)
        if site.count(state, MOST_SHOWN) <= MOST_SHOWN:
            return [strikes]
        return board.space.by_cell(strikes, needed)

    def explain(self, board: Board, state: State, site: Line, strikes: Mask) -> Reason:
        space, line, cells = board.space, site.house.citation, board.space.cells(strikes)
        count = site.count(state, self.cut)
        if count <= MOST_SHOWN:
            if len(cells) <= 2:
                ending = none_has(count, values_in((space.values(strikes, x), site.place_of(x)) for x in cells))
            elif count == 1:
                ending = say("Every other value is ruled out along {line}.", line=the(line))
            else:
                ending = say("A value that none of them puts in a cell is ruled out there.")
            return _listing(state, site, ending, cells)
        if len(cells) > 1:
            named = {"rules": site.rules_named(), "line": line_name(line)}
            text = say("With {rules}, no order that fits {line} has the values that are struck.", **named)
            return Reason(text, site.uses, cells, count, scan_tier(count))
        tried, cell = space.values(strikes, cells[0]), cell_name(space.geometry, cells[0])
        trial = site.choices(state ^ (state & space.cell_groups[cells[0]].scope) | strikes)
        trying, orders, bars, uses = {"values": tried, "cell": cell}, None, None, site.uses
        if crowding := site.crowding(site.options(trial)):
            text = say("Try {values:a} in {cell}: {failure}.", failure=crowding, **trying)
        elif failing := _failing_orders(site, trial):
            text, orders = sentences(say("Try {values:a} in {cell}.", **trying), failing.text), failing.orders
        else:
            failure, bars, leading = site.objection(trial)
            uses = [*leading, *uses]
            text = say("Try {values:a} in {cell}: {failure}.", failure=failure, **trying)
        text = sentences(text, say("So that cell can't be {values:a}.", values=tried))
        return Reason(text, uses, cells, count, scan_tier(count), orders=orders, bars=bars)

    def explain_placing(self, board: Board, state: State, site: Line, fact: Fact) -> LazyReason | None:
        count = site.count(state, self.cut)
        if count > MOST_SHOWN:
            return None
        cell, value = board.space.cell_of[fact], board.space.value_of[fact]
        return lambda: _listing(state, site, all_have(count, value, site.place_of(cell)), [cell])

    def explain_dead_end(self, board: Board, state: State, site: Line) -> DeadEnd | None:
        if site.count(state, self.cut):
            return None
        choices, cells, line = site.choices(state), site.house.cells, line_name(site.house.citation)
        if crowding := site.crowding(site.options(choices)):
            # Translators: {what} is a whole clause, such as "rows 1 and 5 would both be 4".
            return DeadEnd(say("in {line}, {what}", line=line, what=crowding), [site.house.citation], cells)
        failing = _failing_orders(site, choices)
        if not failing:
            why, bars, leading = site.objection(choices)
            return DeadEnd(why, [*leading, *site.uses], cells, bars=bars)
        what = say("every order left for {line} breaks {broken}", line=line, broken=failing.broken)
        return DeadEnd(what, site.uses, cells, told=failing.text, orders=failing.orders)


def _free_orders(line: Line, choices: Choices, shown: Sequence[int]) -> list[Order]:
    """One order for each way to fill the shown positions, whatever the rules say; at most one too many to show."""
    positions, free = [*shown, *(at for at in range(line.size) if at not in shown)], any_order(line.size)
    options = line.options(choices)
    values = free.packed([options[at] for at in positions])
    found = islice(free.listed(values, telling=len(shown)), MOST_SHOWN + 1)
    return [tuple(order[positions.index(at)] + 1 for at in range(line.size)) for order in found]


@cache
def any_order(size: int) -> Arrangements:
    """The arrangements of a line with no rule along it."""
    return Distinct(size, [0] * size)


class _Relaxed(NamedTuple):
    """The orders that a tried value leaves when some of the line's rules are set aside."""

    orders: list[Order]
    #: The positions that are written out.
    shown: Sequence[int]
    #: The rules that the orders do meet, if any.
    heeding: Message | None = None
    #: Whether it leaves out the cells that one rule doesn't bear on.
    is_excerpt: bool = False


def _relaxations(line: Line, tried: Choices) -> Iterator[_Relaxed]:
    """The plainest first: with all the rules set aside; with one; with all, and only some cells written out."""
    rules, whole = line.rules(tried), range(line.size)
    yield _Relaxed(_free_orders(line, tried, whole), whole)
    for other, named in map(line.without, range(len(rules) if len(rules) > 1 else 0)):
        if other.arrangements.count(tried, MOST_SHOWN) <= MOST_SHOWN:
            yield _Relaxed(other.orders(tried), whole, heeding=named)
    for rule in rules:
        orders = _free_orders(line, tried, rule.positions)
        if not any(map(rule.is_met, orders)):
            yield _Relaxed(orders, rule.positions, is_excerpt=True)


class _Failing(NamedTuple):
    text: Message
    orders: Orders
    #: The rule that they all break, or the rules of which each breaks one.
    broken: Message


def _failing_orders(line: Line, tried: Choices) -> _Failing | None:
    """The few orders that a tried value leaves, each of which breaks a rule, with the sentence that says so."""
    if not (few := next((x for x in _relaxations(line, tried) if 0 < len(x.orders) <= MOST_SHOWN), None)):
        return None
    citation, (orders, positions, heeding, is_excerpt) = line.house.citation, few
    rules = [rule for rule in line.rules(tried) if set(rule.positions) <= set(positions)]
    always = [rule.name for rule in rules if not any(map(rule.is_met, orders))]
    broken = always[:1] or [rule.name for rule in rules if not all(map(rule.is_met, orders))]
    shown = [tuple(order[at] for at in positions) for order in orders]
    where = line_name(citation) if len(positions) == line.size else places_along(citation, positions)
    rule = either(broken) if len(broken) < 3 else say("one of {rules}", rules=line.rules_named())
    named = {"orders": _written(shown), "cells": _as_read(citation, where), "broken": rule}
    if heeding:
        text = say_count(
            len(orders),
            "With {rules}, that leaves only {orders} for {cells}, and it breaks {broken}.",
            "With {rules}, that leaves only {orders} for {cells}, and each breaks {broken}.",
            rules=heeding,
            **named,
        )
    elif is_excerpt:
        text = say_count(
            len(orders),
            "Since every value needs a cell, that leaves only {orders} for {cells}, and it breaks {broken}.",
            "Since every value needs a cell, that leaves only {orders} for {cells}, and each breaks {broken}.",
            **named,
        )
    else:
        text = say_count(
            len(orders),
            "Then the candidates leave only {orders} for {cells}, and it breaks {broken}.",
            "Then the candidates leave only {orders} for {cells}, and each breaks {broken}.",
            **named,
        )
    return _Failing(text, Orders([line.house.cells[at] for at in positions], shown), rule)


def _written(orders: Sequence[Order]) -> Text:
    if len(orders) > MOST_LISTED:
        return say("these {count:words} orders", count=len(orders))
    return listed(map(dashed, orders))


def _as_read(line: Citation, cells: Message) -> Message:
    return say("{cells}, reading down", cells=cells) if line.name == "col" else cells


def _listing(state: State, line: Line, conclusion: Message, cells: Sequence[Cell]) -> Reason:
    orders, citation = line.orders(line.choices(state)), line.house.citation
    premise = say_count(
        len(orders),
        "With {rules}, only {orders} fits {line}.",
        "With {rules}, only {orders} fit {line}.",
        rules=line.rules_named(),
        orders=_written(orders),
        line=_as_read(citation, line_name(citation)),
    )
    text, shown = sentences(premise, conclusion), Orders(line.house.cells, orders)
    return Reason(text, line.uses, cells, len(orders), scan_tier(len(orders)), orders=shown)
