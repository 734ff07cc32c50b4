"""Cages, lines, dots and the other constraints. Each type is a file in `types/`."""

from collections.abc import Sequence
from functools import cache, partial

from noguess.engine.deduce.ladders import RuleTechniques
from noguess.engine.model.geometry import Geometry
from noguess.engine.model.propagator import Propagator
from noguess.engine.model.puzzle import flat
from noguess.engine.model.reasons import Reason
from noguess.engine.model.rules import Aid, RuleType
from noguess.rules.constraints.checks import Check
from noguess.rules.constraints.constraint import Constraint
from noguess.rules.constraints.declaring import TYPES, checks_of
from noguess.rules.constraints.ladder import techniques_of
from noguess.rules.constraints.parts import Parts
from noguess.rules.constraints.sets.aids import no_set
from noguess.rules.constraints.setting import clashing, tiled, wrong_total
from noguess.rules.constraints.solving import propagators_of


def _checks(constraints: Sequence[Constraint]) -> list[Check]:
    return [check for constraint in constraints for check in checks_of(constraint, constraints)]


def _obeys(constraints: Sequence[Constraint], grid: Sequence[Sequence[int]]) -> bool:
    values = flat(grid)
    return all(check.is_met([values[cell] for cell in check.cells]) for check in _checks(constraints))


def _propagators(constraints: Sequence[Constraint], _cols: int) -> list[Propagator]:
    return propagators_of(_checks(constraints), *constraints[0].layout) if constraints else []


def _aids(constraints: Sequence[Constraint], _geometry: Geometry, values: Sequence[int]) -> list[Aid]:
    return [aid for each in constraints if (aid := TYPES[each.type].aid(each, values))]


def _obstacle(constraints: Sequence[Constraint], geometry: Geometry) -> Reason | None:
    return next(filter(None, map(no_set, constraints)), None) or wrong_total(constraints, geometry)


@cache
def constraint_rules(*names: str) -> RuleType[Constraint]:
    """The type of rule for boards that may hold these types of constraint. If only cages, they tile it."""
    is_tiled = [TYPES[name].look.place for name in names] == ["patch"]
    techniques: RuleTechniques = techniques_of([TYPES[name] for name in names])
    return RuleType(
        rule=Constraint,
        empty=Parts,
        techniques=lambda _: techniques,
        obeys=_obeys,
        propagators=_propagators,
        true_of=lambda *_: [],
        aids=_aids,
        obstacle=_obstacle,
        finished=partial(tiled, names[0]) if is_tiled else lambda rules, *_: rules,
        clashing=clashing,
    )
