"""Whether memory stays flat over a long run of mixed puzzles."""

import gc
import multiprocessing
import resource
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

import noguess
from bench.findings import Finding, at_most
from bench.soundness import cases
from noguess.stats.table import Entry, Table

READINGS = 5


def resident_megabytes() -> float:
    """Linux only."""
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


def _readings(batch: int) -> list[float]:
    mixed = list(islice(cases(0, None), READINGS * batch))
    Random(0).shuffle(mixed)
    readings = []
    for number, case in enumerate(mixed, 1):
        noguess.hint(noguess.generate(*case))
        if number % batch == 0:
            readings.append(resident_megabytes())
    return readings


def over_a_long_run(count: int) -> Iterator[Finding | Table]:
    batch = max(count // READINGS, 1)
    with multiprocessing.get_context("spawn").Pool(1) as fresh_process:
        readings = fresh_process.apply(_readings, [batch])
    yield at_most(
        f"Memory after {READINGS * batch:,} mixed puzzles over that after {2 * batch}", readings[-1] / readings[1], 1.1
    )
    row: list[Entry] = ["Resident MB", *map(round, readings)]
    columns = ["Puzzles", *(f"{batch * (i + 1):,}" for i in range(READINGS))]
    yield Table(
        "memory",
        "Memory in CPython",
        "One process makes every size and tier, shuffled, and hints each once.",
        columns,
        [row],
    )
