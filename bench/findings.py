"""A measured figure beside its target."""

from typing import NamedTuple


class Finding(NamedTuple):
    measure: str
    figure: str
    target: str
    met: bool


def at_most(measure: str, figure: float, target: float, unit: str = "") -> Finding:
    shown = f"{figure:,.0f}" if figure >= 100 else f"{figure:.3g}" if figure >= 1 else f"{figure:.2g}"
    return Finding(measure, f"{shown} {unit}".strip(), f"at most {target:,g} {unit}".strip(), figure <= target)
