"""A build holds back the owner's puzzles until the eve of their day."""

import json
import zlib
from datetime import date, timedelta
from pathlib import Path

import pytest

import noguess
from noguess.cli import main
from noguess.daily.hosted import SiteDaily
from noguess.site.assemble import write_site
from noguess.site.files import read_tree, unzipped

PUZZLE = Path(__file__).with_name("samples") / "site-1" / "anniversary.json"


def day(offset):
    return date.today() + timedelta(offset)


def schedule(folder, *offsets, extra=""):
    puzzles = [f"[[puzzle]]\ndate = {day(n)}\nfile = '{PUZZLE}'\ntitle = 'Title of day {n}.'\n" for n in offsets]
    (folder / "site.toml").write_text(f'name = "A"\n{"".join(puzzles)}{extra}', "utf-8")
    return folder / "site.toml"


def published(out, offsets):
    """The days whose date or title is in any file of the site, or inside its wheel."""
    # A comment in noguess.js has a date, which is one of these on some days.
    files = {name: content for name, content in read_tree(out).items() if name != "noguess.js"}
    (wheel,) = (zlib.decompress(content) for name, content in files.items() if name.endswith("engine.bin"))
    everything = b"".join([*files.values(), *unzipped(wheel).values()])
    return [n for n in offsets if f"Title of day {n}.".encode() in everything or f'"{day(n)}"'.encode() in everything]


def test_puzzles_dated_after_tomorrow_are_held_back_and_named(tmp_path, capsys):
    offsets = [30, -400, 0, 1, 2]
    write_site(tmp_path / "out", schedule(tmp_path, *offsets))
    assert published(tmp_path / "out", offsets) == [-400, 0, 1]
    _, *held, advice = capsys.readouterr().err.splitlines()
    assert held == [f"  {day(n)}  Sudoku  Title of day {n}." for n in (2, 30)]
    assert f"again on {day(1)}" in advice


@pytest.mark.slow
def test_a_flag_publishes_all_and_the_next_build_takes_them_back(tmp_path, capsys):
    command = ["site", str(tmp_path / "out"), "--config", str(schedule(tmp_path, 30))]
    assert main([*command, "--all-puzzles"]) == 0
    assert (published(tmp_path / "out", [30]), capsys.readouterr().err) == ([30], "")
    everything = read_tree(tmp_path / "out")

    assert main(command) == 0
    assert published(tmp_path / "out", [30]) == []
    # So a daily build is no new version for a player to download.
    files = read_tree(tmp_path / "out")
    assert [name for name in files | everything if files.get(name) != everything.get(name)] == ["scheduled.json"]


def test_a_puzzle_that_is_held_back_is_checked(tmp_path):
    config = schedule(tmp_path, extra=f'[[puzzle]]\ndate = {day(30)}\ntext = "1{"." * 80}"')
    with pytest.raises(noguess.PuzzleError, match="several solutions"):
        write_site(tmp_path / "out", config)


def test_an_easy_puzzle_of_the_owners_leaves_another_easy_board():
    puzzle = json.loads(PUZZLE.read_text()) | {"tier": "easy", "effort": 1}
    week = [date(2027, 2, number) for number in range(1, 8)]
    daily = SiteDaily("", ["sudoku"], {each.isoformat(): [puzzle] for each in week})
    for boards in map(daily.schedule, week):
        assert "easy" in [board["tier"] for board in boards if "code" not in board]


def test_the_pages_workflow_builds_before_tomorrow_begins_anywhere(pytestconfig):
    workflow = (pytestconfig.rootpath / ".github" / "workflows" / "publish.yml").read_text()
    _, hour, *days = workflow.partition('- cron: "')[2].partition('"')[0].split()
    assert (int(hour) < 10, days) == (True, ["*"] * 3)
