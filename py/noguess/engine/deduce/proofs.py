"""The cheapest proof that an assumption fails, by Dijkstra's method over what follows from it.

A proof is a tree, and costs one for each use of a rule. The first proof found would depend on the order of moves;
the cheapest does not, and more knowledge can only make it cheaper. That keeps a what-if's tier monotone.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from noguess.engine.deduce.technique import AnyChainTechnique, ChainSite
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import Fact, Group, Mask, State, union
from noguess.engine.model.geometry import Citation


@dataclass(slots=True, eq=False)
class Inference:
    cost: int
    parents: tuple["Inference", ...]
    strikes: Mask


@dataclass(slots=True, eq=False)
class Placed(Inference):
    """The last fact of a group is true, and strikes the rest of its cell. The assumption has no group."""

    fact: Fact
    group: Group | None


@dataclass(slots=True, eq=False)
class Seen(Inference):
    """A placed value strikes the same value along one house or line."""

    citation: Citation


@dataclass(slots=True, eq=False)
class Deduced(Inference):
    technique: AnyChainTechnique
    site: ChainSite


@dataclass(slots=True, eq=False)
class Clash(Inference):
    """A group has no fact left."""

    group: Group


def inferences_of(clash: Clash) -> list[Inference]:
    """The proof's inferences, each once, every one after its parents."""
    ordered: dict[Inference, None] = {}

    def visit(inference: Inference) -> None:
        if inference not in ordered:
            for parent in sorted(inference.parents, key=lambda parent: -parent.cost):
                visit(parent)
            ordered[inference] = None

    visit(clash)
    return list(ordered)


def reads_of(board: Board, state: State, inference: Inference) -> Mask:
    """The facts whose absence an inference leans on."""
    if isinstance(inference, Deduced):
        return inference.technique.reads(board, state, inference.site)
    return inference.group.scope if isinstance(inference, Placed | Clash) and inference.group else 0


def replayed(board: Board, base: State, clash: Clash) -> Clash | None:
    """The same proof from another state, if it holds there. That is far quicker than looking for one."""
    space = board.space
    twins: dict[Inference, Inference] = {}
    for old in inferences_of(clash):
        cost, parents, left = old.cost, tuple(twins[parent] for parent in old.parents), base
        for parent in parents:
            left ^= left & parent.strikes
        if isinstance(old, Placed):
            bit = space.bit[old.fact]
            if old.group and left & (old.group.scope ^ bit):
                return None
            twins[old] = Placed(cost, parents, (space.groups_of[old.fact][0].scope ^ bit) & base, old.fact, old.group)
        elif isinstance(old, Seen):
            (source,) = old.parents
            assert isinstance(source, Placed)
            twins[old] = Seen(cost, parents, dict(space.sights[source.fact])[old.citation] & base, old.citation)
        elif isinstance(old, Deduced):
            # Its parents count only where it reads. Elsewhere they would hide strikes that its children lean on.
            lost = (base ^ left) & old.technique.reads(board, base, old.site)
            strikes = old.technique.strikes(board, base ^ lost, old.site)
            twins[old] = Deduced(cost, parents, strikes, old.technique, old.site)
    return None if left & clash.group.scope else Clash(clash.cost, parents, 0, clash.group)


