"""CPU time to generate a puzzle, beside a peer's."""

import resource
import shutil
import subprocess
from collections.abc import Callable, Iterator
from functools import partial
from statistics import geometric_mean
from time import process_time

from bench.findings import Finding, at_most
from noguess import generate
from noguess.engine.model.tiers import TIERS, Tier
from noguess.kinds.ripple.experiments.plain import generate_plainly
from noguess.stats.table import Chart, Entry, Table, dimensions

SIZES = (6, 7, 8, 9)
#: By kind: Simon Tatham's program, his level for each of our tiers, and the target for our time over his.
PEERS = {
    "skyscrapers": ("sgt-towers", {"hard": "dh", "extreme": "dx"}, 0.75),
    "futoshiki": ("sgt-unequal", {"medium": "de", "hard": "dk", "extreme": "dx"}, 1.0),
}
#: For each tier of Sudoku, the level of `sgt-solo` whose boards come nearest. Most of his `de` are our hard.
SOLO_LEVELS = dict(zip(TIERS, ("db", "di", "de", "de", "de"), strict=True))


def milliseconds(make: Callable[[int], object], count: int) -> float:
    """The mean over that many seeds, after one more that fills the tables."""
    make(count)
    start = process_time()
    for seed in range(count):
        make(seed)
    return 1000 * (process_time() - start) / count


def peer_milliseconds(program: str, parameters: str, count: int, tiny: str = "4") -> float:
    """Its start-up is left out: the time of a run that makes one tiny puzzle is taken off."""
    path = shutil.which(program) or shutil.which(program, path="/usr/games")
    if path is None:
        raise FileNotFoundError(f"the benchmark needs {program}, from Debian's sgt-puzzles")

    def seconds(puzzles: int, description: str) -> float:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run([path, "--generate", str(puzzles), description], stdout=subprocess.DEVNULL, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    return 1000 * (seconds(count, f"{parameters}#1") - seconds(1, f"{tiny}#1")) / count


def against_tatham(count: int) -> Iterator[Finding | Table]:
    ratio_rows: list[list[Entry]] = []
    time_rows: list[list[Entry]] = []
    for kind, (program, levels, target) in PEERS.items():
        every_ratio = []
        for tier, level in levels.items():
            ours = [milliseconds(partial(generate, kind, size, tier), count) for size in SIZES]
            # The quicker his puzzles are, the more of them it takes to outweigh the start-up.
            his = [peer_milliseconds(program, f"{size}{level}", count * (10 - size)) for size in SIZES]
            ratios = [mine / theirs for mine, theirs in zip(ours, his, strict=True)]
            every_ratio += ratios
            name = f"{kind.title()} {tier} / `{level}`"
            time_rows.append([name, *(f"{mine:.0f} / {theirs:.1f}" for mine, theirs in zip(ours, his, strict=True))])
            ratio_rows.append([name.replace("`", ""), *(round(100 * ratio) for ratio in ratios)])
        yield at_most(f"{kind.title()} 6 to 9: time over `{program}`'s", geometric_mean(every_ratio), target)
    columns = [*map(dimensions, SIZES)]
    note = f"CPU ms a puzzle, ours / the peer's: the mean of {count} of ours, and of up to {4 * count} of the peer's."
    yield Table("times", "Generating, beside Simon Tatham's C", note, ["", *columns], time_rows)
    title = "Time to generate, in percent of Simon Tatham's C"
    yield Table("generating", title, "", ["", *columns], ratio_rows, Chart("lines", columns, "%"))


def against_solo(count: int) -> Iterator[Table]:
    ours = [milliseconds(partial(generate, "sudoku", 9, tier), count) for tier in TIERS]
    his = {x: peer_milliseconds("sgt-solo", f"3x3{x}", count, "2x2") for x in dict.fromkeys(SOLO_LEVELS.values())}
    rows: list[list[Entry]] = [
        [f"{tier} / `{level}`", f"{mine:.1f}", f"{his[level]:.1f}", f"{mine / his[level]:.2f}"]
        for (tier, level), mine in zip(SOLO_LEVELS.items(), ours, strict=True)
    ]
    note = f"CPU ms for a 9×9 with symmetric givens: the mean of {count} on each side."
    yield Table("sudoku", "Generating Sudoku, beside `sgt-solo`", note, ["", "Ours", "The peer's", "Ratio"], rows)


def against_plain_method(count: int) -> Iterator[Finding | Table]:
    fewer = max(count // 5, 1)
    ours, large = (
        [milliseconds(partial(generate, "ripple", size, tier), count) for tier in TIERS] for size in (10, 17)
    )
    plain = [milliseconds(partial(generate_plainly, (10, 10), tier), fewer) for tier in Tier]
    ratio = geometric_mean(ours) / geometric_mean(plain)
    growth = geometric_mean(large) / 17**2 / (geometric_mean(ours) / 10**2)
    yield at_most("Ripple Effect 10×10: time over the plain method's", ratio, 0.2)
    yield at_most("Ripple Effect: time per cell at 17×17 over 10×10", growth, 3)
    rows: list[list[Entry]] = [
        [name, *map(round, times)] for name, times in (("10×10, plain", plain), ("10×10", ours), ("17×17", large))
    ]
    note = f"CPU ms a puzzle: the mean of {count} of ours, and of {fewer} by the plain method."
    yield Table("ripple", "Generating Ripple Effect", note, ["", *TIERS], rows)
