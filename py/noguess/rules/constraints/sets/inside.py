"""What a clue's sets show about its own cells."""

from abc import abstractmethod
from collections.abc import Sequence

from noguess.engine.deduce.chains import no_value_left
from noguess.engine.deduce.technique import AnyElimination, ChainTechnique, Role
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import Fact, Mask, State, union
from noguess.engine.model.reasons import DeadEnd, LazyReason, Reason
from noguess.engine.model.tiers import Tier
from noguess.engine.model.window import CellOptions
from noguess.rules.constraints.sets.fitting import Rest, within_bounds
from noguess.rules.constraints.sets.tallies import Tallies, Tally, tallies_of, worth_a_look
from noguess.rules.constraints.sets.telling import MOST_SETS_LISTED, Telling
from noguess.rules.sums.sets import DIGITS_IN, just
from noguess.text.message import Message, say, sentences

#: The most sets that a technique goes through at easy, and that it tries against the candidates at medium.
EASY_SETS, MEDIUM_SETS = 4, MOST_SETS_LISTED


class Narrowing(ChainTechnique[Tally]):
    """A technique that reads one clue and the candidates of its cells, and strikes only there."""

    role = Role.ENFORCES
    counts_notes = True

    def __init__(self) -> None:
        #: A tally's findings are keyed by this method, so it is bound just once.
        self._find = self._struck

    @abstractmethod
    def narrow(self, rest: Rest) -> CellOptions:
        """The options that it leaves a clue which has an empty cell, and may have a set."""

    def argument(self, telling: Telling, strikes: Mask) -> Message:
        """For three empty cells or more."""
        return telling.argument(strikes)

    def _struck(self, tally: Tally, rest: Rest) -> Mask:
        if rest.is_listed and not rest.sets:
            return tally.lost(rest, (0,) * len(rest.options))
        return tally.lost(rest, self.narrow(rest)) if rest.empty else 0

    def among(self, tallies: Tallies) -> Sequence[Tally]:
        """The clues on which it may ever fire."""
        return tallies.all

    def sites(self, board: Board, state: State, changed: Mask) -> list[Tally]:
        return worth_a_look(self.among(tallies_of(board)), board, state, changed)

    def strikes(self, board: Board, state: State, site: Tally) -> Mask:
        return site.struck(state, self._find)

    def sweep(self, board: Board, state: State, changed: Mask) -> State:
        find = self._find
        for tally in self.among(tallies_of(board)):
            if changed & tally.fields and (struck := tally.struck(state, find)):
                state ^= struck
        return state

    def explain(self, board: Board, state: State, site: Tally, strikes: Mask) -> Reason:
        telling, cells = Telling.of(site, state), [*board.space.cells(strikes), *site.cells]
        text = self.argument(telling, strikes) if len(telling.rest.empty) > 2 else telling.argument(strikes)
        return Reason(text, site.uses, cells, max(1, len(telling.rest.sets)), orders=telling.pairs(strikes))

    def explain_placing(self, board: Board, state: State, site: Tally, fact: Fact) -> LazyReason | None:
        strikes = self.strikes(board, state, site) & board.space.scope([board.space.cell_of[fact]])
        return (lambda: self.explain(board, state, site, strikes)) if strikes else None

    def explain_dead_end(self, board: Board, state: State, site: Tally) -> DeadEnd | None:
        rest = site.rest(state)
        if 0 in rest.options:
            return no_value_left(board.space.geometry, site.cells[rest.options.index(0)])
        if rest.fitting or not rest.is_listed:
            return None
        return Telling.of(site, state).dead_end(site.uses)


class LastCell(Narrowing):
    id = "last-cell"
    name = say("Last cell of a cage")
    tier = Tier.EASY
    explanation = say(
        "When a cage has one empty cell, its number and its other digits say what can go there. A cage of one cell "
        "holds its own number."
    )
    role = Role.RETELLS

    def narrow(self, rest: Rest) -> CellOptions:
        return rest.keeping(rest.digits) if len(rest.empty) == 1 else rest.options


class CageSets(Narrowing):
    id = "cage-sets"
    name = say("Sets for a cage")

    def __init__(self, tier: Tier) -> None:
        super().__init__()
        self.tier = tier
        self.explanation = sentences(
            say(
                "Only some sets of digits make a cage's number: a sum of 7 in three different digits is 1, 2 and 4. A "
                "digit that is in none of the sets is ruled out of the whole cage."
            ),
            say("Here there are up to {most:words} sets.", most=EASY_SETS)
            if tier == Tier.EASY
            else say("Here there are any number of sets."),
        )

    def supersedes(self, other: AnyElimination) -> bool:
        return isinstance(other, CageSets) and other.tier < self.tier

    def narrow(self, rest: Rest) -> CellOptions:
        if rest.is_listed and (self.tier > Tier.EASY or len(rest.sets) <= EASY_SETS):
            return rest.keeping(rest.digits)
        # Placing a digit strikes it from the rest of its cage. For a cell that is only down to one, that is done here.
        return rest.free if rest.table.differ else rest.options


