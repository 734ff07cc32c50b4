"""A technique: where to look, what that strikes, and how to say why.

Grading and generating only apply the strikes. Citations and sentences are built when a hint asks.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Generic, NamedTuple, Self, TypeVar

from noguess.engine.model.candidates import Fact, Mask, Space, State
from noguess.engine.model.geometry import Cell, Rule
from noguess.engine.model.ticks import Tick
from noguess.engine.model.tiers import Tier


class Board:
    """The rules of one puzzle, laid over a space. Kinds with marks add them in a subclass."""

    def __init__(self, space: Space, tick: Tick) -> None:
        self.space, self.tick = space, tick
        #: Facts known to be true. No deduction uses them: they only spare a what-if from trying to refute them.
        self.truth: Mask = 0
        #: By what-if, the facts that it has failed to refute. This too only steers the order of its tries.
        self.stubborn: dict[object, Mask] = {}
        #: By what-if, state and fact, the proof that was found, if any.
        self.proofs: dict[tuple[object, State, Fact], Any] = {}
        #: By what-if and refuted fact, the struck facts that each proof so far has read.
        self.grounds: dict[tuple[object, Fact], list[Mask]] = {}

    def forget_tries(self) -> None:
        self.stubborn.clear()
        self.proofs.clear()
        self.grounds.clear()

    def adding(self, marks: Sequence[Any]) -> tuple[Self, Mask]:
        """The board with more marks, and the facts that they bear on."""
        raise NotImplementedError


class Reason(NamedTuple):
    text: str
    uses: Sequence[Rule]
    cells: Sequence[Cell]
    work: int = 1
    #: Where the size of the work sets the tier.
    tier: Tier | None = None
    chain: Sequence["Told"] = ()


class Told(NamedTuple):
    """A reason, with what it places and strikes."""

    reason: Reason
    place: Fact | None = None
    strikes: Mask = 0


class Rung:
    """A row of a ladder's table."""

    id: str
    name: str
    tier: Tier
    #: For the guide.
    explanation: str
    #: It is the next move too seldom for a search to find a position to practise it on.
    rare = False

    @property
    def key(self) -> str:
        """Tells apart the rows of a technique that has one for each of several tiers."""
        return f"{self.id} {self.tier.label}"


B = TypeVar("B", bound=Board)
Site = TypeVar("Site")


class Technique(Rung, ABC, Generic[B, Site]):
    """Every technique is monotone: knowing more never loses a deduction. So no grade depends on the order of moves."""

    #: Grading runs try the cheapest sweep first.
    expense = 1
    #: It enforces a rule that singles don't.
    basic = False
    #: Its strikes follow from the clues alone, so one sweep is enough.
    static = False
    #: The other techniques of its tier find all that it does; it is here because it explains better.
    explains_only = False
    #: A hint gives only the strikes that it needs, split by `pieces`.
    piecemeal = False

    @abstractmethod
    def sites(self, board: B, state: State, changed: Mask) -> Iterable[Site]:
        """Where to look. It may skip a site that reads none of the facts that changed since the last look."""

    @abstractmethod
    def strikes(self, board: B, state: State, site: Site) -> Mask:
        """The candidates that the site rules out."""

    @abstractmethod
    def explain(self, board: B, state: State, site: Site, strikes: Mask) -> Reason: ...

    def explain_placing(self, board: B, state: State, site: Site, fact: Fact) -> Reason | None:
        """One sentence for the strikes and the digit that they leave, where there is a natural one."""
        return None

    def explain_clash(self, board: B, state: State, site: Site) -> Reason | None:
        """Inside a what-if: why the site's rule can't be met, if so."""
        return None

    def prospects(self, board: B, state: State) -> Iterable[Site]:
        """The sites that a hint considers, best first."""
        return self.sites(board, state, board.space.blank)

    def reads(self, board: B, state: State, site: Any) -> Mask:
        """The facts whose absence the deduction may lean on."""
        scope: Mask = site.scope
        return scope

    def pieces(self, board: B, strikes: Mask) -> list[Mask]:
        return [board.space.bit[fact] for fact in board.space.facts(strikes)]

    def supersedes(self, other: "Technique[Any, Any]") -> bool:
        return False

    def sweep(self, board: B, state: State, changed: Mask) -> State:
        """Apply the technique wherever it fires."""
        strikes = self.strikes
        for site in self.sites(board, state, changed):
            if struck := strikes(board, state, site):
                state ^= struck
        return state


AnyTechnique = Technique[Any, Any]
