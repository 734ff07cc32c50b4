"""The benchmark's report says what was measured, and whether that meets its target."""

from bench.__main__ import PAGE, write_figures
from bench.browser_findings import percentile_95, slowest_sizes
from bench.commits import milliseconds
from bench.findings import at_most
from bench.generating import Timing, findings
from noguess.stats.table import ResultTable


def test_the_figures_replace_the_old_ones_and_nothing_else(tmp_path):
    page = tmp_path / PAGE.name
    page.write_text(before := PAGE.read_text(encoding="utf-8"), encoding="utf-8")
    table = ResultTable("speed", "Speed", "", ["", "a"], [["x", 2]])
    write_figures([at_most("Quick", 0.5, 1), at_most("Slow", 1250, 1000, "ms"), table], page)
    after = page.read_text(encoding="utf-8")
    rows = [[entry.strip() for entry in line.split("|")[1:-1]] for line in after.splitlines()]
    assert ["Quick", "0.5", "1", "yes"] in rows
    assert ["Slow", "1,250 ms", "1,000 ms", "**no**"] in rows
    assert ["x", "2"] in rows
    assert after.partition("<!-- figures -->")[0] == before.partition("<!-- figures -->")[0]
    assert after.partition("<!-- end of figures")[2] == before.partition("<!-- end of figures")[2]


def test_the_95th_percentile_leaves_out_one_in_twenty():
    assert percentile_95(range(20, 0, -1)) == 19
    assert percentile_95([7]) == 7


def test_the_browsers_table_has_the_slowest_small_size_and_the_slowest_large_one():
    timed = [("easy", True, [1, 2, 9]), ("easy", True, [5, 5, 5]), ("easy", False, [3, 4, 80]), ("hard", False, [7])]
    offers = [{"kind": "sudoku", "tier": tier, "small": small, "generate_ms": times} for tier, small, times in timed]
    assert slowest_sizes(offers, "Chromium").rows == [["Sudoku", "9/4", "–/–", "–/7", "–/–", "–/–"]]


def test_like_for_like_counts_only_the_peers_boards_of_our_tier_and_at_least_one():
    timings = [Timing(ours=40, peers=10, made=20, alike=alike) for alike in (10, 0)]
    assert [(timing.ratio, timing.like_for_like) for timing in timings] == [(4, 2), (4, 0.2)]
    assert [finding[1:] for finding in findings("killer", timings)] == [("0.63", "1", True)]


def test_a_generator_is_held_against_each_earlier_commit():
    timings = [Timing(ours, 1, 1, 1, earlier=(10, 20)) for ours in (4, 16)]
    assert [finding[1:] for finding in findings("futoshiki", timings)] == [
        ("0.8", "0.77", False),
        ("0.4", "0.85", True),
    ]


def test_commits_take_turns_and_the_board_that_fills_their_tables_is_not_counted():
    asked = []

    def maker(name):
        return lambda *request: asked.append((name, request[-1])) or request[-1] + len(name)

    assert milliseconds([maker("a"), maker("bb")], "sudoku", 9, "easy", 2) == [1500, 2500]
    assert asked == [("a", 2), ("bb", 2), ("a", 0), ("bb", 0), ("a", 1), ("bb", 1)]
