"""The command line. A command's module adds its own flags, and is imported only when that command runs."""

import io
import os
import sys
from collections.abc import Sequence

_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        # Imported here, so that Ctrl-C during start-up is quiet too.
        from noguess.cli.commands import run

        return run(arguments)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        return _PIPE_CLOSED
    finally:
        _drop_unwritable_output()


def _drop_unwritable_output() -> None:
    """Python flushes once more as it exits, and would complain aloud of a closed pipe or a full disk."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
