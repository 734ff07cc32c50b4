"""The kinds by name: those in this package, and those that installed packages offer through an entry point."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import redirect_stdout
from importlib import import_module
from types import ModuleType
from typing import Any

from noguess.engine.kind import Kind

ENTRY_POINTS = "noguess.kinds"


class Registry(Mapping[str, Kind]):
    """It imports a kind, or looks for other packages' kinds, only when asked."""

    def __init__(self, *folders: str) -> None:
        """Each folder holds its kind under its own name in capitals."""
        self._kinds: dict[str, Kind | None] = dict.fromkeys(folders)
        self._has_looked = False

    def __getitem__(self, name: str) -> Kind:
        kind = self._kinds[name] if name in self._kinds else self._all()[name]
        if kind is None:
            kind = self._kinds[name] = getattr(import_module(f"{__package__}.{name}"), name.upper())
        return kind

    def __contains__(self, name: object) -> bool:
        return name in self._kinds or name in self._all()

    def __iter__(self) -> Iterator[str]:
        return iter(self._all())

    def __len__(self) -> int:
        return len(self._all())

    def _all(self) -> dict[str, Kind | None]:
        if not self._has_looked:
            from importlib.metadata import entry_points

            self._has_looked = True
            for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda entry: entry.name):
                try:
                    # What a package prints as it loads must not end up among a command's results.
                    with redirect_stdout(sys.stderr):
                        self._add(entry.load())
                except (Exception, SystemExit) as error:  # noqa: BLE001 - one broken package must not stop the rest
                    cause = f"{type(error).__name__}: {error}"
                    print(f"noguess: left out the kind {entry.name} ({entry.value}): {cause}", file=sys.stderr)
        return self._kinds

    def _add(self, kind: object) -> None:
        if not isinstance(kind, Kind):
            raise TypeError("its entry point must name what noguess.kit.declare returned")
        if self._kinds.setdefault(kind.name, kind) is not kind:
            raise ValueError(f"there is already a kind called {kind.name}")


def from_generator(folder: str, name: str) -> Callable[..., Any]:
    """A function of a kind's `generator.py`, which is imported at the first call. Playing a board never needs it."""

    def call(*arguments: object) -> Any:
        return getattr(import_module(f"{folder}.generator"), name)(*arguments)

    return call


def module_of(kind: str, name: str) -> ModuleType | None:
    """A kind's formats or experiments, loaded only when needed. None if its folder has none, or it has no folder."""
    folder = f"{__package__}.{kind}"
    try:
        return import_module(f"{folder}.{name}")
    except ModuleNotFoundError as error:
        if error.name not in {folder, f"{folder}.{name}"}:
            raise
        return None
