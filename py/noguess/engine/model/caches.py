"""When memory is freed. A browser's Python never gives it back, but it does reuse it."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


def empty_bounded_caches() -> None:
    """A cache with a limit may lose any entry at any time, so no result depends on what it holds."""
    modules = [module for name, module in sys.modules.items() if name.startswith("noguess.")]
    named = [each for module in modules for each in vars(module).values()]
    methods = [each for owner in named if isinstance(owner, type) for each in vars(owner).values()]
    for each in (*named, *methods):
        if hasattr(each, "cache_parameters") and each.cache_parameters()["maxsize"]:
            each.cache_clear()
    # A space and its groups refer to each other, so only the collector frees them.
    gc.collect()


@contextmanager
def collector_paused() -> Iterator[None]:
    """For bounded work that fills many small caches, which the collector would walk again and again.

    Its garbage waits until it ends.
    """
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()
