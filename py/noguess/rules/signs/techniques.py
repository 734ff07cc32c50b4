"""What signs show, as a player would put it."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from noguess.engine.deduce.chains import no_value_left
from noguess.engine.deduce.technique import ChainTechnique, Elimination, Role
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import Fact, Mask, Memo, Space, State, bits_of, group_set
from noguess.engine.model.geometry import Cell
from noguess.engine.model.names import cell_name, line_name, places_along, the
from noguess.engine.model.reasons import DeadEnd, LazyReason, Reason
from noguess.engine.model.tiers import Tier
from noguess.rules.signs.bounds import Bound, from_up, up_to
from noguess.rules.signs.lines import ForkSigns, SignedLine, Signs
from noguess.text.message import Message, say, say_in, sentences

_NEIGHBOURS = (
    say("the cell above it"),
    say("the cell below it"),
    say("the cell to its left"),
    say("the cell to its right"),
)


def _other_side(space: Space, state: State, bound: Bound) -> Message:
    """The neighbour that bounds a cell, with what is known of it."""
    values, cols = space.values(state, bound.source), space.geometry.cols
    direction = (-cols, cols, -1, 1).index(bound.source - bound.target)
    if not space.is_open(state, bound.source):
        return (
            say("the {value} above it", value=values[0]),
            say("the {value} below it", value=values[0]),
            say("the {value} to its left", value=values[0]),
            say("the {value} to its right", value=values[0]),
        )[direction]
    cell = _NEIGHBOURS[direction]
    if len(values) == 1:
        return say("{cell}, which can only be {value}", cell=cell, value=values[0])
    if bound.rising and values[0] > 1:
        return say("{cell}, which is at least {value}", cell=cell, value=values[0])
    if not bound.rising and values[-1] < space.geometry.highest[bound.source]:
        return say("{cell}, which is at most {value}", cell=cell, value=values[-1])
    return cell


class SignBound(ChainTechnique[Bound]):
    id = "sign"
    name = say("One sign")
    tier = Tier.EASY
    explanation = say(
        "The larger side of a sign is above the least that the smaller side can be, so it is never 1. In the same "
        "way the smaller side is below the most that the larger side can be."
    )
    role = Role.ENFORCES

    def sites(self, board: Board, state: State, changed: Mask) -> list[Bound]:
        space, signs = board.space, board[Signs]
        sites: list[Bound] = []
        for source in space.groups(signs.sources & space.touched(changed)):
            sites += signs.bounds_by_source[source]
        return sites

    def strikes(self, board: Board, state: State, site: Bound) -> Mask:
        return state & site.barred[site.limit(state)]

    def sweep(self, board: Board, state: State, changed: Mask) -> State:
        signs = board[Signs]
        planes = signs.edges.planes
        if planes.cells_are_alike:
            return planes.bounded(state, *signs.by_direction)
        return super().sweep(board, state, changed)

    def _reason(self, space: Space, state: State, site: Bound, conclusion: Message) -> Reason:
        cell, other = cell_name(space.geometry, site.target), _other_side(space, state, site)
        if site.rising:
            premise = say("{cell} must be larger than {other}.", cell=cell, other=other)
        else:
            premise = say("{cell} must be smaller than {other}.", cell=cell, other=other)
        return Reason(sentences(premise, conclusion), site.uses, [site.target, site.source])

    def explain(self, board: Board, state: State, site: Bound, strikes: Mask) -> Reason:
        struck, limit = board.space.values(strikes, site.target), site.limit(state)
        # If the cell had lost the limit's own value already, the sentence names the limit, or it would seem to skip it.
        if limit in struck:
            conclusion = say("So it can't be {values:a}.", values=struck)
        elif site.rising:
            conclusion = say("So it is above {limit}, and can't be {values:a}.", limit=limit, values=struck)
        else:
            conclusion = say("So it is below {limit}, and can't be {values:a}.", limit=limit, values=struck)
        return self._reason(board.space, state, site, conclusion)

    def explain_placing(self, board: Board, state: State, site: Bound, fact: Fact) -> LazyReason:
        conclusion = say("That leaves it only {value}.", value=board.space.value_of[fact])
        return lambda: self._reason(board.space, state, site, conclusion)

    def explain_dead_end(self, board: Board, state: State, site: Bound) -> DeadEnd | None:
        space, cells = board.space, [site.target, site.source]
        if not space.values(state, site.source):
            return no_value_left(space.geometry, site.source)
        if space.values(state ^ self.strikes(board, state, site), site.target):
            return None
        cell, other = cell_name(space.geometry, site.target), _other_side(space, state, site)
        named = {"cell": cell, "other": other, "values": space.values(state, site.target)}
        if not named["values"]:
            return no_value_left(space.geometry, site.target)
        if site.rising:
            what = say("{cell} would be {values:or}, but must be larger than {other}", **named)
        else:
            what = say("{cell} would be {values:or}, but must be smaller than {other}", **named)
        return DeadEnd(what, site.uses, cells)


class RunOfSigns(NamedTuple):
    bounds: Sequence[Bound]

    @property
    def scope(self) -> Mask:
        return sum(bound.scope for bound in self.bounds)


class SignRun(Elimination[RunOfSigns]):
    id = "sign-run"
    name = say("A run of signs")
    tier = Tier.EASY
    explanation = say(
        "Along signs that all lead the same way, each cell is at least one more than the last. So the top of a run "
        "of two signs is at least 3, and its foot is at least two below the top."
    )
    role = Role.RETELLS
    expense = 2

    def sites(self, board: Board, state: State, changed: Mask) -> Iterator[RunOfSigns]:
        """For each cell and direction, the run that bounds it most tightly."""
        signs = board[Signs]
        for rising in (True, False):
            bounds = [bound for bound in signs.bounds if bound.rising == rising]
            best: dict[Cell, tuple[int, RunOfSigns]] = {}
            runs = [RunOfSigns([bound]) for bound in bounds if state & bound.barred[bound.limit(state)]]
            for run in runs:
                end = run.bounds[-1].target
                struck = self.strikes(board, state, run).bit_count()
                if struck > best.get(end, (0,))[0]:
                    best[end] = struck, run
                    onward = signs.bounds_by_source[board.space.cell_groups[end]]
                    runs += [RunOfSigns([*run.bounds, bound]) for bound in onward if bound.rising == rising]
            yield from (run for _, run in best.values() if len(run.bounds) > 1)

    def _limits(self, state: State, run: RunOfSigns) -> list[int]:
        """The least (or greatest) value of each cell along the run, except its last cell."""
        limits = []
        for bound in run.bounds:
            limits.append(bound.limit(state))
            state ^= state & bound.barred[limits[-1]]
        return limits

    def strikes(self, board: Board, state: State, site: RunOfSigns) -> Mask:
        return state & site.bounds[-1].barred[self._limits(state, site)[-1]]

    def explain(self, board: Board, state: State, site: RunOfSigns, strikes: Mask) -> Reason:
        space, first, end = board.space, site.bounds[0], site.bounds[-1].target
        nearest, *others = self._limits(state, site)
        left, struck = space.values(state ^ strikes, end), space.values(strikes, end)
        named = {
            "count": len(site.bounds),
            "first": cell_name(space.geometry, first.source),
            "last": cell_name(space.geometry, end),
            "limit": nearest,
            "limits": reduce(lambda x, y: say_in("list", "{rest}, then {last}", rest=x, last=y), list[object](others)),
        }
        if first.rising:
            text = sentences(
                say("The values rise along {count:words} signs, from {first} to {last}.", **named),
                say("The first is at least {limit}, so the next is at least {limits}.", **named),
                say("The last is larger still, so it is {value}.", value=left[0])
                if len(left) == 1
                else say("The last is larger still, so it can't be {values:a}.", values=struck),
            )
        else:
            text = sentences(
                say("The values fall along {count:words} signs, from {first} to {last}.", **named),
                say("The first is at most {limit}, so the next is at most {limits}.", **named),
                say("The last is smaller still, so it is {value}.", value=left[0])
                if len(left) == 1
                else say("The last is smaller still, so it can't be {values:a}.", values=struck),
            )
        cells = [end, *(bound.source for bound in site.bounds)]
        return Reason(text, [bound.sign.citation for bound in site.bounds], cells, len(site.bounds))

    def explain_placing(self, board: Board, state: State, site: RunOfSigns, fact: Fact) -> LazyReason:
        return lambda: self.explain(board, state, site, self.strikes(board, state, site))


_values_in = Memo[int, list[int]](lambda options: [bit + 1 for bit in bits_of(options)], capacity=4096)


class Fork(Elimination[ForkSigns]):
    id = "fork"
    name = say("Fork")
    tier = Tier.MEDIUM
    explanation = say(
        "A cell that is larger than both of its neighbours in one line is above two different values, so it is at "
        "least 3. The same goes, the other way, for a cell that is smaller than both."
    )
    expense = 2

    def sites(self, board: Board, state: State, changed: Mask) -> list[ForkSigns]:
        return [fork for line in board[Signs].scanned for fork in line.forks if changed & fork.scope]

    def _limit(self, state: State, site: ForkSigns) -> int:
        """The second least (or second greatest) of the values that the two neighbours may hold."""
        one, other = site.one, site.other
        values = _values_in[one.group.options(state) | other.group.options(state)]
        return values[1 if one.rising else -2] if len(values) > 1 else 0

    def strikes(self, board: Board, state: State, site: ForkSigns) -> Mask:
        return state & site.one.barred[self._limit(state, site)]

    def explain(self, board: Board, state: State, site: ForkSigns, strikes: Mask) -> Reason:
        space, (line, one, other, _) = board.space, site
        named = {"cell": cell_name(space.geometry, one.target), "line": the(line), "limit": self._limit(state, site)}
        left = space.values(state ^ strikes, one.target)
        if one.rising:
            start = say("{cell} is larger than both of its neighbours in {line}.", **named)
            middle = say("Those two must differ, so one of them is at least {limit}.", **named)
        else:
            start = say("{cell} is smaller than both of its neighbours in {line}.", **named)
            middle = say("Those two must differ, so one of them is at most {limit}.", **named)
        if len(left) == 1:
            end = say("So it is {value}.", value=left[0])
        else:
            end = say("So it can't be {values:a}.", values=space.values(strikes, one.target))
        text = sentences(start, middle, end)
        return Reason(text, [line, *one.uses, *other.uses], [one.target, one.source, other.source], 2)

    def explain_placing(self, board: Board, state: State, site: ForkSigns, fact: Fact) -> LazyReason:
        return lambda: self.explain(board, state, site, self.strikes(board, state, site))


class ValueAcrossSign(NamedTuple):
    line: SignedLine
    smaller: int
    larger: int
    value: int

    @property
    def scope(self) -> Mask:
        return self.line.space.value_groups[self.line.house][self.value - 1].scope


class SignWithPair(Elimination[ValueAcrossSign]):
    id = "sign-pair"
    name = say("A value across a sign")
    tier = Tier.HARD
    explanation = say(
        "When a value fits only the two cells on either side of a sign, one of them holds it. Either way, the "
        "smaller cell is at most that value and the larger cell is at least that value."
    )
    expense = 5

    def sites(self, board: Board, state: State, changed: Mask) -> Iterator[ValueAcrossSign]:
        space = board.space
        twos = group_set(space.open_values(state, at_most=2, changed=changed))
        for line in board[Signs].scanned:
            for group in space.groups(twos & line.values):
                homes = group.options(state)
                for smaller, larger in line.signs:
                    if homes == 1 << smaller | 1 << larger:
                        yield ValueAcrossSign(line, smaller, larger, space.value_of[group.facts[0]])

    def strikes(self, board: Board, state: State, site: ValueAcrossSign) -> Mask:
        line, smaller, larger, value = site
        group = board.space.value_groups[line.house][value - 1]
        if group.options(state) & ~(1 << smaller | 1 << larger):
            return 0
        cells = line.house.cells
        too_large, too_small = board.space.cached(from_up)(cells[smaller]), board.space.cached(up_to)(cells[larger])
        return state & (too_large[value + 1] | too_small[value - 1])

    def explain(self, board: Board, state: State, site: ValueAcrossSign, strikes: Mask) -> Reason:
        line, smaller, larger, value = site
        citation, cells = line.house.citation, [line.house.cells[smaller], line.house.cells[larger]]
        struck = board.space.cells(strikes)
        named = {"value": value, "smaller": line.place_of(cells[0]), "larger": line.place_of(cells[1])}
        if len(struck) == 2:
            conclusion = say(
                "Whichever of the two holds it, the smaller, in {smaller}, is at most {value} and the larger, in "
                "{larger}, is at least {value}.",
                **named,
            )
        elif struck == cells[:1]:
            conclusion = say("Whichever of the two holds it, the smaller, in {smaller}, is at most {value}.", **named)
        else:
            conclusion = say("Whichever of the two holds it, the larger, in {larger}, is at least {value}.", **named)
        named |= {"line": line_name(citation), "cells": places_along(citation, (smaller, larger))}
        premise = say("The {value} of {line} fits only in {cells}, which have a sign between them.", **named)
        text = sentences(premise, conclusion)
        return Reason(text, [citation, line.uses[1 + line.signs.index((smaller, larger))]], cells, 2)
