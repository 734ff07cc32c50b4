"""An argument parser that does no work for a command that is not run, or for help that is not asked for."""

import argparse
import re
from collections.abc import Callable
from typing import Any, NoReturn

from noguess.engine.model.errors import PuzzleError


class Parser(argparse.ArgumentParser):
    def __init__(self, *, add_flags: Callable[["Parser"], None] | None = None, **settings: Any) -> None:
        super().__init__(**settings)
        self._add_flags = add_flags
        self._late_help: dict[argparse.Action, Callable[[], str]] = {}

    def add_with_late_help(self, name: str, help_text: Callable[[], str], **settings: Any) -> None:
        """For an argument whose help takes imports to write."""
        self._late_help[self.add_argument(name, **settings)] = help_text

    def parse_known_args(self, *arguments: Any, **named: Any) -> Any:
        if add_flags := self._add_flags:
            self._add_flags = None
            add_flags(self)
        return super().parse_known_args(*arguments, **named)

    def format_help(self) -> str:
        for action, help_text in self._late_help.items():
            action.help = help_text()
        return super().format_help()

    def error(self, message: str) -> NoReturn:
        # The message may quote an argument of any length.
        message = re.sub(r"(\S{60})\S{20,}", r"\1…", message)
        raise PuzzleError(f"{message} (see {self.prog} --help)")
