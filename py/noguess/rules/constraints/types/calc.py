"""An arithmetic cage: its digits make a target by one operation, which may be hidden."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import prod

from noguess.engine.model.geometry import Json
from noguess.engine.model.names import spot_name
from noguess.rules.constraints.checks import AddsUp, Check, Holds, InOrder
from noguess.rules.constraints.constraint import Constraint
from noguess.rules.constraints.declaring import ConstraintType, declare
from noguess.rules.constraints.sets import ARITHMETIC_TECHNIQUES
from noguess.rules.constraints.sets.aids import has_no_set, sets_aid
from noguess.rules.constraints.sets.operations import SIGNS, making, results
from noguess.shapes.looks import Key, Look, Style
from noguess.text.message import Message, say, say_in


@lru_cache(maxsize=256)  # the solver keeps its table for each function
def _makes(target: int, op: str | None) -> Callable[..., bool]:
    tests: dict[str, Callable[..., bool]] = {
        "+": lambda *values: sum(values) == target,
        "*": lambda *values: prod(values) == target,
        "-": lambda *values: 2 * max(values) - sum(values) == target,
        "/": lambda *values: max(values) ** 2 == target * prod(values),
    }
    return tests[op] if op else lambda *values: any(test(*values) for test in tests.values())


def _divided(left: int, value: int) -> int | None:
    return None if left % value else left // value


def _is_one(left: int) -> bool:
    return left == 1


def _checks(cage: Constraint) -> list[Check]:
    target, op = cage.get("target"), cage.get("op")
    if op == "*" and target and len(cage.cells) > 2:
        return [InOrder(cage.cells, target, _divided, _is_one)]
    return [AddsUp(cage.cells, target) if op == "+" else Holds(cage.cells, _makes(target, op))]


def _number(cage: Constraint) -> str:
    """As it is written in the cage's corner."""
    return f"{cage.get('target')}{SIGNS.get(cage.get('op'), '')}"


def _named(cage: Constraint) -> Message:
    return say_in("arithmetic", "the {number} cage at {cell}", number=_number(cage), cell=spot_name(min(cage.spots)))


def _keys_for(values: Sequence[int], _side: int) -> list[Json]:
    if len(values) == 1:
        return [{"target": values[0]}]
    return [{"target": target, "op": op} for op, target in results(values).items() if target > 0]


declare(
    ConstraintType(
        look=Look(
            name="calc",
            title=say("Arithmetic cage"),
            noun=say("cage"),
            rule=say(
                "An outlined cage makes its number by the sign beside it: − and ÷ start from the largest digit. "
                "With no sign, any of the four will do."
            ),
            place="patch",
            style=Style("walled"),
            keys=(
                Key("target", say("Target"), least=0, most=999_999_999),
                Key("op", say_in("arithmetic", "Sign"), "choice", choices=SIGNS, optional=True),
            ),
        ),
        checks=_checks,
        forms=lambda cage: [making(cage.cells, cage.get("target"), cage.get("op"))],
        techniques=ARITHMETIC_TECHNIQUES,
        is_scanned=False,
        named=_named,
        aid=lambda cage, values: sets_aid(cage, values, say_in("arithmetic", "{number} cage", number=_number(cage))),
        is_hopeless=has_no_set,
        keys_for=_keys_for,
    )
)
