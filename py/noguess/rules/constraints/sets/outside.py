"""A clue and the houses that it crosses: the digits that it keeps from them, and those that they force on it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from noguess.engine.deduce.technique import AnyElimination, Elimination
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import Mask, Space, State, bits_of, union
from noguess.engine.model.geometry import Cell, House
from noguess.engine.model.names import cell_name, the, this_house
from noguess.engine.model.reasons import Reason
from noguess.engine.model.tiers import Tier
from noguess.engine.model.window import CellOptions
from noguess.rules.constraints.sets.fitting import DigitSet, Positions, Rest
from noguess.rules.constraints.sets.inside import MEDIUM_SETS
from noguess.rules.constraints.sets.tallies import Overlap, Tally, digits_in, tallies_of, worth_a_look
from noguess.rules.constraints.sets.telling import Telling, chosen
from noguess.rules.sums.sets import DIGITS_IN, Digits, just
from noguess.text.forms import fullest
from noguess.text.message import Message, say, say_count, sentences


class CagePoints(Elimination[Overlap]):
    id = "cage-points"
    name = say("A cage points")
    tier = Tier.MEDIUM
    explanation = say(
        "If every set that fits a cage has some digit, and all the cage's places for it are in one row, column or "
        "box, then the cage gives that house its digit. The rest of the house can't have it."
    )
    expense = 2

    def __init__(self) -> None:
        #: A tally's findings are keyed by this method, so it is bound just once.
        self._find = self._in_any_house

    def supersedes(self, other: AnyElimination) -> bool:
        return type(self) is CagePoints and isinstance(other, OnlySet)

    def pointed(self, rest: Rest, inside: Positions) -> Digits:
        """The digits that the clue must put in these of its cells."""
        if len(rest.empty) < 2 or len(rest.sets) > MEDIUM_SETS or not rest.needed:
            return 0
        return rest.needed & ~union([rest.options[position] for position in bits_of(rest.places & ~inside)])

    def _in_any_house(self, tally: Tally, rest: Rest) -> Mask:
        # What a clue does not put in all its cells together, it can't put in some of them.
        overlaps = tally.overlaps() if self.pointed(rest, rest.places) else ()
        return union([x.having(digits) for x in overlaps if (digits := self.pointed(rest, x.inside))])

    def sites(self, board: Board, state: State, changed: Mask) -> Iterator[Overlap]:
        for tally in worth_a_look(tallies_of(board).all, board, state, changed):
            if state & tally.struck(state, self._find):
                yield from tally.overlaps()

    def strikes(self, board: Board, state: State, site: Overlap) -> Mask:
        return state & site.having(self.pointed(site.tally.rest(state), site.inside))

    def reads(self, board: Board, state: State, site: Overlap) -> Mask:
        return site.tally.scope

    def sweep(self, board: Board, state: State, changed: Mask) -> State:
        find = self._find
        for tally in tallies_of(board).all:
            if changed & tally.fields and (struck := tally.struck(state, find)):
                state ^= state & struck
        return state

    def explain(self, board: Board, state: State, site: Overlap, strikes: Mask) -> Reason:
        tally, telling = site.tally, Telling.of(site.tally, state)
        rest, digits = telling.rest, telling.digits_of(strikes)
        named = {"house": this_house(site.house), "the_house": the(site.house.citation), "digits": DIGITS_IN[digits]}
        if rest.places & ~site.inside:
            end = say(
                "Its places for {digits:each} are all in {house}, so the rest of {the_house} can't have {digits:a}.",
                **named,
            )
        else:
            end = say("Those cells are in {house}, so the rest of {the_house} can't have {digits:a}.", **named)
        premise = telling.needing(rest.digits if len(rest.sets) == 1 else digits)
        return Reason(chosen(premise, end), [*tally.uses, site.house.citation], tally.cells, len(rest.sets))


class OnlySet(CagePoints):
    id = "only-set"
    name = say("A cage's only set")
    tier = Tier.EASY
    explanation = say(
        "When just one set makes a cage's number, and its empty cells lie in one row, column or box, they use up those "
        "digits. The rest of that house can't have them."
    )

    def pointed(self, rest: Rest, inside: Positions) -> Digits:
        return rest.digits if len(rest.sets) == 1 and rest.empty[1:] and not rest.places & ~inside else 0


class Onlooker(NamedTuple):
    """A cell outside a clue that sees several of its cells."""

    tally: Tally
    cell: Cell
    seen: Positions

    @property
    def scope(self) -> Mask:
        return self.tally.scope


def _onlookers(space: Space, cells: tuple[Cell, ...]) -> tuple[tuple[Cell, Positions], ...]:
    geometry, seen = space.geometry, dict[Cell, Positions]()
    for position, cell in enumerate(cells):
        for house in geometry.houses_of[cell]:
            for other in house.cells if len(house.cells) == geometry.rows else ():
                seen[other] = seen.get(other, 0) | 1 << position
    return tuple([(cell, x) for cell, x in sorted(seen.items()) if x & x - 1 and cell not in cells])


def _onlookers_of(tally: Tally) -> tuple[tuple[Cell, Positions], ...]:
    return tally.space.cached(_onlookers, 512)(tally.cells)


@lru_cache(maxsize=2048)
def _shut_out(rest: Rest, seen: Positions) -> Digits:
    """The digits that the clue can't do without in these cells."""
    digits = 0
    for digit in DIGITS_IN[rest.needed] if rest.empty[1:] else ():
        homes = rest.homes(digit)
        if not homes & ~seen:
            digits |= just(digit)
        elif not rest.table.differ and (homes & seen).bit_count() > 1:
            digits |= 0 if rest.without(digit, seen & rest.places).fitting else just(digit)
    return digits


