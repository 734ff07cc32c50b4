"""Runs inside Pyodide at build time. Each job reads /job/in and writes /job/out."""

import importlib.util
import sys
from pathlib import Path

IN, OUT = Path("/job/in"), Path("/job/out")


def compile_sources() -> None:
    import py_compile

    for source in sorted(IN.rglob("*.py")):
        name = source.relative_to(IN).as_posix()
        # A hash in place of a time stamp keeps builds reproducible.
        mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
        # Nothing reads the docstrings of Python's own modules, and they are a tenth of the download.
        level = 0 if name.startswith("noguess/") else 2
        py_compile.compile(str(source), f"{OUT / name}c", name, doraise=True, optimize=level, invalidation_mode=mode)


async def list_imports() -> None:
    sys.path.append(str(IN / "micropip.zip"))
    await importlib.import_module("micropip").install(f"emfs:{next(IN.glob('*.whl'))}", deps=False)
    for name in (IN / "modules").read_text().split():
        if importlib.util.find_spec(name):
            importlib.import_module(name)
    origins = [module.__spec__.origin or "" for module in list(sys.modules.values()) if module.__spec__]
    OUT.mkdir()
    (OUT / "imports").write_text("\n".join(origin.partition(".zip/")[2] for origin in origins))
