"""The example kind works on the engine as it stands, and the calibration runs on it."""

import subprocess
import sys
from pathlib import Path

import pytest

from bench import calibrate
from bench.sudoku import SUDOKU
from noguess.engine.exact.search import solutions
from noguess.engine.explain import hints
from noguess.engine.make.generation import generate
from noguess.engine.model.puzzle import flat
from noguess.engine.model.ticks import no_limit
from noguess.engine.model.tiers import Tier


def sudoku(tier, seed=0):
    return generate(SUDOKU, (9, 9), tier, seed, no_limit)


def digits(puzzle):
    return "".join(str(value or ".") for value in flat(puzzle.givens))


@pytest.mark.parametrize("tier", [Tier.EASY, Tier.MEDIUM, Tier.EXPERT])
def test_a_sudoku_is_generated_and_hinted_to_its_end(tier):
    puzzle = sudoku(tier)
    (solution,) = solutions(puzzle, 2)
    grade = hints.grade(SUDOKU.ladder, puzzle, [solution], no_limit)
    assert grade.tier == tier.label
    assert all(solution[9 * r + c] != value for step in grade.steps for r, c, value in step.remove)
    placed = {9 * r + c: value for step in grade.steps for r, c, value in step.place}
    assert tuple(placed.get(cell, given) for cell, given in enumerate(flat(puzzle.givens))) == solution


def test_a_latin_square_can_break_a_box():
    def shifted(shifts):
        return [[(shift + c) % 9 + 1 for c in range(9)] for shift in shifts]

    blank = SUDOKU.read({"rows": 9, "cols": 9})
    assert blank.obeys(shifted([0, 3, 6, 1, 4, 7, 2, 5, 8]))
    assert not blank.obeys(shifted(range(9)))


def test_spearman_counts_ranks_and_shares_them_between_ties():
    assert calibrate.spearman([1, 2, 3, 4], [1, 10, 100, 1000]) == pytest.approx(1)
    assert calibrate.spearman([1, 2, 3, 4, 5], [2, 1, 4, 3, 5]) == pytest.approx(0.8)
    assert calibrate.spearman([1, 1, 2], [3, 2, 1]) == pytest.approx(-(3**0.5) / 2)


def test_calibration_prints_the_shipped_scores_correlation_last(tmp_path):
    puzzles = [sudoku(Tier.EASY, seed) for seed in range(8)]
    rows = [f"{-puzzle.effort},{digits(puzzle)}" for puzzle in puzzles]
    (tmp_path / "times.csv").write_text("\r\n".join(["D_TO,Sudoku Puzzle", *rows]), encoding="utf-8-sig", newline="")
    output = subprocess.check_output([sys.executable, Path(calibrate.__file__), "times.csv"], cwd=tmp_path, text=True)
    assert output.split()[-1] == "-1.000"


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("a,b\n1,2", "needs the columns"),
        ("Sudoku Puzzle,D_TO\n123,1", "line 2: a puzzle is 81 digits"),
        (f"Sudoku Puzzle,D_TO\n11{'.' * 79},1", "line 2: the puzzle has no solution"),
        ("Sudoku Puzzle,D_TO", "at least 6 puzzles"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(table, cause, tmp_path, capsys):
    (tmp_path / "times.csv").write_text(table)
    with pytest.raises(SystemExit, match="2"):
        calibrate.main([str(tmp_path / "times.csv")])
    assert cause in capsys.readouterr().err
