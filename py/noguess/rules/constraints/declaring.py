"""What a type of constraint is made of. Each is one file in `types/`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from noguess.engine.deduce.ladders import RuleTechniques
from noguess.engine.model.geometry import Json
from noguess.engine.model.names import naming
from noguess.engine.model.rules import Aid
from noguess.rules.constraints.checks import Check
from noguess.rules.constraints.constraint import Constraint
from noguess.rules.constraints.forms import Form
from noguess.rules.constraints.naming import by_place
from noguess.shapes.by_type import ByType
from noguess.shapes.looks import LOOKS, Look
from noguess.text.message import Message


@dataclass(frozen=True, kw_only=True, eq=False)
class ConstraintType:
    look: Look
    #: The rule twice, in code that is not shared: for `obeys` and the exact solver, and for the ladder. Each gets one
    #: constraint, and then those on its board whose types are in `reads`.
    checks: Callable[..., Iterable[Check]]
    forms: Callable[..., Iterable[Form]]
    #: The other types whose constraints change what it says, as dots do for a rule that all dots are shown.
    reads: tuple[str, ...] = ()
    #: Its own ways of reasoning. With none, its hints go through the ways to meet it.
    techniques: RuleTechniques = RuleTechniques((), (), ())  # noqa: RUF009 - it is never changed
    #: False where the techniques of `sets/` enforce it. Those that go through any constraint's ways then pass it by.
    is_scanned: bool = True
    #: True where its easy techniques find all that its forms rule out. Only the plain scan then passes it by.
    scan_adds_nothing: bool = False
    #: A sentence on why one must hold this digit, where that is plain to see without going through its sets.
    must_hold: Callable[[Constraint, int], Message | None] = lambda *_: None
    #: For a type that is not scanned: whether the board's values so far leave no way to fill its other cells.
    is_hopeless: Callable[[Constraint, Sequence[int]], bool] = lambda *_: False
    #: What a hint calls one, so that a player can find it.
    named: Callable[[Constraint], Message] = by_place
    #: The keys that one may have, given a solved grid's values in its cells and the side. `checks` filters them.
    keys_for: Callable[[Sequence[int], int], Iterable[Json]] = lambda *_: [{}]
    #: What the page shows while one of its cells is selected, given the board's values so far.
    aid: Callable[[Constraint, Sequence[int]], Aid | None] = lambda *_: None

    @property
    def needs_scan(self) -> bool:
        return self.is_scanned and not self.scan_adds_nothing


class _Types(ByType[ConstraintType]):
    def __iter__(self) -> Iterator[str]:
        """A type comes after those that it reads, and so do its techniques in a ladder."""
        return iter({each: None for name in super().__iter__() for each in (*sorted(self[name].reads), name)})


TYPES = _Types()


def declare(declared: ConstraintType) -> ConstraintType:
    TYPES[declared.look.name], LOOKS[declared.look.name] = declared, declared.look
    for technique in (*declared.techniques.named, *declared.techniques.scans):
        # Sorted, so that no hint depends on which types were imported first.
        technique.belongs_to = tuple(sorted((*technique.belongs_to, declared.look.name)))
    return declared


def name_of(constraint: Constraint) -> Message:
    return naming(TYPES[constraint.type].named(constraint), uses=[constraint.citation])


def read_by(constraint: Constraint, board: Iterable[Constraint]) -> tuple[Constraint, ...]:
    reads = TYPES[constraint.type].reads
    return tuple(other for other in board if other.type in reads) if reads else ()


def checks_of(constraint: Constraint, board: Iterable[Constraint]) -> Iterable[Check]:
    return TYPES[constraint.type].checks(constraint, *read_by(constraint, board))
