"""solve and grade on several processes."""

import json
import os
import signal
import subprocess
import sys
from contextlib import closing
from itertools import count, islice
from subprocess import PIPE

import pytest

from noguess.cli.workers import map_arriving
from tests.cli.test_process import NOGUESS, posix_only
from tests.engine.boards import SMALL, made
from tests.programs import let_children_hear_ctrl_c


def line(kind="futoshiki", seed=0):
    return json.dumps(made((kind, SMALL[kind], "medium"), seed).to_json()) + "\n"


def mixed_lines():
    several = "3:c0,d0\n"
    return "".join([*map(line, SMALL), '{"kind": "chess"}\n', "# By me\n", several, "{oops\n", line(seed=1), several])


@pytest.mark.parametrize(
    "arguments",
    [
        ["solve"],
        ["grade", "--format", "json"],
        ["grade", "--format", "json", "--timeout", "0"],
        ["grade", "--format", "svg", "--step", "30"],
    ],
)
def test_results_errors_and_status_are_those_of_one_job(arguments, tmp_path):
    (path := tmp_path / "puzzles.txt").write_text(mixed_lines())
    one, several = (
        subprocess.run([*NOGUESS, *arguments, path, "--jobs", x], capture_output=True, check=False) for x in "13"
    )
    assert one.returncode == 2
    assert min(one.stdout.count(b"\n"), 4 * one.stderr.count(b"\n")) >= 8
    assert (several.stdout, several.stderr, several.returncode) == (one.stdout, one.stderr, 2)


def test_flags_that_clash_are_refused_once_and_not_for_each_puzzle(tmp_path):
    (path := tmp_path / "puzzles.txt").write_text(mixed_lines())
    done = subprocess.run(
        [*NOGUESS, "grade", path, "--step", "2", "--format", "json"], capture_output=True, check=False
    )
    assert (done.returncode, done.stdout, done.stderr.count(b"--step")) == (2, b"", 1)


def process_of(_):
    return os.getpid()


def test_the_first_task_runs_here_and_the_rest_in_workers():
    first, *rest = map_arriving(process_of, iter(range(20)), 2)
    assert (first, len(rest)) == (os.getpid(), 19)
    assert first not in rest


def test_it_reads_only_a_little_ahead():
    tasks = count()
    with closing(map_arriving(abs, tasks, 2)) as results:
        assert list(islice(results, 300)) == list(range(300))
        assert next(tasks) < 350


def test_it_can_be_closed_while_the_workers_send_long_results():
    script = """
from itertools import islice, repeat
from noguess.cli.workers import map_arriving
for _ in range(5):
    results = map_arriving(bytes, repeat(2_000_000), 3)
    list(islice(results, 4))
    results.close()
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120, check=True).stderr == b""


def test_a_failure_to_read_comes_after_the_results_before_it():
    def tasks():
        yield from range(5)
        raise OSError("the disk is gone")

    results = map_arriving(abs, tasks(), 2)
    assert list(islice(results, 5)) == list(range(5))
    with pytest.raises(OSError, match="the disk is gone"):
        next(results)


@pytest.fixture
def talking():
    """It has answered four lines, each before the next was written, and waits for more."""
    let_children_hear_ctrl_c()
    command = [*NOGUESS, "grade", "-", "--format", "json", "--jobs", "2"]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, text=True, start_new_session=True) as process:
        for seed in range(4):
            print(line(seed=seed), end="", file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["tier"] == "medium"
        yield process
        process.kill()


def test_each_line_is_answered_before_the_next_comes(talking):
    assert (*talking.communicate(timeout=60), talking.returncode) == ("", "", 0)


@posix_only
def test_ctrl_c_ends_quietly_while_it_waits_for_a_line(talking):
    os.killpg(talking.pid, signal.SIGINT)
    assert (talking.wait(60), talking.stderr.read()) == (130, "")


@posix_only
def test_a_closed_pipe_ends_quietly_while_it_waits_for_a_line(talking):
    talking.stdout.close()
    print(line(), end="", file=talking.stdin, flush=True)
    assert (talking.wait(60), talking.stderr.read()) == (141, "")
