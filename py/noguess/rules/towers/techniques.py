"""What edge clues show, as a player would put it."""

from collections.abc import Iterator

from noguess.engine.deduce.technique import Elimination, Role
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import Fact, Mask, State
from noguess.engine.model.names import line_name, places_along
from noguess.engine.model.reasons import LazyReason, Reason
from noguess.engine.model.tiers import Tier
from noguess.rules.towers.lines import CluedLine, ClueView, Towers
from noguess.text.message import Message, say, say_count, sentences


def _all_but(state: State, site: ClueView, distance: int, height: int) -> Mask:
    group = site.groups[distance]
    return (group.scope ^ site.space.bit[group.facts[height - 1]]) & state


def _place(site: ClueView, *distances: int) -> Message:
    near_end_first = site.clue.side in ("top", "left")
    return places_along(site.clue.line_citation, [i if near_end_first else site.size - 1 - i for i in distances])


def _named(site: ClueView) -> dict[str, object]:
    return {"clue": site.clue.name, "seen": site.clue.seen, "tallest": site.size}


class _OfOneClue(Elimination[ClueView]):
    """A technique that needs a clue and no candidates."""

    role = Role.OPENS

    def reads(self, board: Board, state: State, site: ClueView) -> Mask:
        return 0


class ClueOne(_OfOneClue):
    id = "clue-one"
    name = say("A clue of 1")
    tier = Tier.EASY
    explanation = say("A clue of 1 sees a single tower. Only the tallest hides all the others, so it stands first.")

    def sites(self, board: Board, state: State, changed: Mask) -> list[ClueView]:
        return [site for site in board[Towers].views if changed & site.flag and site.clue.seen == 1]

    def strikes(self, board: Board, state: State, site: ClueView) -> Mask:
        return _all_but(state, site, 0, site.size)

    def explain(self, board: Board, state: State, site: ClueView, strikes: Mask) -> Reason:
        text = say("{clue} sees one tower, so the tallest, {tallest}, stands next to it.", **_named(site))
        return Reason(text, [site.clue.citation], site.cells[:1])

    def explain_placing(self, board: Board, state: State, site: ClueView, fact: Fact) -> LazyReason:
        return lambda: self.explain(board, state, site, 0)


class ClueAll(_OfOneClue):
    id = "clue-all"
    name = say("Every tower seen")
    tier = Tier.EASY
    explanation = say("A clue as large as the board sees every tower, so the heights rise one by one away from it.")
    role = Role.RETELLS

    def sites(self, board: Board, state: State, changed: Mask) -> list[ClueView]:
        return [site for site in board[Towers].views if site.clue.seen == site.size]

    def strikes(self, board: Board, state: State, site: ClueView) -> Mask:
        return sum(_all_but(state, site, distance, distance + 1) for distance in range(site.size))

    def explain(self, board: Board, state: State, site: ClueView, strikes: Mask) -> Reason:
        text = say("{clue} sees every tower, so they rise in order from 1 to {tallest}.", **_named(site))
        return Reason(text, [site.clue.citation], site.cells)

    def explain_placing(self, board: Board, state: State, site: ClueView, fact: Fact) -> LazyReason:
        return lambda: self._putting(self.explain(board, state, site, 0), site, board.space.value_of[fact])

    @staticmethod
    def _putting(reason: Reason, site: ClueView, height: int) -> Reason:
        conclusion = say("That puts {height} in {place}.", height=height, place=_place(site, height - 1))
        return reason._replace(text=sentences(reason.text, conclusion))


class FacingClues(Elimination[CluedLine]):
    id = "facing-clues"
    name = say("Facing clues")
    tier = Tier.EASY
    explanation = say(
        "The tallest tower is the last one seen from both ends. When two facing clues add up to one more than the "
        "size of the board, every tower is seen from one end, so the tallest is as far in as each clue says."
    )
    role = Role.RETELLS

    def sites(self, board: Board, state: State, changed: Mask) -> list[CluedLine]:
        return [line for line in board[Towers].scanned if line.near + line.far == line.size + 1]

    def strikes(self, board: Board, state: State, site: CluedLine) -> Mask:
        return _all_but(state, site.views[0], site.near - 1, site.size)

    def reads(self, board: Board, state: State, site: CluedLine) -> Mask:
        return 0

    def explain(self, board: Board, state: State, site: CluedLine, strikes: Mask) -> Reason:
        line, cell, ends = site.house.citation, site.house.cells[site.near - 1], {"near": site.near, "far": site.far}
        text = sentences(
            say(
                "The clues of {line} are {near} and {far}, and the {tallest} is the last tower that each sees.",
                line=line_name(line),
                tallest=site.size,
                **ends,
            ),
            say("So it stands at least {near:ordinal} from the left and at least {far:ordinal} from the right.", **ends)
            if line.name == "row"
            else say(
                "So it stands at least {near:ordinal} from the top and at least {far:ordinal} from the bottom.", **ends
            ),
            say("Only {place} is both.", place=site.place_of(cell)),
        )
        return Reason(text, site.uses, [cell])

    def explain_placing(self, board: Board, state: State, site: CluedLine, fact: Fact) -> LazyReason:
        return lambda: self.explain(board, state, site, 0)


