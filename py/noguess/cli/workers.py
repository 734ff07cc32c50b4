"""Maps a function over many inputs, on one core or several, and gives the results in order."""

import os
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")
Mapper = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]

#: Windows allows no more.
_MOST_JOBS = 60


@contextmanager
def mapping_on(jobs: int | None, most_tasks: int = _MOST_JOBS) -> Iterator[Mapper]:
    """None is a job for each core. A single job runs in this process."""
    jobs = min(_how_many(jobs), most_tasks)
    if jobs == 1:
        yield map
        return
    # Imported here, so that a command with one job never loads multiprocessing.
    from noguess.cli.pool import pool_of

    with pool_of(jobs) as pool:
        yield pool.map


def map_arriving(function: Callable[[T], R], tasks: Iterator[T], jobs: int | None) -> Generator[R, None, None]:
    """For tasks that may be slow to come: no result waits for a later task. Closing it ends the workers.

    The first task runs in this process, so a single one starts no pool.
    """
    jobs = _how_many(jobs)
    yield from map(function, islice(tasks, 1 if jobs > 1 else None))
    for second in islice(tasks, 1):
        from noguess.cli.pool import pool_of

        with pool_of(jobs) as pool:
            yield from pool.map_arriving(function, second, tasks)


def _how_many(jobs: int | None) -> int:
    return min(jobs or _cores(), _MOST_JOBS)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
