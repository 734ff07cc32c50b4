"""The names under which version 1.0.0 pickled its results."""

from noguess.engine.explain.steps import ChainLink as Link
from noguess.engine.explain.steps import Grade, Hint, Step

__all__ = ["Grade", "Hint", "Link", "Step"]
