"""Files that carry their own hash, so that a command replaces only what it wrote and nobody has since changed."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from noguess.site.files import Files, sha256
from noguess.site.part_files import clear_unmarked_parts, staged

#: A file holds this somewhere harmless, and gets its hash written over the zeros.
BLANK_SEAL = "noguess-seal-1:" + "0" * 64

_SEAL = re.compile(rb"noguess-seal-1:[0-9a-f]{64}")
#: Found in each line of a book's saved puzzles.
_SAVED_PUZZLE = b',"book":{"format":1,"for":'


def sealable_svg(svg: str) -> bytes:
    return f"{svg.rstrip()}\n<!-- {BLANK_SEAL} -->\n".encode()


def write_sealed(path: Path, content: bytes) -> None:
    with staged_sealed(path.parent, {path.name: content}):
        pass


@contextmanager
def staged_sealed(folder: Path, files: Files) -> Iterator[None]:
    """Write every file once the block has run, or none if one of somebody else's is in the way."""
    for name in files:
        check_free(folder / name)
    clear_unmarked_parts(folder, lambda content: bool(_SEAL.search(content)) or _SAVED_PUZZLE in content)
    with staged(folder, {name: _sealed(content) for name, content in files.items()}):
        yield


def check_free(path: Path) -> None:
    is_empty = path.is_file() and not path.is_symlink() and not path.stat().st_size
    if (path.exists() or path.is_symlink()) and not is_empty and not is_ours(path):
        raise FileExistsError(f"{path} is in the way, and it is not as noguess wrote it. Move it, or write elsewhere.")


def is_ours(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    content = path.read_bytes()
    return any(_sealed(content.replace(seal, BLANK_SEAL.encode())) == content for seal in set(_SEAL.findall(content)))


def _sealed(content: bytes) -> bytes:
    return content.replace(BLANK_SEAL.encode(), BLANK_SEAL.replace("0" * 64, sha256(content)).encode())
