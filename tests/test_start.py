"""A start imports little, and the rest comes when a board needs it. Each test has a fresh Python."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import noguess
from noguess.kinds import KINDS

PACKAGE = Path(noguess.__file__).parent
CALL = "import json, noguess.bridge; assert 'result' in json.loads(noguess.bridge.call(sys.argv[1], sys.argv[2]))"


def run(script, *arguments):
    command = [sys.executable, "-S", "-c", f"import sys\n{script}", *arguments]
    return subprocess.check_output(command, cwd=PACKAGE.parent, text=True)


def imported_by(script, *arguments):
    """The stand-ins for old pickles have no spec."""
    listing = "print(*(name for name, module in sys.modules.items() if getattr(module, '__spec__', None)))"
    return run(f"{script}\n{listing}", *arguments).split()


def parts_of(package, modules):
    return {found[1] for name in modules if (found := re.match(rf"noguess\.{package}\.(\w+)", name))}


def kinds_in(modules):
    return parts_of("kinds", modules) & set(KINDS)


def small(kind):
    return noguess.generate(kind, KINDS[kind].offers.minis[0], "easy", 1)


def test_a_start_imports_no_kind_rule_reader_or_generator():
    modules = imported_by("import noguess.bridge")
    assert "noguess.engine.explain.hints" in modules
    assert kinds_in(modules) == parts_of("rules", modules) == parts_of("engine.make", modules) == set()
    assert parts_of("formats", modules) == {"own_json"}


@pytest.mark.parametrize(
    ("kind", "kinds", "rules", "types"),
    [
        ("futoshiki", {"futoshiki"}, {"signs"}, set()),
        ("skyscrapers", {"skyscrapers"}, {"towers"}, set()),
        ("sudoku", {"sudoku"}, set(), set()),
        ("killer", {"killer", "sudoku"}, {"constraints", "sums"}, {"cage"}),
    ],
)
def test_a_hint_imports_only_what_its_board_holds(kind, kinds, rules, types):
    puzzle = small(kind).to_json()
    position = puzzle | {"title": "T", "gentle": True, "entries": [[0] * puzzle["cols"]] * puzzle["rows"]}
    modules = imported_by(CALL, "hint", json.dumps({"puzzle": position}))
    assert kinds_in(modules) == kinds
    assert (parts_of("rules", modules), parts_of("rules.constraints.types", modules)) == (rules, types)
    assert parts_of("formats", modules) == {"own_json"}
    assert [name for name in modules if re.search(r"\w\.\w+\.formats|generator|\.make|importlib\.metadata", name)] == []


def test_making_a_board_imports_no_other_kind_and_no_reader():
    modules = imported_by(CALL, "generate", json.dumps({"kind": "ripple", "size": 6, "tier": "easy", "curated": True}))
    assert (kinds_in(modules), parts_of("formats", modules)) == ({"ripple"}, {"own_json"})


@pytest.mark.parametrize("spelling", ["json", "link"])
def test_reading_our_own_text_imports_no_other_kind(spelling):
    text = noguess.convert(small("futoshiki"), spelling, base="https://example.org/")
    assert kinds_in(imported_by("import noguess; noguess.parse(sys.argv[1])", text)) == {"futoshiki"}


def test_a_type_of_constraint_is_known_before_any_kind_has_brought_it():
    board = {"kind": "sudoku", "rows": 4, "cols": 4, "constraints": [{"type": "odd", "cells": [[0, 0]]}]}
    link = noguess.convert(noguess.parse(board), "link")
    for source in (repr(board), repr(link)):
        assert run(f"import noguess; print(noguess.parse({source}).kind)").strip() == "variant"


def test_the_order_of_imports_changes_no_ladder_and_no_board():
    script = """
import noguess
from noguess.kinds import KINDS
from noguess.shapes.looks import LOOKS
[LOOKS[name] for name in sys.argv[1:]]
print([*LOOKS], [(each.key, each.belongs_to) for each in KINDS["variant"].ladder.techniques])
print(noguess.generate("variant", 6, "easy", 1).to_json())
"""
    assert run(script) == run(script, "x", "whisper", "odd", "calc", "cage")


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "fork"), reason="a new Python for each module would take minutes")
def test_any_module_can_be_the_first_that_is_needed():
    """A circle of imports may work from one of its modules and fail from another."""
    paths = (path.relative_to(PACKAGE.parent).with_suffix("") for path in PACKAGE.rglob("*.py"))
    names = [".".join(path.parts).removesuffix(".__init__") for path in paths]
    script = """
import importlib, os, noguess
for name in sys.argv[1:]:
    if not os.fork():
        importlib.import_module(name)
        os._exit(0)
    assert not os.wait()[1], name
"""
    run(script, *(name for name in names if not re.match(r"noguess\.(__main__|cli|printing|site|stats)", name)))
