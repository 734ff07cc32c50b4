"""A table by type of constraint, which imports a type when it is first asked for."""

from collections import UserDict
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import TypeVar

T = TypeVar("T")

_FOLDER = "noguess.rules.constraints.types"


class ByType(UserDict[str, T]):
    """Each type's file enters it here. It is listed in full and by name, whichever types were imported first."""

    def __contains__(self, name: object) -> bool:
        if name not in self.data and name in _files():
            import_module(f"{_FOLDER}.{name}")
        if name not in self.data:
            _import_all()
        return name in self.data

    def __missing__(self, name: str) -> T:
        if name not in self:
            raise KeyError(name)
        return self.data[name]

    def __iter__(self) -> Iterator[str]:
        _import_all()
        return iter(sorted(self.data))

    def __len__(self) -> int:
        _import_all()
        return len(self.data)


@cache
def _files() -> list[str]:
    return [module.name for module in iter_modules(import_module(_FOLDER).__path__)]


@cache
def _import_all() -> None:
    for name in _files():
        import_module(f"{_FOLDER}.{name}")
