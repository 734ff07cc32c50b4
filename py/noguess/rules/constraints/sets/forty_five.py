"""The rule of 45: a house's digits have a known total, so the sums in it give away the cells that they leave."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain
from math import factorial, prod

from noguess.engine.deduce.technique import AnyElimination, Elimination
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import Fact, Mask, Space, State, bits_of, union
from noguess.engine.model.geometry import Cell, House
from noguess.engine.model.names import cell_name
from noguess.engine.model.reasons import LazyReason, Reason
from noguess.engine.model.tiers import MOST_RULES, Tier
from noguess.rules.constraints.sets.areas import Balance, CellSet, Leftover, cell_set, covers, undecided
from noguess.rules.constraints.sets.arithmetic import HiddenTelling, arithmetic, one_cell, one_factor
from noguess.rules.constraints.sets.fitting import Rest, Seeing, SetTable, all_differ, rest_of, table_of
from noguess.rules.constraints.sets.forms import adding_up
from noguess.rules.constraints.sets.tallies import Tallies, digits_in, tallies_of
from noguess.rules.constraints.sets.telling import chosen
from noguess.rules.sums.sets import EVERY_DIGIT, just
from noguess.rules.sums.wording import outcome
from noguess.text.forms import fullest
from noguess.text.message import Message, Text, say, sentences

#: The most houses that a step adds up, or leans on beside those.
MOST_HOUSES = 4


class Totalling(Elimination[Leftover]):
    #: Whether it goes by products instead.
    multiplies = False

    def __init__(self, tier: Tier, reach: Mapping[int, int], explanation: Text) -> None:
        """`reach` has the most empty cells that it takes on, by the number of houses."""
        self.tier, self.reach, self.explanation = tier, reach, explanation
        # It fires so often that it is worth trying before the patterns of the houses.
        self.expense = 3 if tier <= Tier.HARD else 7
        self._most_rules = max(2, MOST_RULES[tier])

    def supersedes(self, other: AnyElimination) -> bool:
        return type(other) is type(self) and other.tier < self.tier

    @abstractmethod
    def site(self, balance: Balance, empty: CellSet) -> Leftover | None: ...

    @abstractmethod
    def argument(self, space: Space, state: State, site: Leftover, strikes: Mask) -> Message: ...

    def sites(self, board: Board, state: State, changed: Mask) -> list[Leftover]:
        space, leftovers = board.space, tallies_of(board).derived(_Leftovers, self)
        if not leftovers.covers:
            return []
        touched = space.cells_among(space.touched(changed))
        return [site for site in leftovers.among(undecided(space, state)) if site.balance.cells & touched]

    def sites_of(self, balances: Sequence[Balance], empty: CellSet) -> list[Leftover]:
        return [site for x in balances if x.rules <= self._most_rules and (site := self.site(x, empty & x.cells))]

    def explain(self, board: Board, state: State, site: Leftover, strikes: Mask) -> Reason:
        balance, text = site.balance, self.argument(board.space, state, site, strikes)
        uses = [*balance.uses, *([site.beside.citation] if site.beside else [])]
        cells = [*site.cells, *bits_of(balance.cells)]
        return Reason(text, uses, cells, len(balance.inside) + len(balance.crossing))

    def explain_placing(self, board: Board, state: State, site: Leftover, fact: Fact) -> LazyReason | None:
        strikes = self.strikes(board, state, site) & board.space.scope([board.space.cell_of[fact]])
        return (lambda: self.explain(board, state, site, strikes)) if strikes else None


class _Leftovers:
    """One technique's sites on one board. They change only when a cell on an area's border is filled."""

    def __init__(self, tallies: Tallies, technique: Totalling) -> None:
        self._technique, multiplies = technique, technique.multiplies
        #: Each with the most empty cells that the technique takes on there.
        self.covers = [
            (x, most) for count, most in technique.reach.items() for x in tallies.derived(covers, count, multiplies)
        ]
        #: The empty cells at the last look, the sites of each cover then, and all of those. Threads may share it, and
        #: a look may be cut off, so it is only ever replaced whole.
        self._last: tuple[CellSet, list[list[Leftover]], list[Leftover]] = 0, [[] for _ in self.covers], []

    def among(self, empty: CellSet) -> list[Leftover]:
        before, by_cover, sites = self._last
        if flipped := empty ^ before:
            by_cover = by_cover[:]
            for at, (cover, most) in enumerate(self.covers):
                if flipped & cover.border:
                    balances = cover.balances(empty, most)
                    by_cover[at] = self._technique.sites_of(balances, empty) if balances else []
            self._last = empty, by_cover, (sites := [*chain.from_iterable(by_cover)])
        return sites


class OneCell(Totalling):
    id = "rule-of-45"
    name = say("Rule of 45")

    def site(self, balance: Balance, empty: CellSet) -> Leftover:
        return Leftover(balance, empty)

    def strikes(self, board: Board, state: State, site: Leftover) -> Mask:
        if (total := site.total(state)) is None:
            return 0
        others = (1 << board.space.geometry.rows) - 1 & ~just(total if site.is_inside else -total)
        return state & digits_in(board.space, site.cells, others)

    def argument(self, space: Space, state: State, site: Leftover, strikes: Mask) -> Message:
        return one_cell(space, state, site)


class LineProduct(OneCell):
    id = "line-product"
    name = say("A line's product")
    multiplies = True

    @staticmethod
    def _products(state: State, site: Leftover) -> tuple[list[int], list[int]] | None:
        """The factors that the empty cell stands beside, and those that it makes with them."""
        balance = site.balance
        inner, outer = site.digits(state, balance.innies), site.digits(state, balance.outies)
        if inner is None or outer is None:
            return None
        cages = [*(each.total for each in (*balance.inside, *balance.crossing)), *inner]
        line = [factorial(balance.space.geometry.rows), *outer]
        return (cages, line) if site.is_inside else (line, cages)

    def strikes(self, board: Board, state: State, site: Leftover) -> Mask:
        if not (products := self._products(state, site)):
            return 0
        digit, remainder = divmod(prod(products[1]), prod(products[0]))
        others = (1 << board.space.geometry.rows) - 1 & ~(0 if remainder else just(digit))
        return state & digits_in(board.space, site.cells, others)

    def argument(self, space: Space, state: State, site: Leftover, strikes: Mask) -> Message:
        products = self._products(state, site)
        assert products
        return one_factor(space, site, *products)


class HiddenCage(Totalling):
    id = "hidden-cage"
    name = say("Hidden cage")
    piecemeal = True

    def site(self, balance: Balance, empty: CellSet) -> Leftover | None:
        if empty & balance.innies and empty & balance.outies:
            return None
        if empty & empty - 1 == 0:
            # The rule of 45 itself takes any that are not too large for a hard step.
            return Leftover(balance, empty) if balance.rules > MOST_RULES[Tier.HARD] else None
        houses, space = balance.area.houses, balance.space
        if balance.rules < self._most_rules and len(houses) < MOST_HOUSES and not all_differ(_seeing(balance, empty)):
            for house in space.geometry.houses_of[empty.bit_length() - 1]:
                if house in space.value_groups and not empty & ~cell_set(house.cells):
                    return Leftover(balance, empty, house)
        return Leftover(balance, empty)

    def strikes(self, board: Board, state: State, site: Leftover) -> Mask:
        return site.balance.space.cached(_misfits, 512)(site, state & site.scope)

    def _telling(self, space: Space, state: State, site: Leftover, *, tersely: bool = False) -> HiddenTelling:
        rest = _rest(state, site)
        assert rest
        return HiddenTelling(space, state, site, rest, tersely=tersely)

    def pieces(self, board: Board, state: State, site: Leftover, needed: Mask) -> list[Mask]:
        return self._telling(board.space, state, site).pieces(self.strikes(board, state, site), needed)

    def argument(self, space: Space, state: State, site: Leftover, strikes: Mask) -> Message:
        site = _undecided(space, state, site)
        if len(site.cells) == 1:
            return one_cell(space, state, site)
        return fullest(*(self._telling(space, state, site, tersely=x).argument(strikes) for x in (False, True)))

    def explain(self, board: Board, state: State, site: Leftover, strikes: Mask) -> Reason:
        reason, left = super().explain(board, state, site, strikes), _undecided(board.space, state, site)
        if len(left.cells) != 2:
            return reason
        return reason._replace(orders=self._telling(board.space, state, left).pairs(strikes))


def _rest(state: State, site: Leftover) -> Rest | None:
    if (total := site.total(state)) is None:
        return None
    space, seeing = site.balance.space, _seeing(site.balance, site.empty, site.beside)
    table = _table(total if site.is_inside else -total, space.geometry.rows, seeing)
    return rest_of(table, tuple([space.cell_groups[cell].options(state) for cell in site.cells]))


def _misfits(space: Space, site: Leftover, state: State) -> Mask:
    """The candidates that no set of a hidden cage uses. A hint's plan asks this of the same cells many times."""
    if not (rest := _rest(state, site)) or (kept := rest.fit.options) == rest.options:
        return 0
    groups, lost = space.cell_groups, zip(site.cells, rest.options, kept, strict=True)
    return union([groups[cell].mask(bits ^ left) for cell, bits, left in lost if bits != left])


