"""A technique: where to look, what that strikes, and how to say why.

Grading only applies the strikes. Citations and messages are built for hints, which a generator tries too.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import Any, Generic, Protocol, TypeVar

from noguess.engine.model.board import Board
from noguess.engine.model.candidates import Fact, Mask, Space, State
from noguess.engine.model.geometry import Citation
from noguess.engine.model.reasons import DeadEnd, LazyReason, Move, Reason
from noguess.engine.model.tiers import Tier
from noguess.text.message import Message, Text


class Technique:
    """What players call one way of reasoning. The two singles are plain techniques; the rest are eliminations."""

    id: str
    name: Text
    tier: Tier
    #: For the guide.
    explanation: Text
    #: The names of the types of constraint that list it as their own.
    belongs_to: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        """Its id and tier. A scan has one id at several tiers."""
        return f"{self.id} {self.tier.label}"


class Role(IntEnum):
    """What grading needs an elimination for. The first two together enforce every rule that singles don't."""

    #: It enforces a rule by strikes that follow from the clues alone, so one sweep is enough.
    OPENS = 0
    #: It enforces a rule by strikes that follow from the candidates, so it is swept until it has none.
    ENFORCES = 1
    #: It goes beyond enforcing a rule.
    DEDUCES = 2
    #: Grading skips it, since the others of its tier find all that it does. It explains better.
    RETELLS = 3


class Site(Protocol):
    """One place where a technique may fire: a clue, a line, a pair of cells."""

    @property
    def scope(self) -> Mask:
        """The facts whose absence a deduction there may lean on."""


S = TypeVar("S", bound=Site)


class Elimination(Technique, ABC, Generic[S]):
    """It must be monotone: knowing more never loses a deduction, unless to a plainer step that then makes it.

    So no grade depends on the order of moves.
    """

    role = Role.DEDUCES
    #: Grading runs try the cheapest sweep first.
    expense = 1
    #: A hint gives only the strikes that it needs, split by `pieces`.
    piecemeal = False
    #: Its steps state what a search found, with no reason to follow. Hints turn to it last within its tier.
    asserts = False
    #: Easier techniques are special cases of it. A hint never tries it beside them, or a pair might be called a chain.
    is_general = False

    @abstractmethod
    def sites(self, board: Board, state: State, changed: Mask) -> Iterable[S]:
        """Where to look. It may skip a site that reads none of the facts that changed since the last look."""

    @abstractmethod
    def strikes(self, board: Board, state: State, site: S) -> Mask:
        """The candidates that the site rules out."""

    @abstractmethod
    def explain(self, board: Board, state: State, site: S, strikes: Mask) -> Reason: ...

    def move(self, board: Board, state: State, site: S, strikes: Mask) -> Move:
        return Move(self.explain(board, state, site, strikes), None, strikes)

    def explain_placing(self, board: Board, state: State, site: S, fact: Fact) -> LazyReason | None:
        """One sentence for the strikes and the digit that they leave, where there is a natural one."""
        return None

    def pages(self, board: Board, state: State, site: S) -> int:
        """How many pages its step takes."""
        return 1

    def reads(self, board: Board, state: State, site: S) -> Mask:
        """The facts whose absence this deduction leans on. An override names fewer than the site's whole scope."""
        return site.scope

    def pieces(self, board: Board, state: State, site: S, needed: Mask) -> list[Mask]:
        """Splits its strikes into pieces that one step each can explain. Together they hold `needed`."""
        return [board.space.bit[fact] for fact in board.space.facts(needed)]

    def extra_weight(self, site: S) -> int:
        """How much more there is to read than in a plain step, in tenths of a page."""
        return 0

    def what_it_lacks(self, space: Space, **names: object) -> Message | None:
        """For a drill: what it would need to strike a `value` from a `cell`. It must not hint at the cell's digit."""
        return None

    def supersedes(self, other: "Elimination[Any]") -> bool:
        """Whether it finds all that the other does, so that a grading run can skip the other."""
        return False

    def sweep(self, board: Board, state: State, changed: Mask) -> State:
        """Apply the technique wherever it fires. An override is a faster way to the same end as `strikes`."""
        strikes = self.strikes
        for site in self.sites(board, state, changed):
            if struck := strikes(board, state, site):
                state ^= struck
        return state


class ChainSite(Site, Protocol):
    @property
    def uses(self) -> Sequence[Citation]: ...


C = TypeVar("C", bound=ChainSite)


class ChainTechnique(Elimination[C]):
    """A technique of one rule, which a what-if may use for a forced move. It must be monotone by itself."""

    #: Its sentences count a cell with one candidate as filled. A what-if says so first, since the board shows a note.
    counts_notes = False

    @abstractmethod
    def explain_dead_end(self, board: Board, state: State, site: C) -> DeadEnd | None:
        """Why the site's rule can't be met, if so."""


AnyElimination = Elimination[Any]
AnyChainTechnique = ChainTechnique[Any]