class Staircase(_OfOneClue):
    id = "staircase"
    name = say("Too tall, too near")
    tier = Tier.EASY
    explanation = say(
        "A tall tower close to a clue hides too much. With a clue of 3, the tallest can't be first or second, and the "
        "next tallest can't be first. The higher the clue, the lower the towers in front of it."
    )

    def sites(self, board: Board, state: State, changed: Mask) -> list[ClueView]:
        return [site for site in board[Towers].views if changed & site.flag]

    def strikes(self, board: Board, state: State, site: ClueView) -> Mask:
        return state & site.too_tall

    def explain(self, board: Board, state: State, site: ClueView, strikes: Mask) -> Reason:
        cells = [cell for cell in site.cells if cell in board.space.cells(strikes)]
        first, *rest = (site.cells.index(cell) for cell in cells)
        limits = [say("the tower in {place} is at most {most}", place=_place(site, first), most=site.tallest_at(first))]
        # Translators: it goes on from "the tower in column 1 is at most 3".
        limits += [say("in {place} at most {most}", place=_place(site, i), most=site.tallest_at(i)) for i in rest]
        start = say("{clue} must see {seen:words} towers, and a tall one near it would hide too many.", **_named(site))
        text = sentences(start, say("So {limits:and}.", limits=limits))
        return Reason(text, [site.clue.citation], cells)


class SecondTallest(_OfOneClue):
    id = "second-tallest"
    name = say("Second tallest behind a 2")
    tier = Tier.MEDIUM
    explanation = say(
        "The second tallest tower never stands second from a clue of 2. It would be seen between the first tower and "
        "the tallest, which makes three."
    )

    def sites(self, board: Board, state: State, changed: Mask) -> list[ClueView]:
        return [site for site in board[Towers].views if changed & site.flag and site.clue.seen == 2]

    def strikes(self, board: Board, state: State, site: ClueView) -> Mask:
        return state & board.space.bit[site.groups[1].facts[-2]]

    def explain(self, board: Board, state: State, site: ClueView, strikes: Mask) -> Reason:
        tried = {"height": site.size - 1, "place": _place(site, 1)}
        text = sentences(
            say("{clue} sees the first tower and the {tallest}.", **_named(site)),
            say("{height:a} in {place} would be seen as well, making three, so that cell is not {height:a}.", **tried),
        )
        return Reason(text, [site.clue.citation], site.cells[1:2])


class FirstHidesTheRest(Elimination[ClueView]):
    id = "clue-two"
    name = say("A clue of 2")
    tier = Tier.MEDIUM
    explanation = say(
        "A clue of 2 sees the first tower and the tallest, and no other. So the first tower is taller than every "
        "tower that stands between the two."
    )
    expense = 2

    def sites(self, board: Board, state: State, changed: Mask) -> Iterator[ClueView]:
        return (site for site in board[Towers].views if site.clue.seen == 2 and changed & (site.scope | site.flag))

    def _hidden(self, state: State, site: ClueView) -> int:
        """How many cells behind the first are sure to come before the tallest tower."""
        hidden = 0
        while hidden + 2 < site.size and site.groups[hidden + 1].greatest(state) < site.size:
            hidden += 1
        return hidden

    def strikes(self, board: Board, state: State, site: ClueView) -> Mask:
        hidden = self._hidden(state, site)
        if not hidden:
            return 0
        first, *between = site.groups[: hidden + 1]
        ceiling = first.greatest(state & ~board.space.bit[first.facts[-1]])
        floor = hidden
        struck: list[Fact] = []
        for group in between:
            floor = max(floor, group.least(state))
            if group.greatest(state) >= ceiling:
                struck += group.facts[max(ceiling - 1, 0) :]
        return state & board.space.mask([*struck, *first.facts[:floor]])

    def explain(self, board: Board, state: State, site: ClueView, strikes: Mask) -> Reason:
        space, hidden = board.space, self._hidden(state, site)
        first, between = site.cells[0], _place(site, *range(1, hidden + 1))
        floor = max(space.values(strikes, first), default=0)
        ceiling = max((height for height in space.values(state, first) if height < site.size), default=0)
        named = _named(site) | {"position": hidden + 2, "cells": between, "floor": floor, "ceiling": ceiling}
        premise = say(
            "{clue} sees only the first tower and the {tallest}, which is at least {position:ordinal} in line.", **named
        )
        if space.cells(strikes) == [first]:
            conclusion = say("So the first tower hides {cells}: it is taller than {floor}.", **named)
        elif floor:
            conclusion = say_count(
                hidden,
                "So the first tower hides {cells}: it is taller than {floor}, and that tower is lower than {ceiling}.",
                "So the first tower hides {cells}: it is taller than {floor}, and they are lower than {ceiling}.",
                **named,
            )
        else:
            conclusion = say_count(
                hidden,
                "So the first tower hides {cells}: that tower is lower than {ceiling}.",
                "So the first tower hides {cells}: they are lower than {ceiling}.",
                **named,
            )
        return Reason(sentences(premise, conclusion), [site.clue.citation], site.cells[: hidden + 1], 1 + hidden)
