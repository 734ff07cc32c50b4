"""The wheel that the browser installs: the engine, without the command line, the site builder or printing."""

import ast
import base64
import hashlib
import sys
from fnmatch import fnmatch
from pathlib import Path

from noguess.site.files import Files, read_tree, under, zipped

_NOT_FOR_THE_BROWSER = (
    "__main__.py",
    "cli/",
    "drawing/booklet",
    "drawing/lines",
    "drawing/pdf",
    "drawing/terminal",
    "site/",
    "stats/",
)


def engine_sources() -> Files:
    package = read_tree(Path(__file__).parents[1])
    return under("noguess/", {name: data for name, data in package.items() if _is_for_the_browser(name)})


def _is_for_the_browser(name: str) -> bool:
    return not name.startswith(_NOT_FOR_THE_BROWSER) and not fnmatch(name, "kinds/*/experiments*")


def standard_imports(sources: Files) -> list[str]:
    """The modules of the standard library that these sources import as they load."""
    modules: set[str] = set()
    for name in filter(lambda name: name.endswith(".py"), sources):
        for statement in ast.parse(sources[name], name).body:
            if isinstance(statement, ast.Import):
                modules.update(alias.name for alias in statement.names)
            elif isinstance(statement, ast.ImportFrom) and statement.module and not statement.level:
                modules.add(statement.module)
    return sorted(module for module in modules if module.partition(".")[0] in sys.stdlib_module_names)


def wheel_of(contents: Files, version: str) -> Files:
    """One file: a wheel of these contents under its proper name, tagged for Pyodide's Python."""
    tag = "cp314-none-any"
    info = f"noguess-{version}.dist-info"
    files = contents | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: noguess\nVersion: {version}\n".encode(),
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nGenerator: noguess\nRoot-Is-Purelib: true\nTag: {tag}\n".encode(),
    }
    record = [_record_line(name, files[name]) for name in sorted(files)] + [f"{info}/RECORD,,\n"]
    return {f"noguess-{version}-{tag}.whl": zipped(files | {f"{info}/RECORD": "".join(record).encode()})}


def _record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
    return f"{name},sha256={digest},{len(content)}\n"