class TwoCells(Narrowing):
    id = "two-cells"
    name = say("Two cells left")
    tier = Tier.EASY
    explanation = say(
        "When a cage has two empty cells, each digit in one needs its partner in the other. If they add up to 10 and "
        "one is 1 or 3, the other is 9 or 7."
    )
    expense = 0

    def narrow(self, rest: Rest) -> CellOptions:
        return rest.partnered() if len(rest.empty) <= 2 else rest.options


TWO_CELLS = TwoCells()


class OfThreeCells(Narrowing):
    """It looks only at clues with three empty cells or more. A step that it found still holds once there are fewer."""

    piecemeal = True

    def _struck(self, tally: Tally, rest: Rest) -> Mask:
        return super()._struck(tally, rest) if len(rest.empty) > 2 else 0

    def sites(self, board: Board, state: State, changed: Mask) -> list[Tally]:
        return [tally for tally in super().sites(board, state, changed) if len(tally.rest(state).empty) > 2]

    def among(self, tallies: Tallies) -> Sequence[Tally]:
        return tallies.large

    def strikes(self, board: Board, state: State, site: Tally) -> Mask:
        return super().strikes(board, state, site) or TWO_CELLS.strikes(board, state, site)

    def pieces(self, board: Board, state: State, site: Tally, needed: Mask) -> list[Mask]:
        return board.space.by_cell(self.strikes(board, state, site), needed)


class SetsThatFit(OfThreeCells):
    id = "sets-that-fit"
    name = say("Sets that fit")
    tier = Tier.MEDIUM
    explanation = say(
        "Try a cage's sets against what its cells can take. A set fails if no cell can take one of its digits, or if "
        "some cell can take none of them. A digit that is only in sets that fail is ruled out."
    )
    expense = 2

    def narrow(self, rest: Rest) -> CellOptions:
        if not 0 < len(rest.sets) <= MEDIUM_SETS:
            return rest.options
        return rest.keeping(union([each.digits for each in rest.fitting]))

    def pieces(self, board: Board, state: State, site: Tally, needed: Mask) -> list[Mask]:
        return Telling.of(site, state).pieces(self.strikes(board, state, site), needed)


class OnlyHome(OfThreeCells):
    id = "needed-digit"
    name = say("A digit that the cage needs")
    tier = Tier.MEDIUM
    explanation = say(
        "Some digits are in every set for a cage: a sum of 8 in three different digits is 1+2+5 or 1+3+4, so it needs "
        "a 1. If just one of its cells can take such a digit, it goes there."
    )
    expense = 3

    def narrow(self, rest: Rest) -> CellOptions:
        options = list(rest.options)
        for digit in DIGITS_IN[rest.needed] if len(rest.sets) <= MEDIUM_SETS else ():
            if (homes := rest.homes(digit)).bit_count() == 1:
                options[homes.bit_length() - 1] &= just(digit)
        return tuple(options)

    def argument(self, telling: Telling, strikes: Mask) -> Message:
        return telling.only_home(strikes)


class LeastAndMost(OfThreeCells):
    id = "sum-bounds"
    name = say("Least and most")
    tier = Tier.MEDIUM
    explanation = say(
        "Add up the least that the other cells of a sum can hold: this cell can't be more than what is left. Add up "
        "the most that they can hold: it can't be less than what is left."
    )
    expense = 4

    def narrow(self, rest: Rest) -> CellOptions:
        if rest.is_seen_to_fit:
            return rest.options
        return tuple([within_bounds(rest, at) if rest.places >> at & 1 else x for at, x in enumerate(rest.options)])

    def argument(self, telling: Telling, strikes: Mask) -> Message:
        return telling.out_of_bounds(strikes)


class CageTrial(SetsThatFit):
    id = "cage-trial"
    name = say("Trying a digit in a cage")
    tier = Tier.HARD
    explanation = say(
        "Try one digit in one cell of a cage, and go through the sets that have it. If the other cells can't take the "
        "rest of any of them, the digit is ruled out there."
    )
    expense = 0

    def supersedes(self, other: AnyElimination) -> bool:
        """It leaves clues with two empty cells to `TwoCells`, which every ladder with this technique also has."""
        return type(other) in (CageSets, SetsThatFit, OnlyHome)

    def narrow(self, rest: Rest) -> CellOptions:
        return rest.fit.options if rest.is_listed else rest.options
