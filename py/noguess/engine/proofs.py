"""The cheapest proof that an assumption fails, by Dijkstra's method over what follows from it.

A proof is a tree, and costs one for each use of a rule. The first proof found would depend on the order of moves;
the cheapest does not, and more knowledge can only make it cheaper. That keeps a what-if's tier monotone.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from noguess.engine.candidates import Fact, Group, Mask, State
from noguess.engine.geometry import Rule
from noguess.engine.technique import AnyTechnique, Board


@dataclass(slots=True, eq=False)
class Link:
    cost: int
    parents: tuple["Link", ...]
    strikes: Mask


@dataclass(slots=True, eq=False)
class Placed(Link):
    """The last fact of a group is true, and strikes the rest of its cell. The assumption has no group."""

    fact: Fact
    group: Group | None


@dataclass(slots=True, eq=False)
class Seen(Link):
    """A placed value strikes itself along one rule."""

    rule: Rule


@dataclass(slots=True, eq=False)
class Deduced(Link):
    technique: AnyTechnique
    site: Any


@dataclass(slots=True, eq=False)
class Clash(Link):
    """A group has no fact left."""

    group: Group


def links_of(clash: Clash) -> list[Link]:
    """The proof's links, each once, every one after its parents."""
    ordered: dict[Link, None] = {}

    def visit(link: Link) -> None:
        if link not in ordered:
            for parent in sorted(link.parents, key=lambda parent: -parent.cost):
                visit(parent)
            ordered[link] = None

    visit(clash)
    return list(ordered)


class Refutation:
    def __init__(self, board: Board, state: State, techniques: Sequence[AnyTechnique], limit: int) -> None:
        self.board, self.space, self.base, self.techniques, self.limit = board, board.space, state, techniques, limit
        self.by_cost: list[list[Link]] = [[] for _ in range(limit + 1)]
        self.accepted: list[Link] = []
        self.placed: set[Fact] = set()
        #: What every accepted link together leaves.
        self.left = state
        self.best: Clash | None = None

    def find(self, assumption: Fact, *, cheapest: bool) -> Clash | None:
        """A proof within the limit. Grading needs only to know that there is one."""
        self._place(0, (), assumption, None)
        for technique in self.techniques:
            # Inside a hint's run, the board may hold deductions that nobody has made yet.
            for site in technique.sites(self.board, self.base, self.space.blank):
                if strikes := technique.strikes(self.board, self.base, site):
                    self.by_cost[1].append(Deduced(1, (), strikes, technique, site))
        for links in self.by_cost:
            for link in links:
                if link.cost > self.limit or (self.best and not cheapest):
                    return self.best
                if self._accept(link):
                    self._follow_groups(link)
                    self._follow_techniques(link)
        return self.best

    def _place(self, cost: int, parents: tuple[Link, ...], fact: Fact, group: Group | None) -> None:
        if fact not in self.placed:
            space = self.space
            rest_of_cell = (space.groups_of[fact][0].scope & self.base) ^ space.bit[fact]
            self.by_cost[cost].append(Placed(cost, parents, rest_of_cell, fact, group))

    def _accept(self, link: Link) -> bool:
        strikes = link.strikes
        if isinstance(link, Placed):
            if link.fact in self.placed:
                return False
            self.placed.add(link.fact)
            if link.cost < self.limit:
                for rule, seen in self.space.sights[link.fact]:
                    if struck := seen & self.base:
                        self.by_cost[link.cost + 1].append(Seen(link.cost + 1, (link,), struck, rule))
        if news := strikes & self.left:
            self.left ^= news
        elif any(earlier.strikes & strikes == strikes for earlier in self.accepted):
            return False
        self.accepted.append(link)
        return True

    def _follow_groups(self, link: Link) -> None:
        space = self.space
        for group in space.groups(space.at_most(1, self.left) & space.touched(link.strikes)):
            last = self.left & group.field
            if last and space.fact_at[last.bit_length()] in self.placed:
                continue
            own_rule, members = 1 if group.house else 0, self.base & group.field
            for struck, (cost, parents) in self._unions(link, group.field, self.limit - own_rule):
                rest, total = members ^ struck, cost + own_rule
                if total > self.limit:
                    continue
                if not rest:
                    self.best, self.limit = Clash(total, parents, 0, group), total - 1
                elif rest.bit_count() == 1:
                    self._place(total, parents, space.fact_at[rest.bit_length()], group)

    def _follow_techniques(self, link: Link) -> None:
        board, base = self.board, self.base
        for technique in self.techniques if link.cost < self.limit else ():
            for site in technique.sites(board, base, link.strikes):
                reads = technique.reads(board, base, site)
                if not technique.strikes(board, base ^ (reads & (base ^ self.left)), site) and self._alive(reads):
                    continue
                for struck, (cost, parents) in self._unions(link, reads, self.limit - 1):
                    if strikes := technique.strikes(board, base ^ struck, site):
                        self.by_cost[cost + 1].append(Deduced(cost + 1, parents, strikes, technique, site))

    def _alive(self, scope: Mask) -> bool:
        """Whether every group in the scope has a fact left. If one has none, the links together tell nothing."""
        return not self.space.at_most(0, self.left) & self.space.touched(scope)

    def _unions(self, newest: Link, scope: Mask, budget: int) -> Iterator[tuple[Mask, tuple[int, tuple[Link, ...]]]]:
        """Each set of strikes in the scope that the newest link makes with earlier ones, at its least cost."""
        cheapest: dict[Mask, tuple[int, tuple[Link, ...]]] = {newest.strikes & scope: (newest.cost, (newest,))}
        for link in self.accepted:
            if link.cost + newest.cost > budget:
                break
            if part := link.strikes & scope:
                for struck, (cost, parents) in list(cheapest.items()):
                    total, union = cost + link.cost, struck | part
                    if total <= budget and (union not in cheapest or total < cheapest[union][0]):
                        cheapest[union] = total, (*parents, link)
        return iter(cheapest.items())
