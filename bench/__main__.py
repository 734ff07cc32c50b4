"""Measure speed, size and memory beside their peers, and write the figures into docs/performance.md."""

import argparse
import json
import os
import platform
import re
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from pathlib import Path

import noguess
from bench import browser, browser_findings, generating, grading, memory, solving
from bench.findings import Finding
from bench.soundness import cases
from noguess.cli.arguments import positive
from noguess.engine.model.geometry import Json
from noguess.stats.table import ResultTable

PAGE = Path(__file__).parents[1] / "docs" / "performance.md"


def machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    processor = model[1] if model else platform.machine()
    return f"{os.cpu_count()} cores of {processor}, CPython {platform.python_version()}"


def write_figures(results: Iterable[Finding | ResultTable], page: Path, section: str = "figures") -> None:
    """Replace what stands between a section's two markers."""
    rows, tables = [], []
    for result in results:
        if isinstance(result, Finding):
            rows.append([*result[:3], "yes" if result.met else "**no**"])
            print(*rows[-1], sep=" | ", flush=True)
        else:
            tables.append(result)
    summary = ResultTable(
        "targets", "Targets", f"Measured on {machine()}.", ["Measure", "Figure", "Limit", "Met"], rows
    )
    figures = "\n\n".join(f"### {table.to_text()}" for table in (summary, *tables)) + "\n"
    between = re.compile(rf"(?<=<!-- {section} -->\n).*(?=<!-- end of {section} -->)", re.DOTALL)
    page.write_text(between.sub(lambda _: figures, page.read_text(encoding="utf-8")), encoding="utf-8")


def puzzles_to_solve(files: Sequence[Path]) -> list[Json]:
    lines = [line for path in files for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]
    if lines:
        return [noguess.parse(json.loads(line)).to_json() for line in lines]
    return [noguess.generate(*case).to_json() for case in islice(cases(0, None), 200)]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("--count", type=positive, default=40, help="puzzles for each time (default: %(default)s)")
    parser.add_argument(
        "--puzzles", type=Path, nargs="+", default=[], metavar="F.jsonl", help="to solve (default: generated ones)"
    )
    parser.add_argument("--generators", action="store_true", help="measure only the generators")
    options = parser.parse_args()
    count = options.count
    making = generating.against_tatham(count), generating.as_boards_grow(max(count // 4, 1))
    write_figures(chain(*making), PAGE, "generators")
    if options.generators:
        return
    others = (
        solving.against_sat(puzzles_to_solve(options.puzzles)),
        grading.large_kakuro(),
        memory.over_a_long_run(25 * count),
        browser_findings.findings(browser.measure(seeds=max(count // 2, 1))),
    )
    write_figures(chain(*others), PAGE)


if __name__ == "__main__":
    main()
