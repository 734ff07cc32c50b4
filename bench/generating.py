"""CPU time to generate a puzzle, beside Simon Tatham's C and beside our own earlier commits."""

import resource
import shutil
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from statistics import geometric_mean
from typing import NamedTuple

from bench.commits import makers, milliseconds
from bench.findings import Finding, at_most
from noguess import parse
from noguess.engine.model.tiers import TIERS, Tier
from noguess.kinds import KINDS
from noguess.stats.grading import rating
from noguess.stats.table import Entry, ResultTable, dimensions


class Peer(NamedTuple):
    """One of Simon Tatham's programs, and what our generator of that kind is held to."""

    program: str
    #: For each of our tiers, his level whose boards come nearest.
    levels: Mapping[str, str]
    #: By size, how he writes it.
    sizes: Mapping[int, str] = {6: "6", 7: "7", 8: "8", 9: "9"}
    #: His smallest board, which takes next to no time.
    tiny: str = "4"
    #: The limit on our time over his, like for like.
    limit: float | None = None
    #: By commit, the limit on our time over that commit's.
    earlier: Mapping[str, float] = {}


PEERS = {
    "skyscrapers": Peer("sgt-towers", {"hard": "dh", "extreme": "dx"}, earlier={"08456ec": 0.92, "0e0ad19": 1}),
    "futoshiki": Peer(
        "sgt-unequal", {"medium": "de", "hard": "dk", "extreme": "dx"}, earlier={"08456ec": 0.77, "0e0ad19": 0.85}
    ),
    "sudoku": Peer("sgt-solo", dict(zip(TIERS, ("db", "di", "de", "de", "de"), strict=True)), {9: "3x3"}, "2x2", 1),
    # In Killer his `de` takes minutes, and his `du` needs guesses.
    "killer": Peer("sgt-solo", dict(zip(TIERS, ("dt", "db", "di", "da", "da"), strict=True)), {9: "3x3k"}, "2x2", 1),
    "calcudoku": Peer("sgt-keen", {"easy": "de", "medium": "dn", "hard": "dh"}, limit=1),
}


def run_peer(program: str, parameters: str, count: int, tiny: str) -> tuple[float, list[str]]:
    """Milliseconds a puzzle, and the puzzles' ids. The time of a run that makes one tiny puzzle is taken off."""
    path = shutil.which(program) or shutil.which(program, path="/usr/games")
    if path is None:
        raise FileNotFoundError(f"the benchmark needs {program}, from Debian's sgt-puzzles")

    def run(puzzles: int, description: str) -> tuple[float, list[str]]:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        ids = subprocess.check_output([path, "--generate", str(puzzles), f"{description}#1"], text=True).split()
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, ids

    seconds, ids = run(count, parameters)
    return 1000 * (seconds - run(1, tiny)[0]) / count, ids


def tier_of(game_id: str) -> Tier | None:
    puzzle = parse(game_id)
    return rating(KINDS[puzzle.kind].ladder, puzzle).tier


class Timing(NamedTuple):
    """One size and tier. Times are in milliseconds a puzzle."""

    ours: float
    peers: float
    #: The peer's boards, and those of them that we grade at the tier.
    made: int
    alike: int
    #: Ours at each of the earlier commits.
    earlier: Sequence[float] = ()

    @property
    def ratio(self) -> float:
        return self.ours / self.peers

    @property
    def like_for_like(self) -> float:
        """The ratio if only the peer's boards of our tier count. Where it made none, it is credited with one."""
        return self.ratio * max(self.alike, 1) / self.made

    def __str__(self) -> str:
        return f"{self.ours:.0f}/{self.peers:.1f} ({self.alike / self.made:.0%})"


def measure(kind: str, count: int) -> dict[tuple[str, int], Timing]:
    """By tier and size."""
    peer, timings = PEERS[kind], {}
    with makers([*peer.earlier]) as each:
        for tier, level in peer.levels.items():
            for size, written in peer.sizes.items():
                ours, *earlier = milliseconds(each, kind, size, tier, count)
                # The quicker his puzzles are, the more of them it takes to outweigh the start-up.
                peers, ids = run_peer(peer.program, written + level, count * (10 - size), peer.tiny)
                alike = sum(tier_of(game_id) == TIERS.index(tier) for game_id in ids)
                timings[tier, size] = Timing(ours, peers, len(ids), alike, earlier)
    return timings


def findings(kind: str, timings: Sequence[Timing]) -> Iterator[Finding]:
    peer = PEERS[kind]
    for index, (commit, limit) in enumerate(peer.earlier.items()):
        ratio = geometric_mean(timing.ours / timing.earlier[index] for timing in timings)
        yield at_most(f"{kind.title()}, over commit {commit}", ratio, limit)
    if peer.limit:
        ratio = geometric_mean(timing.like_for_like for timing in timings)
        yield at_most(f"{kind.title()}, over `{peer.program}` like for like", ratio, peer.limit)


def against_tatham(count: int) -> Iterator[Finding | ResultTable]:
    sizes = sorted({size for peer in PEERS.values() for size in peer.sizes})
    ratios: list[list[Entry]] = []
    times: list[list[Entry]] = []
    for kind, peer in PEERS.items():
        timings = measure(kind, count)
        yield from findings(kind, own := [*timings.values()])
        means = geometric_mean(x.ratio for x in own), geometric_mean(x.like_for_like for x in own)
        ratios.append([kind.title(), f"`{peer.program}`", *(f"{mean:.2f}" for mean in means)])
        for tier, level in peer.levels.items():
            times.append([f"{kind.title()} {tier}/`{level}`", *(str(timings.get((tier, x), "")) for x in sizes)])
    columns = ["", "His program", "Plain", "Like for like"]
    yield ResultTable("ratios", "Our time over Simon Tatham's C", "Over the cells of the next table.", columns, ratios)
    note = f"Means of {count}, and up to {4 * count} of his. In brackets, the share of his that grade at our tier."
    yield ResultTable("times", "By size and tier", note, ["", *map(dimensions, sizes)], times)


def as_boards_grow(count: int) -> Iterator[Finding | ResultTable]:
    with makers([]) as ours:
        times = {size: [milliseconds(ours, "ripple", size, tier, count)[0] for tier in TIERS] for size in (10, 17)}
    small, large = (geometric_mean(row) / size**2 for size, row in times.items())
    yield at_most("Ripple Effect per cell, 17×17 over 10×10", large / small, 3)
    rows: list[list[Entry]] = [[dimensions(size), *map(round, row)] for size, row in times.items()]
    yield ResultTable("ripple", "Ripple Effect", f"Means of {count}.", ["", *TIERS], rows)
