"""A puzzle's JSON just as this package writes it, which takes no reader. The page sends one with every move."""

from noguess.engine.kind import Kind
from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.puzzle import LABELS, POSITION, Puzzle
from noguess.kinds import KINDS, from_json
from noguess.shapes import SHAPES

#: Every puzzle may have these. The page's bank of first boards marks its gentle ones.
COMMON_KEYS = ("format", "kind", "rows", "cols", "title", "aside", "doubtful", "gentle", *LABELS, *POSITION)


def own_keys(kind: Kind) -> list[str]:
    return ["givens", *(key for shape in kind.shapes for key in SHAPES[shape].keys)]


def read_own(data: object) -> Puzzle | None:
    """None if it has another key or any fault. `json_text` then makes sense of it, or says what is wrong."""
    if not isinstance(data, dict) or not isinstance(name := data.get("kind"), str) or name not in KINDS:
        return None
    try:
        return from_json(data) if data.keys() <= {*COMMON_KEYS, *own_keys(KINDS[name])} else None
    except PuzzleError:
        return None
