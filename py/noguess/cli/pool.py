"""Worker processes that give their results in order, and end with their parent."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from queue import Queue
from typing import Any

#: Enough work in hand that one slow puzzle leaves no core idle, and little enough to stream.
_QUEUED_FOR_EACH_JOB = 16


class Pool:
    def __init__(self, executor: ProcessPoolExecutor, jobs: int) -> None:
        self._executor, self._most_pending = executor, jobs * _QUEUED_FOR_EACH_JOB

    def map(self, function: Callable[[Any], Any], tasks: Iterable[Any]) -> Iterator[Any]:
        pending: deque[Future[Any]] = deque()
        for task in tasks:
            pending.append(self._submit(function, task))
            if len(pending) >= self._most_pending:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()

    def map_arriving(self, function: Callable[[Any], Any], first: Any, rest: Iterable[Any]) -> Iterator[Any]:
        """A thread waits for the rest, so that results go on coming meanwhile. What it raises is raised in its turn."""
        pending: Queue[Future[Any] | Exception | None] = Queue(self._most_pending)

        def feed() -> None:
            try:
                for task in rest:
                    pending.put(self._submit(function, task))
            except Exception as error:  # noqa: BLE001 - it is raised again below
                pending.put(error)
            pending.put(None)

        # This forks the workers before the thread starts, so that none is copied with a lock that the thread holds.
        pending.put(self._submit(function, first))
        with _ctrl_c_put_off():
            threading.Thread(target=feed, daemon=True).start()
        while (due := pending.get()) is not None:
            if isinstance(due, Exception):
                raise due
            yield due.result()

    def _submit(self, function: Callable[[Any], Any], task: Any) -> Future[Any]:
        with _ctrl_c_put_off():
            return self._executor.submit(function, task)


@contextmanager
def pool_of(jobs: int) -> Iterator[Pool]:
    """An error or Ctrl-C ends the workers at once."""
    with ProcessPoolExecutor(jobs, initializer=_start_worker) as executor:
        try:
            yield Pool(executor, jobs)
        except BrokenExecutor:
            raise OSError("a worker process was killed; try fewer --jobs") from None
        except BaseException:
            _end_workers(executor)
            raise


def _end_workers(executor: Any) -> None:
    for worker in multiprocessing.active_children():
        worker.terminate()
    # One may have sent half a result. The executor would wait for the rest while any process had the pipe open.
    with suppress(AttributeError):
        executor._result_queue._writer.close()  # noqa: SLF001 - there is no public way


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """A thread or a worker that starts meanwhile never hears it, not even in its first moment."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    # Ctrl-C reaches every process of the group. Only the parent handles it, and it ends the workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
