"""The command line as a process: pipes, signals, worker processes and terminals."""

import os
import signal
import subprocess
import sys
from subprocess import PIPE

import pytest

import noguess
from noguess.kinds import KINDS
from tests.programs import let_children_hear_ctrl_c

NOGUESS = [sys.executable, "-m", "noguess"]
GENERATE = [*NOGUESS, "generate", "futoshiki", "--size", "5", "--seed", "1", "--format", "json"]

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs process groups and pseudo-terminals")


def output(*command, stdin=None):
    done = subprocess.run(command, input=stdin, capture_output=True, check=True)
    assert done.stderr == b""
    return done.stdout


def endless_run(jobs):
    process = subprocess.Popen(
        [*GENERATE, "--count", "1000000", "--jobs", str(jobs)], stdout=PIPE, stderr=PIPE, start_new_session=True
    )
    assert process.stdout.readline().startswith(b"{")
    return process


def test_version():
    assert output(*NOGUESS, "--version").decode().strip() == f"noguess {noguess.__version__}"


def test_any_number_of_jobs_gives_the_same_puzzles_and_they_pipe_on():
    puzzles = output(*GENERATE, "--count", "40", "--jobs", "1")
    assert output(*GENERATE, "--count", "40", "--jobs", "2") == puzzles
    assert output(*NOGUESS, "solve", "-", "--format", "json", stdin=puzzles).count(b'"solutions":1') == 40


@posix_only
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_ends_quietly(jobs):
    let_children_hear_ctrl_c()
    with endless_run(jobs) as process:
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate(timeout=60)[1], process.returncode) == (b"", 130)


@posix_only
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_closed_pipe_ends_quietly(jobs):
    with endless_run(jobs) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait(60)) == (b"", 141)


@posix_only
def test_workers_end_when_their_parent_is_killed():
    with endless_run(2) as process:
        process.kill()
        # The pipes close only when every worker has let go of them.
        assert process.communicate(timeout=60)[1] == b""


@posix_only
def test_progress_shows_on_a_terminal():
    import termios

    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    with subprocess.Popen(
        [*GENERATE, "--count", "9999", "--jobs", "1"], stdout=subprocess.DEVNULL, stderr=theirs
    ) as run:
        os.close(theirs)
        shown = b""
        while b"/9999" not in shown:
            shown += os.read(ours, 1000)
        run.kill()
    os.close(ours)
    assert b"puzzles" in shown


def loaded_by(*arguments):
    script = "import sys; from noguess.cli import main\ntry: main(sys.argv[1:])\nfinally: print(*sys.modules)"
    return set(output(sys.executable, "-c", script, *arguments).decode().splitlines()[-1].split())


def test_solving_one_puzzle_imports_nothing_heavy_and_starts_no_pool():
    loaded = loaded_by("solve", "3:c0,d0", "--jobs", "2")
    assert "noguess.api" in loaded
    assert not loaded & {"tqdm", "reportlab", "matplotlib", "multiprocessing", "noguess.site"}


@pytest.mark.parametrize(
    ("arguments", "commands", "kinds"),
    [
        (["--help"], set(), set()),
        (["site", "--help"], {"hosting"}, set()),
        (["grade", "--help"], {"answering"}, set()),
        (["generate", "kakuro", "--size", "6", "--format", "json"], {"generating"}, {"kakuro"}),
        (["generate", "--help"], {"generating"}, set(KINDS)),
    ],
)
def test_a_command_imports_no_other_and_only_the_kinds_that_it_needs(arguments, commands, kinds):
    loaded = loaded_by(*arguments)
    modules = ("generating", "answering", "printing", "books", "stats", "surveying", "hosting")
    assert {name for name in modules if f"noguess.cli.{name}" in loaded} == commands
    assert {name for name in KINDS if f"noguess.kinds.{name}.ladder" in loaded} == kinds


def test_the_help_of_generate_names_what_the_kinds_offer():
    text = " ".join(output(*NOGUESS, "generate", "--help").decode().split())
    assert all(words in text for words in (", ".join(KINDS), "symmetry: ripple", "thermo"))
