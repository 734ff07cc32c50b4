"""Two clues in one house, or a clue and a cell, compete for its digits."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from noguess.engine.deduce.technique import Elimination
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import Group, Mask, State, group_set, union
from noguess.engine.model.geometry import Cell, Citation, House
from noguess.engine.model.names import cell_name, this_house
from noguess.engine.model.reasons import Reason
from noguess.engine.model.tiers import Tier
from noguess.rules.constraints.sets.fitting import DigitSet, Rest
from noguess.rules.constraints.sets.inside import EASY_SETS, MEDIUM_SETS
from noguess.rules.constraints.sets.tallies import Overlap, Tallies, tallies_of, whole_houses
from noguess.rules.constraints.sets.telling import Telling, Wordings, chosen
from noguess.rules.sums.sets import DIGITS_IN, Digits, just
from noguess.text.forms import either, fullest
from noguess.text.message import say, sentences

#: The sets that a clue or a cell may take. In one house, none has a repeat.
SetChoices = tuple[Digits, ...]
_NOTHING: SetChoices = ()


class Rivalry(NamedTuple):
    own: Overlap
    #: Another clue, or a cell.
    rival: Overlap | Group

    @property
    def rival_scope(self) -> Mask:
        return self.rival.tally.scope if isinstance(self.rival, Overlap) else self.rival.scope

    @property
    def scope(self) -> Mask:
        return self.own.tally.scope | self.rival_scope

    @property
    def uses(self) -> list[Citation]:
        theirs = self.rival.tally.uses if isinstance(self.rival, Overlap) else []
        return [*self.own.tally.uses, *theirs, self.own.house.citation]

    @property
    def cells(self) -> list[Cell]:
        return [*self.own.tally.cells, *self.own.tally.space.cells(self.rival_scope)]


def _choices(member: Overlap | Group, state: State) -> SetChoices:
    """There are none for a clue that has an empty cell outside the house."""
    if isinstance(member, Group):
        return _one_of(member.options(state))
    rest = member.tally.rest(state)
    return _NOTHING if rest.places & ~member.inside or len(rest.empty) < 2 else rest.fit.choices


@lru_cache(maxsize=512)
def _one_of(digits: Digits) -> SetChoices:
    return tuple(map(just, DIGITS_IN[digits]))


def _by_house(tallies: Tallies) -> list[tuple[Mask, int, list[Overlap]]]:
    """For each house: the facts that it and its clues read, its cells' groups, and those clues."""
    space, members = tallies.space, dict[House, list[Overlap]]()
    for overlap in tallies.overlaps:
        members.setdefault(overlap.house, []).append(overlap)
    whole, groups = space.cached(whole_houses)(), space.cell_groups
    return [
        (union([whole[house].scope, *(x.tally.scope for x in found)]), group_set(groups[x] for x in house.cells), found)
        for house, found in members.items()
    ]


def _rivalries(
    board: Board,
    state: State,
    changed: Mask,
    clash: Callable[[SetChoices, SetChoices], object],
    *,
    cells: bool,
    clues: bool,
) -> Iterator[Rivalry]:
    """Each clue with each rival whose few choices `clash` with its own. Rivals are `cells`, `clues` or both."""
    space = board.space
    few = space.at_most(EASY_SETS, state) if cells else 0
    for scope, groups, overlaps in tallies_of(board).derived(_by_house):
        if not (changed & scope and (cells or overlaps[1:])):
            continue
        members = [(x, choices) for x in overlaps if state & x.tally.unfilled and (choices := _choices(x, state))[1:]]
        rivals: list[tuple[Overlap | Group, Mask, SetChoices]] = []
        if cells and members:
            rivals += [(x, x.scope, _one_of(x.options(state))) for x in space.groups(few & groups)]
        if clues and members[1:]:
            rivals += [(x, x.tally.fields, choices) for x, choices in members if len(choices) <= EASY_SETS]
        for own, choices in members:
            for rival, fields, theirs in rivals if len(choices) <= MEDIUM_SETS else ():
                if not fields & own.tally.fields and clash(choices, theirs):
                    yield Rivalry(own, rival)


@lru_cache(maxsize=4096)
def _beaten(own: SetChoices, theirs: SetChoices) -> SetChoices:
    """Those of a clue's sets that would leave the rival none."""
    return tuple([digits for digits in own if all(digits & other for other in theirs)]) if theirs else _NOTHING


def _standing(site: Rivalry, state: State) -> tuple[Wordings, Wordings]:
    """What each of the two can take."""

    def wordings(member: Overlap | Group) -> Wordings:
        if isinstance(member, Group):
            space = member.space
            name = cell_name(space.geometry, space.cell_of[member.facts[0]])
            return [say("{cell} is {digits:or}.", cell=name, digits=DIGITS_IN[member.options(state)])]
        telling = Telling.of(member.tally, state)
        rest = telling.rest
        fully = telling.made_of()[-1:] if len(rest.fitting) == len(rest.sets) else []
        return [*fully, telling.briefly(rest.fitting)]

    return wordings(site.own), wordings(site.rival)


