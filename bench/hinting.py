"""The cost of hints, beside an earlier version's: `python -m bench.hinting ../earlier/py`.

hinting.txt holds links that version 1.0.0 generated: the six positions with the longest hints among 183 boards, and
sixteen extreme 8×8 and 9×9 boards from consecutive seeds.
"""

import argparse
import inspect
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from time import process_time
from typing import Any

import noguess
from bench.findings import Finding, at_most


def measure() -> dict[str, float]:
    """It runs under either version, so it uses only public names."""
    lines = [line.split() for line in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()]
    positions, boards = ([noguess.parse(x) for use, x in lines if use == sort] for sort in ("position", "board"))
    one_idea: dict[str, Any] = {"until": "idea"} if "until" in inspect.signature(noguess.hint).parameters else {}
    start = process_time()
    for position in positions:
        noguess.hint(position, timeout=None, **one_idea)
    middle = process_time()
    steps = [step for board in boards for step in noguess.grade(board, timeout=None).to_json()["steps"]]
    asserting = sum(x["technique"] == "line-scan" and x["tier"] != "easy" and "orders" not in x for x in steps)
    return {"hints": middle - start, "grades": process_time() - middle, "asserting": asserting}


def against(earlier: Path) -> Iterator[Finding]:
    """`earlier` is the folder that holds the other version's package."""
    script = "import json, bench.hinting; print(json.dumps(bench.hinting.measure()))"
    path = os.pathsep.join([str(earlier.resolve()), str(Path(__file__).parents[1])])
    theirs = json.loads(subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONPATH": path}))
    ours = measure()
    for key, what, target in (
        ("hints", "Seconds to the first idea, over a whole hint", 0.1),
        ("grades", "Seconds to grade, with steps", 0.33),
        ("asserting", "Steps that only assert", 0.33),
    ):
        yield at_most(f"{what}: {ours[key]:.4g} over {theirs[key]:.4g}", ours[key] / theirs[key], target)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("earlier", type=Path, metavar="PY", help="the py/ folder of another checkout")
    for finding in against(parser.parse_args().earlier):
        print(*finding[:3], sep=" | ")
