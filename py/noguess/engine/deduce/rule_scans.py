"""The scan of one rule: keep what some arrangement that fits it uses. Its tier comes from their number."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from noguess.engine.deduce.arrangements import ANY_NUMBER, Arrangements, Choices
from noguess.engine.deduce.misfits import crowding, free_ways
from noguess.engine.deduce.scans import (
    CUTS,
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
from noguess.engine.model.candidates import Fact, Mask, Space, State
from noguess.engine.model.geometry import Cell, Citation
from noguess.engine.model.names import cell_name
from noguess.engine.model.reasons import DeadEnd, LazyReason, Orders, Reason
from noguess.engine.model.tiers import Tier
from noguess.engine.model.window import Window
from noguess.text.message import Message, say, say_count, sentences


class Filled(Scanned):
    """Cells that each choose a value, in the ways that one rule allows."""

    def __init__(
        self, space: Space, cells: Sequence[Cell], arrangements: Arrangements, uses: Sequence[Citation], name: Message
    ) -> None:
        self.space, self.cells, self.arrangements, self.uses, self.name = space, cells, arrangements, uses, name
        self.window = space.cached(Window, 1024)(tuple(cells))
        self.scope = self.watched = self.window.scope

    def choices(self, state: State) -> Choices:
        return self.arrangements.packed(self.window.options(self.window.key(state)))

    def mask(self, choices: Choices) -> Mask:
        return choices and self.window.mask(self.arrangements.unpacked(choices))

    def listed(self, state: State) -> list[tuple[int, ...]]:
        return [tuple(choice + 1 for choice in way) for way in self.arrangements.listed(self.choices(state))]

    def left_by_candidates(self, state: State) -> Orders | None:
        """The ways to fill its cells if the rule is set aside. None if there are none, or too many to show."""
        ways = [*islice(free_ways(self.space, state, self.cells), MOST_SHOWN + 1)]
        return Orders(self.cells, ways) if 0 < len(ways) <= MOST_SHOWN else None

    def excerpt(self, state: State, first: Sequence[Cell]) -> Orders:
        """What its ways put in these cells and then in others, for as many cells as leave few enough rows to show."""
        space, shown = self.space, list[Cell]()
        rows: dict[tuple[int, ...], State] = {(): state}
        others = [cell for cell in self.cells if cell not in first and space.is_open(state, cell)]
        for cell in (*first, *sorted(others, key=lambda cell: len(space.values(state, cell)))):
            group = space.cell_groups[cell]
            longer = {
                (*row, space.value_of[fact]): trial
                for row, left in rows.items()
                for fact in group.left(left)
                if self.count(trial := left & ~group.scope | space.bit[fact], 0)
            }
            if shown and len(longer) > MOST_SHOWN:
                break
            rows, shown = longer, [*shown, cell]
        cells = [cell for cell in self.cells if cell in shown]
        return Orders(cells, sorted(tuple(row[shown.index(cell)] for cell in cells) for row in rows))


class RuleScan(Scan[Filled]):
    id = "rule-scan"
    name = say("Ways to meet a clue")

    def __init__(self, of: type[ScannedSet[Any, Any]], tier: Tier, cut: int) -> None:
        super().__init__(of, tier, cut)
        self.explanation = sentences(
            say(
                "Go through the ways to fill the cells of one clue. A value that none of them puts in a cell is ruled "
                "out there."
            ),
            say("Here there are any number of ways.")
            if cut == ANY_NUMBER
            else say("Here there are up to {most} ways.", most=cut),
        )

    def explain(self, board: Board, state: State, site: Filled, strikes: Mask) -> Reason:
        space, cells, count = board.space, board.space.cells(strikes), site.count(state, ANY_NUMBER)
        lost = [(space.values(strikes, cell), cell_name(space.geometry, cell)) for cell in cells]
        if len(site.cells) == 1 or (len(cells) == 1 and count > MOST_SHOWN):
            conclusion = say("So {cell} can't be {values:a}.", values=lost[0][0], cell=lost[0][1])
        elif count > MOST_SHOWN:
            conclusion = say("That rules out the values that are struck.")
        elif len(cells) > 2:
            conclusion = say("Any value that is in none of them is ruled out of its cell.")
        elif len(cells) == len(site.cells) and lost[0][0] == lost[1][0]:
            conclusion = none_has(count, say("{values:a} in either cell", values=lost[0][0]))
        else:
            conclusion = none_has(count, values_in(lost))
        return _reason(board, state, site, strikes, conclusion)

    def explain_placing(self, board: Board, state: State, site: Filled, fact: Fact) -> LazyReason | None:
        count, cell = site.count(state, ANY_NUMBER), board.space.cell_of[fact]
        value, name = board.space.value_of[fact], cell_name(board.space.geometry, cell)
        if count > MOST_SHOWN:
            conclusion = say("So {cell} is {value}.", cell=name, value=value)
        elif len(site.cells) == 1:
            conclusion = say("So it goes in {cell}.", cell=name)
        else:
            conclusion = all_have(count, value, name)
        others = state & board.space.cell_groups[cell].scope & ~board.space.bit[fact]
        return lambda: _reason(board, state, site, others, conclusion)

    def explain_dead_end(self, board: Board, state: State, site: Filled) -> DeadEnd | None:
        if site.count(state, 0):
            return None
        what, space = say("{rule} can't be met", rule=site.name), board.space
        if why := crowding(space, state, site.cells):
            return DeadEnd(what, site.uses, site.cells, why)
        if not (orders := site.left_by_candidates(state)):
            return DeadEnd(what, site.uses, site.cells, say("no choice of the values left in its cells meets it"))
        return DeadEnd(what, site.uses, site.cells, _all_break(space, orders), orders=orders)


def _all_break(space: Space, orders: Orders) -> Message:
    """A clause on ways that the candidates leave, of which none meets the rule."""
    ways, start = [*map(dashed, orders.values)], cell_name(space.geometry, orders.cells[0])
    if len(ways) > MOST_LISTED:
        return say(
            "its cells could only be filled in the {count:words} ways shown, which all break it", count=len(ways)
        )
    return say("starting at {cell}, its cells would be {ways:or}, which breaks it", cell=start, ways=ways)


def among_many(site: Filled, state: State, strikes: Mask) -> tuple[Message, Orders | None]:
    """For a rule with too many ways to show: the few that the struck values would leave, or else an excerpt."""
    space, (cell, *others) = site.space, site.space.cells(strikes)
    named = {"values": space.values(strikes, cell), "cell": cell_name(space.geometry, cell), "rule": site.name}
    if not others and (orders := site.left_by_candidates(state & ~space.cell_groups[cell].scope | strikes)):
        # Translators: {failure} is a whole clause.
        return say("Try {values:a} in {cell} of {rule}: {failure}.", failure=_all_break(space, orders), **named), orders
    orders = site.excerpt(state, [cell, *others])
    # A table of one cell would only restate the conclusion.
    if orders.cells[1:] and set(others) <= set(orders.cells):
        text = say_count(
            len(orders.values),
            "However {rule} is met, the cells in the table are filled in the way shown.",
            "However {rule} is met, the cells in the table are filled in one of the {count:words} ways shown.",
            **named,
        )
        return text, orders
    if others:
        return say("With any value that is struck, no choice of the other candidates meets {rule}.", **named), None
    return say("With {values:a} in {cell}, no choice of the other candidates meets {rule}.", **named), None


def _reason(board: Board, state: State, table: Filled, strikes: Mask, conclusion: Message) -> Reason:
    count, cells = table.count(state, ANY_NUMBER), [*board.space.cells(strikes), *table.cells]
    if count > MOST_SHOWN:
        premise, orders = among_many(table, state, strikes)
        return Reason(sentences(premise, conclusion), table.uses, cells, count, scan_tier(count), orders=orders)
    ways, start = table.listed(state), cell_name(board.space.geometry, table.cells[0])
    named = {"ways": [*map(dashed, ways)], "rule": table.name, "cell": start}
    if count > MOST_LISTED and len(table.uses) > 1:
        premise = say(
            "Only the {count:words} ways shown fit {rule}, with no repeat where none is allowed.", count=count, **named
        )
    elif count > MOST_LISTED:
        premise = say("Only the {count:words} ways shown fit {rule}.", count=count, **named)
    elif len(table.cells) > 1:
        premise = say_count(
            count,
            "Only {ways:and} fits {rule}, starting at {cell}.",
            "Only {ways:and} fit {rule}, starting at {cell}.",
            **named,
        )
    else:
        premise = say_count(count, "Only {ways:and} fits {rule}.", "Only {ways:and} fit {rule}.", **named)
    text, orders = sentences(premise, conclusion), Orders(table.cells, ways)
    return Reason(text, table.uses, cells, count, scan_tier(count), orders=orders)


def rule_scans(of: type[ScannedSet[Any, Any]]) -> list[RuleScan]:
    return [RuleScan(of, Tier(i), cut) for i, cut in enumerate((*CUTS, ANY_NUMBER))]