class SeesEveryPlace(Elimination[Onlooker]):
    id = "cage-sees"
    name = say("A digit that would break a cage")
    tier = Tier.HARD
    explanation = say(
        "A digit in a cell outside a cage keeps the same digit out of the cage's cells that it sees. If no set then "
        "fits the cage, the digit is ruled out of that cell."
    )
    expense = 5
    piecemeal = True

    @staticmethod
    def _find(tally: Tally, rest: Rest) -> Mask:
        groups, watching = tally.space.cell_groups, _onlookers_of(tally) if rest.empty[1:] and rest.needed else ()
        return union([groups[cell].mask(digits) for cell, seen in watching if (digits := _shut_out(rest, seen))])

    def sites(self, board: Board, state: State, changed: Mask) -> Iterator[Onlooker]:
        for tally in worth_a_look(tallies_of(board).all, board, state, changed):
            if state & tally.struck(state, self._find):
                yield from (Onlooker(tally, *each) for each in _onlookers_of(tally))

    def strikes(self, board: Board, state: State, site: Onlooker) -> Mask:
        return state & digits_in(board.space, [site.cell], _shut_out(site.tally.rest(state), site.seen))

    def explain(self, board: Board, state: State, site: Onlooker, strikes: Mask) -> Reason:
        tally, telling, geometry = site.tally, Telling.of(site.tally, state), board.space.geometry
        rest, digit = telling.rest, telling.digits_of(strikes).bit_length()
        homes = rest.homes(digit)
        seen = [*bits_of(homes & site.seen)]
        named = {"digit": digit, "cell": cell_name(geometry, site.cell)}
        if homes & ~site.seen:
            premise = telling.standing(rest.sets) + telling.needs()
            ends = [
                say(
                    "{digit:a} in {cell} would keep the {digit} out of {cells}, and then no set would fit. So that "
                    "cell can't be {digit:a}.",
                    cells=telling.name(seen),
                    **named,
                ),
                say("With {digit:a} in {cell}, no set would fit. So that cell can't be {digit:a}.", **named),
            ]
        else:
            premise = telling.needing(just(digit))
            sees = say("{cell} sees all its places for the {digit}, so that cell can't be {digit:a}.", **named)
            places = say("That goes in {cells}.", cells=telling.name(seen, one_of=True))
            ends = [sentences(places, sees), sees] if len(seen) <= 3 else [sees]
            if len(seen) == 1:
                ends[0] = sentences(places, say("{cell} sees that cell, so it can't be {digit:a}.", **named))
        houses = [_house_between(board, site.cell, tally.cells[position]).citation for position in seen]
        return Reason(chosen(premise, ends), [*tally.uses, *houses], [site.cell, *tally.cells], len(rest.sets))