class Refutation:
    def __init__(self, board: Board, state: State, techniques: Sequence[AnyChainTechnique], limit: int) -> None:
        self.board, self.space, self.base, self.limit = board, board.space, state, limit
        # A ladder may serve many types of rule, of which a board has few.
        self.techniques = [each for each in techniques if any(True for _ in each.sites(board, state, self.space.blank))]
        self.by_cost: list[list[Inference]] = [[] for _ in range(limit + 1)]
        self.accepted: list[Inference] = []
        self.placed: set[Fact] = set()
        #: By cost: what the accepted inferences up to that cost leave together.
        self.left = [state]
        self.best: Clash | None = None

    def find(self, assumption: Fact, pending: Sequence[Deduced], *, cheapest: bool) -> Clash | None:
        """A proof within the limit. Grading needs only to know that there is one."""
        if not self._is_shallow(assumption, union([each.strikes for each in pending])):
            return None
        self._place(0, (), assumption, None)
        self.by_cost[1] += pending
        for cost, inferences in enumerate(self.by_cost):
            if inferences:
                self.board.tick()
            for inference in inferences:
                if cost > self.limit or (self.best and not cheapest):
                    return self.best
                if self._accept(inference):
                    self._follow_groups(inference)
                    if cost < self.limit:
                        self._follow_techniques(inference)
            self.left.append(self.left[-1])
        return self.best

    def _is_shallow(self, assumption: Fact, pending: Mask) -> bool:
        """A proof costs at least its longest line of inferences. Most that fail are too deep, which is quick to see.

        Each round makes, all at once, every inference that is one use of a rule further down such a line.
        """
        board, space, before = self.board, self.space, self.base
        left = before ^ (before & space.groups_of[assumption][0].scope) ^ space.bit[assumption]
        for spare in reversed(range(self.limit)):
            if space.touched(left) != space.guards:
                return True
            changed, before, struck = before ^ left, left, pending
            # A digit is worth placing only while a rule can still be used after it.
            for group in space.groups(space.at_most(1, before)) if spare else ():
                fact = space.fact_at[(before & group.field).bit_length()]
                if group.house:
                    struck |= space.groups_of[fact][0].scope ^ space.bit[fact]
                else:
                    left &= space.placing[fact]
            for technique in self.techniques:
                for site in technique.sites(board, before, changed):
                    struck |= technique.strikes(board, before, site)
            if (left := left ^ (left & struck)) == before:
                return False
        return space.touched(left) & space.cell_guards != space.cell_guards

    def _place(self, cost: int, parents: tuple[Inference, ...], fact: Fact, group: Group | None) -> None:
        if cost < self.limit and fact not in self.placed:
            space = self.space
            rest_of_cell = (space.groups_of[fact][0].scope & self.base) ^ space.bit[fact]
            self.by_cost[cost].append(Placed(cost, parents, rest_of_cell, fact, group))

    def _accept(self, inference: Inference) -> bool:
        strikes = inference.strikes
        if type(inference) is Placed:
            if inference.fact in self.placed:
                return False
            self.placed.add(inference.fact)
            # A `Seen` takes only one value from each cell, so the limit must leave room for a rule after it.
            for citation, seen in self.space.sights[inference.fact] if inference.cost + 2 <= self.limit else ():
                if struck := seen & self.base:
                    self.by_cost[inference.cost + 1].append(Seen(inference.cost + 1, (inference,), struck, citation))
        if fresh := strikes & self.left[-1]:
            self.left[-1] ^= fresh
        else:
            for earlier in self.accepted:
                if earlier.strikes & strikes == strikes:
                    return False
        self.accepted.append(inference)
        return True

    def _best_case(self, inference: Inference, budget: int) -> State:
        """What is left after this inference and every earlier one that is cheap enough to join it within the budget."""
        left = self.left[min(budget - inference.cost, inference.cost)]
        return left ^ (left & inference.strikes)

    def _follow_groups(self, inference: Inference) -> None:
        space, left = self.space, self._best_case(inference, self.limit)
        # A digit is worth placing only while a rule can still be used after it.
        short = space.at_most(int(inference.cost < self.limit), left)
        if inference.cost + 2 > self.limit:
            short &= space.cell_guards | space.at_most(0, left)
        for group in space.groups(short & space.touched(inference.strikes)) if short else ():
            last = left & group.field
            if last and space.fact_at[last.bit_length()] in self.placed:
                continue
            own_rule, members = 1 if group.house else 0, self.base & group.field
            for struck, (cost, parents) in self._unions(inference, group.field, self.limit - own_rule):
                rest, total = members ^ struck, cost + own_rule
                if total > self.limit:
                    continue
                if not rest:
                    self.best, self.limit = Clash(total, parents, 0, group), total - 1
                elif rest.bit_count() == 1:
                    self._place(total, parents, space.fact_at[rest.bit_length()], group)

    def _follow_techniques(self, inference: Inference) -> None:
        board, base, space = self.board, self.base, self.space
        left = self._best_case(inference, self.limit - 1)
        lost, emptied = base ^ left, space.at_most(0, left)
        for technique in self.techniques:
            for site in technique.sites(board, base, inference.strikes):
                reads = technique.reads(board, base, site)
                together = technique.strikes(board, base ^ (reads & lost), site)
                if emptied and emptied & space.touched(reads):
                    pass  # together they empty a group, so what they strike is no bound on what fewer of them would
                elif not together or (inference.cost + 1 == self.limit and not self._empties(together)):
                    continue
                for struck, (cost, parents) in self._unions(inference, reads, self.limit - 1):
                    if strikes := technique.strikes(board, base ^ struck, site):
                        self.by_cost[cost + 1].append(Deduced(cost + 1, parents, strikes, technique, site))

    def _empties(self, strikes: Mask) -> bool:
        """Whether these strikes end the proof with no further cost."""
        left = self.left[0]
        return bool(self.space.at_most(0, left ^ (left & strikes)) & self.space.cell_guards)

    def _unions(
        self, newest: Inference, scope: Mask, budget: int
    ) -> Iterator[tuple[Mask, tuple[int, tuple[Inference, ...]]]]:
        """Each set of strikes in the scope that the newest inference makes with earlier ones, at its least cost."""
        cheapest: dict[Mask, tuple[int, tuple[Inference, ...]]] = {newest.strikes & scope: (newest.cost, (newest,))}
        for inference in self.accepted:
            if inference.cost + newest.cost > budget:
                break
            if inference.strikes & scope and inference is not newest:
                part = inference.strikes & scope
                for struck, (cost, parents) in list(cheapest.items()):
                    total, union = cost + inference.cost, struck | part
                    if total <= budget and (union not in cheapest or total < cheapest[union][0]):
                        cheapest[union] = total, (*parents, inference)
        return iter(cheapest.items())


def pending_deductions(board: Board, state: State, techniques: Sequence[AnyChainTechnique]) -> list[Deduced]:
    """What the techniques would strike with no assumption. Part way through a hint, the board may hold some."""
    return [
        Deduced(1, (), strikes, technique, site)
        for technique in techniques
        for site in technique.sites(board, state, board.space.blank)
        if (strikes := technique.strikes(board, state, site))
    ]
