"""A fault in a rule as the ladder sees it must never get past the checks."""

import subprocess
import sys
from pathlib import Path

import pytest

import noguess

#: Each makes the ladder's copy of a rule too strong, so that it finishes boards which have several solutions.
FAULTS = {
    "ripple": """
from noguess.kinds.ripple import growth, rules
right = rules.ripples
rules.ripples = growth.ripples = lambda rows, cols, cell, value: right(rows, cols, cell, value + (value == 3))
""",
    "skyscrapers": """
from noguess.kinds.skyscrapers import tables
right = tables.table
def table(size, near, far):
    total, (ones, *taller) = right(size, near, far)
    return tables.Table(total, ((ones[0], 0, *ones[2:]) if size == 6 and near == 3 else ones, *taller))
tables.table = table
""",
}
SCRIPT = """
import noguess
from bench import sat
caught = 0
for seed in range(12):
    try:
        assert len(sat.solutions(noguess.generate(KIND, 6, "medium", seed).to_json())) == 1
    except RuntimeError:
        caught += 1
assert caught, "the fault did no harm, so this shows nothing"
"""


@pytest.mark.parametrize("kind", FAULTS)
def test_a_rule_that_the_ladder_has_wrong_lets_no_ambiguous_board_out(kind):
    """In a process of its own, since the fault would stay in the caches."""
    root = Path(noguess.__file__).parents[2]
    script = f"KIND = {kind!r}\n{FAULTS[kind]}{SCRIPT}"
    done = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
