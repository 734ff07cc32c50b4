"""A progress bar on standard error, shown on a terminal only."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar

Item = TypeVar("Item")

_SECONDS_BEFORE_SHOWING = 0.5


def with_progress(items: Iterable[Item], total: int | None, label: str) -> Iterator[Item]:
    if not sys.stderr.isatty():
        return iter(items)
    from tqdm import tqdm

    return iter(tqdm(items, desc=label, total=total, unit="", leave=False, delay=_SECONDS_BEFORE_SHOWING))


def bar_set_aside() -> AbstractContextManager[None]:
    """Lets a line be printed without running into the bar."""
    if "tqdm" not in sys.modules:
        return nullcontext()
    from tqdm import tqdm

    return tqdm.external_write_mode()
