"""The registry of kinds. A new kind is one folder and one entry here."""

from noguess.engine.deduce.ladder import Ladder
from noguess.engine.deduce.ladders import with_rules
from noguess.engine.kind import Kind
from noguess.engine.model.errors import PuzzleError, refused
from noguess.engine.model.puzzle import FORMAT, Puzzle
from noguess.engine.model.validation import shown, whole_number
from noguess.kinds.offered import offered_kinds
from noguess.kinds.pickled import keep_old_names
from noguess.kinds.registry import Registry
from noguess.text.message import say

KINDS = Registry("ripple", "skyscrapers", "futoshiki", "sudoku", "kakuro", "killer", "calcudoku", "variant")
keep_old_names()


def kind_named(name: object) -> Kind:
    if not isinstance(name, str) or name not in KINDS:
        cause = say("unknown kind of puzzle {name}: choose {kinds:or}", name=shown(name), kinds=offered_kinds(KINDS))
        raise PuzzleError(cause)
    return KINDS[name]


def ladder_of(puzzle: Puzzle) -> Ladder:
    """Its kind's techniques, with those of any other rules that it holds."""
    return with_rules(KINDS[puzzle.kind].ladder, puzzle.rule_types)


def from_json(data: object) -> Puzzle:
    """Check a puzzle's dict, and read it. Unknown keys and the generator's labels are ignored."""
    if not isinstance(data, dict):
        raise refused("not a puzzle: expected a JSON object, not {found}", found=shown(data))
    version = whole_number(data.get("format", FORMAT), '"format"')
    if version != FORMAT:
        named = {"found": shown(version), "ours": FORMAT}
        raise PuzzleError(
            say(
                "this puzzle is in format {found}, and this version reads format {ours}: it needs a newer version",
                **named,
            )
            if version > FORMAT
            else say(
                "this puzzle is in format {found}, and this version reads format {ours}: no such format exists", **named
            )
        )
    if "kind" not in data:
        raise refused('the puzzle has no "kind": choose {kinds:or}', kinds=offered_kinds(KINDS))
    return kind_named(data["kind"]).read(data)
