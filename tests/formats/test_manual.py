"""The puzzles that the manual shows can be solved."""

import re
from pathlib import Path

import noguess

MANUAL = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")


def test_each_example_of_another_program_has_one_solution():
    table = MANUAL.partition("## Other programs")[2].partition("\n## ")[0]
    examples = re.findall(r"^\|[^|]+\| `([^`]+)` \|", table, re.MULTILINE)
    assert len(examples) == table.count("\n| ") - 1
    assert [text for text in examples if not noguess.is_unique(noguess.parse(text))] == []


def test_each_typed_example_has_a_solution():
    examples = [re.sub(r"\n\.\.\. ?", "\n", text) for text in re.findall('"""(.*?)"""', MANUAL, re.DOTALL)]
    assert len(examples) > 3
    assert [text for text in examples if not noguess.solve(noguess.parse(text))] == []
