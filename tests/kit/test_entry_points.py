"""Kinds that installed packages offer."""

import json

import pytest

from tests.kit.packages import install, offer, run


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    return install(tmp_path_factory.mktemp("packages"))


@pytest.mark.parametrize("tier", ["easy", "medium", "expert"])
def test_the_command_line_makes_an_installed_kind(packages, tier):
    flags = ["--size", 7, "--tier", tier, "--seed", 1, "--format", "json"]
    puzzle = run(packages, "-m", "noguess", "generate", "suguru", *flags).stdout
    assert json.loads(run(packages, "-m", "noguess", "grade", puzzle, "--format", "json").stdout)["tier"] == tier


def test_a_package_may_be_imported_before_noguess_and_changes_no_other_daily(packages, tmp_path):
    script = (
        "import datetime; from noguess.daily import schedule as s\n"
        "print(*s.slots(datetime.date(2027, 1, 1), s.KINDS), sep='\\n')"
    )
    without = run(tmp_path, "-c", script).stdout.splitlines()
    slots = run(packages, "-c", f"import noguess_suguru; {script}").stdout.splitlines()
    assert any("suguru" in slot for slot in slots)
    assert [slot for slot in slots if "suguru" not in slot and "cagedots" not in slot] == without


def test_a_broken_package_is_named_and_left_out(tmp_path):
    offer(tmp_path, "broken", "missing_module:KIND")
    done = run(tmp_path, "-c", "from noguess.kinds import KINDS; print(*KINDS)")
    assert "ripple" in done.stdout
    assert "left out the kind broken (missing_module:KIND)" in done.stderr


@pytest.mark.slow
def test_a_package_that_prints_and_exits_as_it_loads_leaves_commands_their_results(tmp_path):
    (tmp_path / "hasty.py").write_text("print('Loading')\nraise SystemExit\n")
    offer(tmp_path, "hasty", "hasty:KIND")
    # A typed grid may be of any kind, so reading one loads the packages.
    (tmp_path / "typed.txt").write_text("1 . | . .\n. . | 1 .\n----+----\n. 2 | . .\n. . | . 3\n")
    done = run(tmp_path, "-m", "noguess", "convert", tmp_path / "typed.txt", "--format", "json")
    assert json.loads(done.stdout)["kind"] == "sudoku"
    assert "left out the kind hasty (hasty:KIND): SystemExit" in done.stderr


@pytest.mark.slow
def test_survey_gives_the_same_result_on_a_busy_machine(packages):
    """The second run's clock gains a second whenever it is read."""
    survey = "import noguess.cli as cli; cli.main(['survey', 'cagedots', '--afresh', '--timeout', '0.1'])"
    busy = "import itertools, noguess.engine.model.ticks as ticks; ticks.monotonic = itertools.count().__next__; "
    results = [
        (run(packages, "-c", script).stdout, (packages / "cagedots.examples.jsonl").read_bytes())
        for script in (survey, busy + survey)
    ]
    assert results[0] == results[1]
    assert results[0][0].startswith("4: easy")


@pytest.mark.slow
def test_survey_measures_the_tiers_and_writes_the_examples(packages):
    printed = run(packages, "-m", "noguess", "survey", "cagedots", "--timeout", 0.5).stdout
    assert printed.startswith("4: ")
    assert '"rung":"rule-scan easy"' in (packages / "cagedots.examples.jsonl").read_text(encoding="utf-8")