class Rivals(Elimination[Rivalry]):
    tier = Tier.HARD
    expense = 8

    def __init__(self, *, of_cells: bool) -> None:
        self.of_cells = of_cells
        if of_cells:
            self.id, self.name = "set-empties-cell", say("A set that would empty a cell")
            self.explanation = say(
                "If a set for a cage has all the digits that another cell of its house can take, it would leave that "
                "cell empty. Beside a cell that is 1 or 9, a cage can't hold both 1 and 9."
            )
        else:
            self.id, self.name = "rival-cages", say("Cages that compete")
            self.explanation = say(
                "Two cages in one row, column or box can't share a digit. If a set for one of them takes a digit from "
                "every set for the other, it is ruled out: beside 1+4 or 2+3, a cage can't hold both 2 and 4."
            )

    def sites(self, board: Board, state: State, changed: Mask) -> Iterator[Rivalry]:
        return _rivalries(board, state, changed, _beaten, cells=self.of_cells, clues=not self.of_cells)

    def _kept(self, rest: Rest, state: State, site: Rivalry) -> list[DigitSet]:
        beaten = _beaten(_choices(site.own, state), _choices(site.rival, state))
        return [each for each in rest.fitting if each.digits not in beaten]

    def strikes(self, board: Board, state: State, site: Rivalry) -> Mask:
        rest, sizes = site.own.tally.rest(state), (len(_choices(x, state)) for x in site)
        kept = self._kept(rest, state, site)
        if len(kept) == len(rest.fitting) or next(sizes) > MEDIUM_SETS or next(sizes) > EASY_SETS:
            return 0
        return site.own.tally.lost(rest, rest.left_by(kept))

    def explain(self, board: Board, state: State, site: Rivalry, strikes: Mask) -> Reason:
        telling = Telling.of(site.own.tally, state)
        rest, (own, theirs) = telling.rest, _standing(site, state)
        kept = self._kept(rest, state, site)
        beaten = either(telling.form.written(rest.known, x.values) for x in rest.fitting if x not in kept)
        named = {"sets": beaten, "house": this_house(site.own.house), "clue": site.own.tally.name}
        if self.of_cells:
            clash = say("They share {house}, so {sets} would leave that cell empty.", **named)
            briefly = say("{clue} shares {house} with it, and must leave it a digit.", **named)
        else:
            clash = say("They share {house}, so {sets} would leave the first no set.", **named)
            briefly = say("{clue} shares {house} with it, and must leave it a set.", **named)
        left, end = say("That leaves {sets}.", sets=telling.any_of(kept)), telling.so(strikes)
        fully = chosen(theirs, own, clash, [sentences(left, end), end] if len(kept) <= EASY_SETS else end)
        text = fullest(fully, chosen(theirs[-1], briefly, [sentences(left, end), end]))
        return Reason(text, site.uses, site.cells, len(rest.fitting) + len(_choices(site.rival, state)))


@lru_cache(maxsize=2048)
def _unavoidable(choices: SetChoices) -> frozenset[Digits]:
    """The pairs of digits of which every choice has one or both."""
    pairs = (just(one) | just(other) for one, other in combinations(DIGITS_IN[union(choices)], 2))
    return frozenset(pair for pair in pairs if all(pair & digits for digits in choices))


def _common_pairs(own: SetChoices, theirs: SetChoices) -> frozenset[Digits]:
    return _unavoidable(own) & _unavoidable(theirs)


class SharedPair(Elimination[Rivalry]):
    id = "cage-pair"
    name = say("A pair between two cages")
    tier = Tier.EXPERT
    explanation = say(
        "A cage that is 1+4 or 2+3 holds a 1 or a 2. If another cage or cell of its house also holds a 1 or a 2, they "
        "use up both between them, and the rest of the house can't have either."
    )
    expense = 12
    piecemeal = True

    @staticmethod
    def _shared(state: State, site: Rivalry) -> list[Digits]:
        own, theirs = _choices(site.own, state), _choices(site.rival, state)
        return sorted(_common_pairs(own, theirs)) if max(len(own), len(theirs)) <= EASY_SETS else []

    def sites(self, board: Board, state: State, changed: Mask) -> Iterator[Rivalry]:
        return _rivalries(board, state, changed, _common_pairs, cells=True, clues=True)

    def strikes(self, board: Board, state: State, site: Rivalry) -> Mask:
        return state & site.own.having(union(self._shared(state, site))) & ~site.rival_scope

    def pieces(self, board: Board, state: State, site: Rivalry, needed: Mask) -> list[Mask]:
        left, pieces = self.strikes(board, state, site), []
        for pair in self._shared(state, site):
            if (piece := left & site.own.having(pair)) & needed:
                pieces.append(piece)
                left ^= piece
        return pieces

    def explain(self, board: Board, state: State, site: Rivalry, strikes: Mask) -> Reason:
        pair = next(x for x in self._shared(state, site) if not strikes & ~site.own.having(x))
        named = {"digits": DIGITS_IN[pair], "house": this_house(site.own.house)}
        end = say("Each has {digits:a}, so they use up both. The rest of {house} can't have either.", **named)
        return Reason(chosen(*_standing(site, state), end), site.uses, site.cells, len(_choices(site.own, state)))