def _house_between(board: Board, one: Cell, other: Cell) -> House:
    geometry = board.space.geometry
    return next(
        house for house in geometry.houses_of[one] if other in house.cells and house in board.space.value_groups
    )


class HouseClaims(Elimination[Overlap]):
    id = "cage-claims"
    name = say("A house needs a cage")
    tier = Tier.MEDIUM
    explanation = say(
        "If all the places for a digit in a row, column or box lie in one cage, the cage must hold it. Only its sets "
        "with that digit remain."
    )
    expense = 5

    def sites(self, board: Board, state: State, changed: Mask) -> Iterator[Overlap]:
        for site in tallies_of(board).overlaps:
            tally = site.tally
            is_due = state & tally.unfilled and (changed & tally.fields or changed & site.others)
            if is_due and self.strikes(board, state, site):
                yield site

    def strikes(self, board: Board, state: State, site: Overlap) -> Mask:
        if not (digits := site.other_places.lacking(state)):
            return 0
        rest = site.tally.rest(state)
        return rest.places and site.tally.lost(rest, _left_by_claim(rest, site.inside, _open(rest, digits)))

    def explain(self, board: Board, state: State, site: Overlap, strikes: Mask) -> Reason:
        tally, telling = site.tally, Telling.of(site.tally, state)
        rest, digits = telling.rest, _open(telling.rest, site.other_places.lacking(state))
        # One digit is easier to follow, where it does as much.
        for digit in DIGITS_IN[digits]:
            if not strikes & ~tally.lost(rest, _left_by_claim(rest, site.inside, just(digit))):
                digits = just(digit)
        named = {"house": this_house(site.house), "digits": DIGITS_IN[digits], "clue": tally.name}
        start = say_count(
            digits.bit_count(),
            "{house} needs {digits:each}, and all its places for that are in {clue}.",
            "{house} needs {digits:each}, and all its places for them are in {clue}.",
            **named,
        )
        elsewhere = (
            digits_in(board.space, tally.cells_at(rest.places & ~site.inside), digits) if rest.table.differ else 0
        )
        parts: list[list[Message] | Message] = [start]
        if strikes & elsewhere:
            parts.append(say("So its cells outside {house} can't have {digits:a}.", **named))
        if others := strikes & ~elsewhere:
            parts += [_with_digits(telling, digits), telling.so(others)]
        end = say("Only its sets with {digits:each} remain, and they don't use the struck digits.", **named)
        return Reason(
            fullest(chosen(*parts), sentences(start, end)),
            [*tally.uses, site.house.citation],
            tally.cells,
            len(_holding(rest, digits)),
        )


def _open(rest: Rest, digits: Digits) -> Digits:
    return digits & ~union([*map(just, rest.known)])


def _holding(rest: Rest, digits: Digits) -> list[DigitSet]:
    return [each for each in rest.sets if each.digits & digits == digits]


def _with_digits(telling: Telling, digits: Digits) -> list[Message]:
    rest, sets = telling.rest, _holding(telling.rest, digits)
    fitting = [each for each in sets if each in rest.fit.layouts]
    named = {"digits": DIGITS_IN[digits], "sets": telling.any_of(sets), "fitting": telling.any_of(fitting)}
    briefly = say("With {digits:each}, its empty cells can only take {fitting}.", **named)
    if len(fitting) == len(sets):
        return [briefly]
    fully = say("With {digits:each}, its empty cells take {sets}.", **named)
    return [sentences(fully, telling.dismissal([each for each in sets if each not in fitting])), briefly]


@lru_cache(maxsize=2048)
def _left_by_claim(rest: Rest, inside: Positions, digits: Digits) -> CellOptions:
    kept, sets = rest.options, _holding(rest, digits)
    if digits and rest.is_listed and len(sets) <= MEDIUM_SETS and len(sets) < len(rest.sets):
        kept = rest.left_by([each for each in sets if each in rest.fit.layouts])
    if not rest.table.differ:
        return kept
    return tuple([bits & ~digits if (rest.places & ~inside) >> at & 1 else bits for at, bits in enumerate(kept)])
