"""Cages that make a target by another operation than adding, or by one that is hidden."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod

from noguess.engine.model.candidates import Mask, union
from noguess.engine.model.geometry import Cell
from noguess.engine.model.tiers import Tier
from noguess.engine.model.window import CellOptions
from noguess.rules.constraints.sets.fitting import Rest
from noguess.rules.constraints.sets.forms import Combination, Filling, Values, adding_up
from noguess.rules.constraints.sets.inside import Narrowing
from noguess.rules.constraints.sets.tallies import Tallies, Tally
from noguess.rules.constraints.sets.telling import Telling, chosen
from noguess.rules.sums.sets import DIGITS_IN, just
from noguess.text.message import Message, say, say_count

SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}


def results(values: Sequence[int]) -> dict[str, int]:
    """What each operation makes of these digits."""
    *rest, top = sorted(values)
    made = {"+": top + sum(rest), "-": top - sum(rest), "*": top * prod(rest)}
    return made if top % prod(rest) else made | {"/": top // prod(rest)}


def _makes(values: Values, target: int, op: str | None) -> bool:
    if op == "*":
        return prod(values) == target
    return results(values).get(op) == target if op else target in results(values).values()


def _written(values: Values, op: str) -> str:
    return SIGNS[op].join(map(str, sorted(values, reverse=op in "-/")))


@dataclass(frozen=True)
class Calculation(Combination):
    """A difference or a quotient, or any of the four if `op` is None. Its sets are written whole."""

    target: int = 0
    op: str | None = None

    def _ops(self, values: Values) -> list[str]:
        return [self.op] if self.op else [op for op, made in results(values).items() if made == self.target]

    def written(self, known: Values, values: Values) -> str:
        return _written(known + values, self._ops(known + values)[0])

    def needs(self, now: Filling) -> Message:
        named = now.named | {"target": self.target}
        if not now.known and not self.op:
            return say("{clue} has {count:words} cells and no sign", count=now.empty, **named)
        if now.known or now.empty != 2 or not self.op or self.target < 1 + (self.op == "/"):
            return super().needs(now)
        if self.op == "-":
            return say("{clue} has two cells that are {target} apart", **named)
        if self.target == 2:
            return say("{clue} has two cells, and one is twice the other", **named)
        return say("{clue} has two cells, and one is {target} times the other", **named)

    def made_of(self, now: Filling) -> Message:
        ops = [op for op in SIGNS if any(op in self._ops(now.known + values) for values in now.sets)]
        if (self.op or ops[1:]) and now.known:
            return say("{clue} has {held}, so it must be {sets}.", sets=self.any_of(now.known, now.sets), **now.named)
        if self.op or ops[1:]:
            return super().made_of(now)
        cells, failing = len(now.known) + now.empty, [SIGNS[op] for op in SIGNS if op not in ops]
        named = {"needs": self.needs(now), "sets": self.any_of(now.known, now.sets, only=True), "target": self.target}
        if self.target > cells * now.side:
            return say("{needs}. {target} is too large for +, − or ÷, so they multiply: {sets}.", **named)
        return say(
            "{needs}. It can't make {target} by {failing:or}, so it uses {sign}: {sets}.",
            failing=failing,
            sign=SIGNS[ops[0]],
            **named,
        )

    def why_unmet(self, now: Filling) -> Message:
        named = now.named | {"target": self.target}
        if not now.known:
            return say("no digits that fit its shape make {target}", **named)
        if not now.empty and self.op:
            return say("{sum} is not {target}", sum=_written(now.known, self.op), **named)
        if not now.empty:
            return say("{held} don't make {target} by any sign", **named)
        return say("with {held}, no digits that it can still take make {target}", **named)


@dataclass(frozen=True)
class Product(Combination):
    target: int = 0

    def to_go(self, known: Values) -> int:
        return self.target // prod(known)

    def written(self, known: Values, values: Values) -> str:
        return _written(values, "*")

    def needs(self, now: Filling) -> Message:
        if not now.known:
            return super().needs(now)
        return say_count(
            now.empty,
            "{clue} has {held}, so its last cell is {rest}",
            "{clue} has {held}, so its other {count:words} cells multiply to {rest}",
            rest=self.to_go(now.known),
            **now.named,
        )

    def last_cell(self, now: Filling, cell: Message) -> Message:
        made = prod(now.known)
        named = now.named | {"cell": cell, "rest": f"{self.target} ÷ {made} = {self.to_go(now.known)}"}
        named |= {"held": f"{_written(now.known, '*')} = {made}"} if now.known[1:] else {}
        return say("{clue} has {held} so far. That leaves {rest} for its last cell, in {cell}.", **named)

    def why_without(self, now: Filling, digits: Sequence[int]) -> Message | None:
        rest = self.to_go(now.known)
        if any(rest % digit == 0 for digit in digits):
            return None
        return say_count(
            len(digits),
            "{digits:and} is not a factor of {rest}, so no cell can hold it.",
            "{digits:and} are not factors of {rest}, so no cell can hold them.",
            digits=digits,
            rest=rest,
        )

    def why_with(self, now: Filling, digit: int) -> Message | None:
        rest = self.to_go(now.known)
        if digit not in (2, 3, 5, 7) or 2 * digit <= now.side or rest % digit:
            return None
        return say("{digit} is a factor of {rest}, and only {digit:a} can supply it.", digit=digit, rest=rest)

    def why_unmet(self, now: Filling) -> Message:
        rest, made = self.to_go(now.known), prod(now.known)
        named = {"made": f"{_written(now.known, '*')} = {made}" if now.known[1:] else made, "target": self.target}
        if not now.empty:
            return say("it would come to {made}", **named)
        if self.target % made:
            return say("{made} is not a factor of {target}", **named)
        if now.empty == 1 and 0 < rest <= now.side:
            return say("its last cell would be a second {rest}", rest=rest)
        if now.empty == 1:
            return say("its last cell would be {rest}", rest=rest)
        return say("no {count:words} digits that it can still take multiply to {rest}", count=now.empty, rest=rest)


def making(cells: Sequence[Cell], target: int, op: str | None) -> Combination:
    if op == "+" or len(cells) == 1:
        return adding_up(cells, target)
    if op == "*":
        return Product(cells, _makes, (target, op), target=target)
    return Calculation(cells, _makes, (target, op), target=target, op=op)


def _products(tallies: Tallies) -> list[Tally]:
    return [tally for tally in tallies.all if isinstance(tally.table.form, Product)]


class Factors(Narrowing):
    id = "factors"
    name = say("Factors")
    tier = Tier.EASY
    explanation = say(
        "Each digit of a × cage divides its number. A cage that multiplies to 72 can't hold a 5 or a 7, however many "
        "cells it has."
    )

    def among(self, tallies: Tallies) -> Sequence[Tally]:
        return tallies.derived(_products)

    def narrow(self, rest: Rest) -> CellOptions:
        if not isinstance(form := rest.table.form, Product):
            return rest.options
        made = prod(rest.known)
        return rest.keeping(union([just(x) for x in range(1, rest.table.side + 1) if form.target % (made * x) == 0]))

    def argument(self, telling: Telling, strikes: Mask) -> Message:
        if len(telling.rest.empty) == 1:
            return telling.last_cell(strikes)
        why = telling.form.why_without(telling.now, DIGITS_IN[telling.digits_of(strikes)])
        return chosen(telling.needs(), why, telling.if_placed(strikes))
