"""Runs the JavaScript unit tests, so that one command tests everything."""

import re

import pytest

from e2e.support.node import ROOT, run_node


@pytest.mark.parametrize("path", sorted((ROOT / "e2e" / "unit").glob("*.test.js")), ids=lambda path: path.name)
def test_unit_file_passes(path):
    assert re.search(r"^# pass [1-9]", run_node("--test", "--test-reporter=tap", str(path)), re.MULTILINE)
