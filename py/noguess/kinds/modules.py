"""The modules of a kind's folder that are loaded only when they are needed: its formats and its experiments."""

from importlib import import_module
from types import ModuleType


def module_of(kind: str, name: str) -> ModuleType | None:
    """None if the kind has no such module, or comes from another package."""
    folder = f"{__package__}.{kind}"
    try:
        return import_module(f"{folder}.{name}")
    except ModuleNotFoundError as error:
        if error.name not in {folder, f"{folder}.{name}"}:
            raise
        return None
