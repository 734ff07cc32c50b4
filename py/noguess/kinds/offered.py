"""Which kinds a refusal may suggest. An owner's site opens every kind, but lists only those that it offers."""

import json
import pkgutil
from collections.abc import Iterable
from typing import Any

#: A list of names.
FILE = "kinds/offered.json"


def owners_file(path: str) -> Any:
    """JSON in this package, or None. Only the wheel of a site with a configuration has any, and it stays zipped."""
    try:
        return json.loads(pkgutil.get_data("noguess", path) or "null")
    except OSError:
        return None


def offered_kinds(names: Iterable[str]) -> list[str]:
    """Those of the kinds that are on offer."""
    chosen = owners_file(FILE)
    return [name for name in names if chosen is None or name in chosen]