def _undecided(space: Space, state: State, site: Leftover) -> Leftover:
    """Without the cells that have come down to one digit since the site was found."""
    known = cell_set([cell for cell in site.cells if len(space.values(state, cell)) == 1])
    return site._replace(empty=site.empty ^ known)


@lru_cache(maxsize=1024)
def _table(total: int, side: int, seeing: Seeing) -> SetTable:
    return table_of(adding_up((), total, differ=all_differ(seeing)), side, seeing)


def _seeing(balance: Balance, empty: CellSet, beside: House | None = None) -> Seeing:
    """Only the houses and cages that the step cites keep its cells apart."""
    if beside:
        return _kept_apart(empty, (empty,))
    return _kept_apart(empty, (*balance.area.each, *(x.cells for x in balance.crossing if x.differ)))


@lru_cache(maxsize=2048)
def _kept_apart(empty: CellSet, groups: tuple[CellSet, ...]) -> Seeing:
    cells = [*bits_of(empty)]
    return tuple(
        sum(1 << at for at, b in enumerate(cells) if a != b and any(x >> a & x >> b & 1 for x in groups)) for a in cells
    )


class InnieAndOutie(Totalling):
    id = "innie-outie"
    name = say("One in, one out")

    def site(self, balance: Balance, empty: CellSet) -> Leftover | None:
        return Leftover(balance, empty) if empty & balance.innies and empty & balance.outies else None

    @staticmethod
    def _ends(site: Leftover) -> tuple[Cell, Cell]:
        return (site.empty & site.balance.innies).bit_length() - 1, (site.empty & site.balance.outies).bit_length() - 1

    def strikes(self, board: Board, state: State, site: Leftover) -> Mask:
        if (more := site.total(state)) is None:
            return 0
        space, ends = board.space, self._ends(site)
        low, high = ends if more < 0 else ends[::-1]
        lows, highs = (space.cell_groups[cell].options(state) for cell in (low, high))
        lost = lows & ~(highs >> abs(more)), highs & ~(lows << abs(more)) & EVERY_DIGIT
        return digits_in(space, [low], lost[0]) | digits_in(space, [high], lost[1]) if any(lost) else 0

    def argument(self, space: Space, state: State, site: Leftover, strikes: Mask) -> Message:
        more, ends = site.total(state) or 0, self._ends(site)
        inner, outer = (cell_name(space.geometry, cell) for cell in ends)
        named = {"inner": inner, "outer": outer, "gap": abs(more)}
        if more > 0:
            relation = say("So {inner}, which is left, is {gap} more than {outer}, which sticks out.", **named)
        elif more < 0:
            relation = say("So {inner}, which is left, is {gap} less than {outer}, which sticks out.", **named)
        else:
            relation = say("So {inner}, which is left, equals {outer}, which sticks out.", **named)
        names = dict(zip(ends, (say("the first"), say("the second")), strict=True))
        struck = [(cell, other) for cell, other in (ends, ends[::-1]) if space.values(strikes, cell)]
        results = [outcome(names[cell], space, state, cell, strikes) for cell, _ in struck]
        fully = [
            say("{other} is {digits:or}, so {outcome}.", other=names[x], digits=space.values(state, x), outcome=result)
            for (_, x), result in zip(struck, results, strict=True)
        ]
        briefly = say("Then {outcomes:and}.", outcomes=results)
        *starts, tersely = arithmetic(state, site)[0]
        return fullest(chosen(starts, relation, [sentences(*fully), briefly]), sentences(tersely, relation, briefly))


