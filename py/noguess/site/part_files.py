"""Files are written under temporary names that end in .part, so that nobody meets half of one.

A killed run leaves its part files behind, and the next run in that folder clears them. A live run is told by the lock
that it holds on the folder, which the system lets go when the run ends in any way.
"""

import os
import re
import sys
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_PART = re.compile(r"\.noguess-[0-9a-f]{32}\.part")
#: As releases before 1.2 named their part files, with no lock. Another program might use such a name too.
_UNMARKED_PART = re.compile(r"\.[0-9a-f]{32}\.part")
#: Seconds after which a part file is taken as abandoned, where no lock can tell.
_ABANDONED_AFTER = 60


@contextmanager
def staged(folder: Path, files: Mapping[str, bytes]) -> Iterator[None]:
    """Write all the files as parts, run the block, and then give them their names."""
    folder.mkdir(parents=True, exist_ok=True)
    clear_parts(folder)
    parts = {folder / name: folder / f".noguess-{uuid.uuid4().hex}.part" for name in files}
    with _locked(folder, alone=False):
        try:
            for (path, part), content in zip(parts.items(), files.values(), strict=True):
                with _named(path):
                    part.write_bytes(content)
            yield
            for path, part in parts.items():
                with _named(path):
                    part.replace(path)
        finally:
            for part in parts.values():
                with suppress(OSError):
                    part.unlink()


def check_writable(path: Path, folder: Path) -> None:
    """Fail now, in the name of `path`, if the folder could not be made or written in. It leaves no trace."""
    with _named(path):
        tempfile.TemporaryFile(dir=next(each for each in (folder, *folder.parents) if os.path.lexists(each))).close()


def clear_parts(folder: Path) -> None:
    """Removes the part files of killed runs, unless a live run is writing in the folder."""
    with suppress(OSError):
        if parts := _named_like(_PART, folder):
            with _locked(folder, alone=True) as is_alone:
                for part in parts:
                    if is_alone or (is_alone is None and _is_abandoned(part)):
                        part.unlink()


def clear_unmarked_parts(folder: Path, is_ours: Callable[[bytes], bool]) -> None:
    """Removes older releases' part files. Only their content shows whose they are, and an empty one is no loss."""
    with suppress(OSError):
        for part in filter(_is_abandoned, _named_like(_UNMARKED_PART, folder)):
            if not (content := part.read_bytes()) or is_ours(content):
                part.unlink()


def _named_like(name: re.Pattern[str], folder: Path) -> list[Path]:
    return [path for path in folder.glob(".*.part") if name.fullmatch(path.name) and path.is_file()]


def _is_abandoned(part: Path) -> bool:
    return time.time() - part.stat().st_mtime > _ABANDONED_AFTER


@contextmanager
def _locked(folder: Path, *, alone: bool) -> Iterator[bool | None]:
    """Whether the lock was had, without waiting. None on Windows and on network drives that have no such locks."""
    with ExitStack() as stack:
        is_held = None
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                stack.callback(os.close, handle := os.open(folder, os.O_RDONLY))
                try:
                    fcntl.flock(handle, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
                    is_held = True
                except BlockingIOError:
                    is_held = False
        yield is_held


@contextmanager
def _named(path: Path) -> Iterator[None]:
    """An error names the file that the user asked for, and not a temporary one."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
