"""Times the generators of several commits side by side, each in a process of its own."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[1]
#: Answers each line of a kind, a size, a tier and a seed with the CPU seconds that the board took.
_MAKER = """
import sys, time, noguess
for line in sys.stdin:
    kind, size, tier, seed = line.split()
    start = time.process_time()
    noguess.generate(kind, int(size), tier, int(seed), timeout=None)
    print(time.process_time() - start, flush=True)
"""

Maker = Callable[[str, int, str, int], float]


@contextmanager
def makers(commits: Sequence[str]) -> Iterator[list[Maker]]:
    """One for the working tree, and then one for each commit."""
    with ExitStack() as stack:
        trees = [ROOT]
        for commit in commits:
            trees.append(Path(stack.enter_context(tempfile.TemporaryDirectory())))
            archive = subprocess.check_output(["git", "archive", commit, "py"], cwd=ROOT)
            subprocess.run(["tar", "-x"], input=archive, cwd=trees[-1], check=True)
        yield [stack.enter_context(_maker(tree)) for tree in trees]


@contextmanager
def _maker(tree: Path) -> Iterator[Maker]:
    command, environment = [sys.executable, "-c", _MAKER], os.environ | {"PYTHONPATH": str(tree / "py")}
    with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:

        def seconds(*request: object) -> float:
            assert child.stdout
            print(*request, file=child.stdin, flush=True)
            return float(child.stdout.readline())

        yield seconds


def milliseconds(each: Sequence[Maker], kind: str, size: int, tier: str, count: int) -> list[float]:
    """Each one's mean over that many seeds, after one more that fills the tables.

    They take turns at each seed, so that a machine that slows down does so for all.
    """
    _, *timed = [[make(kind, size, tier, seed) for make in each] for seed in (count, *range(count))]
    return [1000 * sum(times) / count for times in zip(*timed, strict=True)]