_ONE_CELL = say(
    "The digits 1 to 9 add up to 45, and 1 to 6 to 21. If the cages in a row, column or box cover all but one of its "
    "cells, take their sums from that to find it. If they cover it all and one cell sticks out, that cell is the extra."
)
_HIDDEN = say(
    "Where the rule of 45 leaves several cells, all inside or all sticking out, their total is known. They act as a "
    "cage that is not drawn, and only the digits of its sets can go in them."
)
_ONE_OF_EACH = say(
    "Where the rule of 45 leaves one cell inside and one that sticks out, it gives the difference between the two. "
    "Each digit in one then needs its partner in the other."
)


def _at(explanation: Message, houses: int) -> Message:
    more = say(
        "Here up to {count:words} rows, columns or boxes that lie side by side are added together.", count=houses
    )
    return sentences(explanation, more) if houses > 1 else explanation


ONE_CELL = {
    Tier.EASY: OneCell(Tier.EASY, {1: 1}, _ONE_CELL),
    Tier.MEDIUM: OneCell(Tier.MEDIUM, {1: 1, 2: 1}, _at(_ONE_CELL, 2)),
    Tier.HARD: OneCell(Tier.HARD, {1: 1, 2: 1, 3: 1, 4: 1}, _at(_ONE_CELL, 4)),
}
HIDDEN_CAGE = {
    Tier.MEDIUM: HiddenCage(Tier.MEDIUM, {1: 2}, _HIDDEN),
    Tier.HARD: HiddenCage(Tier.HARD, {1: 3, 2: 3, 3: 2}, _at(_HIDDEN, 3)),
    Tier.EXPERT: HiddenCage(Tier.EXPERT, {1: 4, 2: 4, 3: 4, 4: 4}, _at(_HIDDEN, 4)),
}
ONE_OF_EACH = {
    Tier.HARD: InnieAndOutie(Tier.HARD, {1: 2}, _ONE_OF_EACH),
    Tier.EXPERT: InnieAndOutie(Tier.EXPERT, {1: 2, 2: 2, 3: 2, 4: 2}, _at(_ONE_OF_EACH, 4)),
}
LINE_PRODUCT = LineProduct(
    Tier.HARD,
    {1: 1},
    say(
        "The digits of a line always multiply to the same number: 720 for 1 to 6. If its × cages and placed digits "
        "leave one cell, or one cell of them sticks out, divide to find it."
    ),
)
