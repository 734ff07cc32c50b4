"""Write the site into a folder that may hold other people's files.

A record in the folder lists what was written there, by path and hash. Only a file that matches the record is ever
replaced or removed, so one that somebody added or edited is safe.
"""

import contextlib
import json
from pathlib import Path, PurePosixPath

from noguess.site.files import Files, json_bytes, sha256, write_whole
from noguess.site.part_files import clear_parts, clear_unmarked_parts

RECORD = ".noguess-site.json"
_RECORD_FORMAT = 1

Written = set[tuple[str, str]]


def publish(files: Files, out: Path) -> None:
    before = _read_record(out)
    after = {(name, sha256(content)) for name, content in files.items()}
    ours = before | after
    for name in files:
        if obstacle := _obstacle(out, name, ours):
            raise FileExistsError(
                f"{obstacle} is in the way, and it is not as noguess wrote it. Move it, or choose another folder."
            )

    # Claim both builds first, so that the next run can finish an interrupted one.
    _write_record(out, ours)
    _clear_parts(out, ours)
    # Assets go before the pages that name them, in case the folder is being served.
    for name in sorted(files, key=lambda name: (name == "sw.js", "/" not in name)):
        write_whole(out / name, files[name])
    for name in {name for name, _ in before} - files.keys():
        _remove(out, name, before)
    _write_record(out, after)


def _is_ours(out: Path, name: str, written: Written) -> bool:
    path = out / name
    plain_file = path.is_file() and not path.is_symlink() and _is_inside(out, path)
    return plain_file and (name, sha256(path.read_bytes())) in written


def _obstacle(out: Path, name: str, written: Written) -> Path | None:
    path = out / name
    if (path.exists() or path.is_symlink()) and not _is_ours(out, name, written):
        return path
    return next((folder for folder in path.parents if folder.exists() and not folder.is_dir()), None)


def _is_inside(out: Path, path: Path) -> bool:
    return path.resolve().is_relative_to(out.resolve())


def _clear_parts(out: Path, written: Written) -> None:
    """A killed build's part files may lie in a folder that this build does not write."""
    digests = {digest for _, digest in written}
    for folder in {out, *((out / name).parent for name, _ in written)}:
        if _is_inside(out, folder):
            clear_parts(folder)
            clear_unmarked_parts(folder, lambda content: sha256(content) in digests or _is_record(content))


def _is_record(content: bytes) -> bool:
    return content.startswith(b'{"format":1,"files":[["')


def _remove(out: Path, name: str, written: Written) -> None:
    """The file if it is ours, and the folders that are then empty. A killed build may have made only the folders."""
    if _is_ours(out, name, written):
        (out / name).unlink()
    with contextlib.suppress(OSError):
        for folder in PurePosixPath(name).parents[:-1]:
            if _is_inside(out, (out / folder).parent):
                (out / folder).rmdir()


def _read_record(out: Path) -> Written:
    path = out / RECORD
    if not path.exists():
        return set()
    with contextlib.suppress(ValueError, KeyError, TypeError):
        record = json.loads(path.read_bytes())
        if record["format"] == _RECORD_FORMAT:
            return {(str(name), str(digest)) for name, digest in record["files"]}
    raise FileExistsError(f"{path} is damaged or from a newer noguess. Choose another folder.")


def _write_record(out: Path, written: Written) -> None:
    write_whole(out / RECORD, json_bytes({"format": _RECORD_FORMAT, "files": sorted(written)}))
