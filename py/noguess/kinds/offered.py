"""Which kinds a refusal may suggest. An owner's site opens every kind, but lists only those that it offers."""

import json
from collections.abc import Iterable
from pathlib import Path

#: A list of names. It exists only in the wheel of a site that has a configuration.
FILE = Path(__file__).with_name("offered.json")


def offered_kinds(names: Iterable[str]) -> list[str]:
    """Those of the kinds that are on offer."""
    chosen = json.loads(FILE.read_bytes()) if FILE.exists() else None
    return [name for name in names if chosen is None or name in chosen]
