"""A what-if can be followed on the board: over whole solves, its links tell each move once, and in true words."""

import re
from functools import cache
from itertools import pairwise

import pytest

import noguess
from tests.engine import boards
from tests.engine.reader import Reader

#: How many extreme boards of each kind are solved. The other kinds have no sort of link that these lack.
BOARDS = {"kakuro": 4, "skyscrapers": 6, "futoshiki": 4, "calcudoku": 2, "variant": 2}
#: Few Calcudoku have a link that counts a note as a digit, so one that does is solved too.
WITH_A_NOTE = (
    "#3calcudoku277008OzHnS7Nn02LTzylNgzx4DhQzGiawZkxzdmUFDoUO0zzzz"
    "ZuVFfrRDmvgIIoIH9RW03zzzy003LHGRxtIqGJsOrqzQg8O9W0cMHZ"
)
each_kind = pytest.mark.parametrize("kind", BOARDS)
VAGUE = re.compile(r"find a cell|cannot be filled|a sign breaks|no choice of|none of those|digits that it lacks")


@cache
def chains(kind):
    """Each what-if's links, with the reader as it stands before each."""
    found = []
    puzzles = [boards.made((kind, boards.SMALL[kind], "extreme"), seed) for seed in range(BOARDS[kind])]
    for puzzle in puzzles + [noguess.parse(WITH_A_NOTE)] * (kind == "calcudoku"):
        reader = Reader(puzzle.to_json())
        for step in boards.graded(puzzle).to_json()["steps"]:
            if "chain" in step:
                found.append([*zip(step["chain"], reader.along(step["chain"]), strict=True)])
                reader.read(step)
            else:
                reader.apply(step)
    assert found
    return found


@each_kind
def test_no_move_is_told_twice(kind):
    """A link that brings one cell down to one candidate places it, or the next link would say it all again."""
    for chain in chains(kind):
        assert len({link["text"] for link, _ in chain}) == len(chain)
        for (link, _), (_, after) in pairwise(chain):
            settled = [(r, c) for r, c, _ in link["remove"] if len(after.candidates[r, c]) == 1]
            assert link["place"] or not settled, link["text"]


@pytest.mark.parametrize("kind", ["kakuro", "calcudoku"])
def test_a_sum_says_which_of_its_digits_are_only_notes(kind):
    counted = 0
    for link, before in (each for chain in chains(kind) for each in chain):
        if not any("run" in use or "constraint" in use for use in link["uses"]):
            continue
        empty = before.looks_at(link) - set(before.placed)
        notes = [min(before.candidates[cell]) for cell in sorted(empty) if len(before.candidates[cell]) == 1]
        said = re.search(r"can only be ([\d, and]+), so count th", link["text"])
        assert notes == [*map(int, re.findall(r"\d", said[1] if said else ""))], link["text"]
        counted += len(notes)
    assert counted


@each_kind
def test_a_dead_end_says_what_breaks(kind):
    for *_, (link, _) in chains(kind):
        assert not VAGUE.search(link["text"]), link["text"]
