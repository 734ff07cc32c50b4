"""The keys of a puzzle's JSON that its kind doesn't read. Most are harmless, but some hold clues or a rule."""

import re
from collections.abc import Iterator

from noguess.engine.kind import Kind
from noguess.engine.model.errors import PuzzleError, followed_by, refused
from noguess.engine.model.geometry import Json
from noguess.engine.model.puzzle import Puzzle
from noguess.engine.model.validation import shown
from noguess.formats.notation.checks import is_unsound
from noguess.formats.own_json import COMMON_KEYS, own_keys
from noguess.formats.registry import all_spellings, grid_kind_called, kind_called, types_for
from noguess.formats.variants import (
    LONGEST_CHECKED,
    is_variant,
    mixes_types,
    plain_words,
    tells_of_variant,
    variant_words,
)
from noguess.kinds import KINDS
from noguess.shapes import SHAPES
from noguess.text.message import say

#: Words that show a key to hold a variant's clues.
_RULE_WORDS = (
    "cage|constraint|inequalit(?:y|ie)|sign|dot|knight|king|jigsaw|irregular|(?:extra)?(?:region|house)|area|room"
)
#: Keys whose text may name a rule.
_NAMING_KEYS = ("variant", "variants", "type", "subtype", "mode", "rules", "ruleset")
#: Words with other meanings as keys, which count only as flags.
_FLAGS = ("x", "holes", "blanks", "gaps", "sum", "sums")
#: Keys under which another program keeps a solve, and no clues.
_PLAY_KEYS = re.compile(r"step|hint|move|highlight|histor|undo|redo|select|cursor|solution|solved|answer")
#: What a list of constraints may name without adding a rule.
_HOUSES = re.compile(r"(?:row|col(?:umn)?|box|block|region)(?:e?s)?")
#: Where other programs tell a puzzle's rules in words.
_PROSE_KEYS = ("variant", "rules", "ruleset", "rule", "description", "comment", "note", "instructions")
#: Where they keep an object of further keys.
_NESTING_KEYS = ("options", "settings", "metadata", "meta")
#: Keys that may hold more clues, though the kind's own are all there.
_CLUE_KEYS = re.compile(r"puzzle|grid|board|clue|given|greater|less|box|even$|odd$|parity")
_BOX_SIDE = re.compile(r"(?:box|block)[_ -]?(?:width|height|rows|cols|columns|w|h)")
_CELLS = re.compile(r"[-0-9._*\s,/|]+")


def check_keys(data: Json, puzzle: Puzzle) -> None:
    """Refuse a key that surely holds clues, or turns on a rule, which the kind doesn't read."""
    own = own_keys(kind := KINDS[puzzle.kind])
    unknown = [key for key in data if isinstance(key, str) and key not in own and key not in COMMON_KEYS]
    for key in unknown:
        if _holds_rule(key, data[key], puzzle):
            cause = say(
                "there are clues or a variant's rule under {key}, a key that {kind} doesn't have; it reads {keys:and}",
                key=shown(key),
                kind=kind.title,
                keys=_quoted(own),
            )
            if types_for(kind):
                advice = say('Under "constraints", list each as an object with its "type" and its "cells"')
                cause = followed_by(cause, advice)
            raise PuzzleError(cause)
    for key in unknown:
        _check_no_clues_under(key, data, puzzle, own)


def _check_no_clues_under(key: str, data: Json, puzzle: Puzzle, own: list[str]) -> None:
    """Clues that stand under another program's key would leave a board without them."""
    missing = [each for each in own if data.get(each) is None]
    if _BOX_SIDE.fullmatch(key.lower()) and missing and is_unsound(puzzle):
        raise refused(
            "{key} is not read, and the usual boxes don't fit the digits; use {keys:and}",
            key=shown(key),
            keys=_quoted(missing),
        )
    if not _may_be_clues(data[key], puzzle):
        return
    is_likely = (missing or _CLUE_KEYS.match(key.lower())) and not _PLAY_KEYS.search(key.lower())
    if missing == own or (is_likely and data[key] not in puzzle.to_json().values() and is_unsound(puzzle)):
        raise refused(
            "the clues seem to be under {key}, an unknown key; use {keys:and}", key=shown(key), keys=_quoted(own)
        )


def _quoted(keys: list[str]) -> list[str]:
    return [f'"{key}"' for key in keys]


def names_in(data: Json) -> list[str]:
    """What the JSON calls its puzzle, besides its kind."""
    return [
        plain_words(text)
        for key, value in data.items()
        if isinstance(key, str) and _plain_key(key) in _NAMING_KEYS
        for text in _texts(value)
    ]


def _plain_key(key: str) -> str:
    return re.sub(r"[\W_]", "", key[:100].lower())


def _texts(value: object) -> list[str]:
    items = value if isinstance(value, list | tuple) else [value]
    return [item[:LONGEST_CHECKED] for item in items if isinstance(item, str)]


def _holds_rule(key: str, value: object, puzzle: Puzzle) -> bool:
    kind = KINDS[puzzle.kind]
    name, items = _plain_key(key), value if isinstance(value, list | tuple) else [value]
    word = "|".join([_RULE_WORDS, *(variant_words(each) for each, _ in all_spellings())])
    if name in _NAMING_KEYS:
        texts = (text for text in _texts(value) if not _is_name(text, kind) and not mixes_types(kind))
        return any(is_variant(text, puzzle) or re.fullmatch(word, plain_words(text)) for text in texts)
    if name == "constraints" and all(isinstance(item, str) and _HOUSES.fullmatch(item.lower()) for item in items):
        return False
    if re.fullmatch(f"(?:is|has|use|{kind.name})?(?:{word})s?(?:{word}|line|cell|clue|sum|rule|{kind.name})?s?", name):
        return value is True if name in _FLAGS else _has_content(value)
    if any(key in shape.keys for shape in SHAPES.values()):
        # A list of words under "labels", or a number under "top", is another program's own.
        return items is value and _has_content([item for item in items if not isinstance(item, str)])
    return not _PLAY_KEYS.search(name) and any(isinstance(x, dict) and x.get("cells") for x in items)


def _is_name(text: str, kind: Kind) -> bool:
    """Whether it is only a kind's name, and promises no constraints that this kind lacks."""
    return any(grid_kind_called(name) or kind_called(name) is kind for name in (text, f"{text} {kind.name}"))


def _has_content(value: object, depth: int = 4) -> bool:
    """Another program may write every key that it knows, and leave most of them empty."""
    if isinstance(value, list | tuple | dict) and depth:
        return any(_has_content(item, depth - 1) for item in (value.values() if isinstance(value, dict) else value))
    return bool(value) and value not in ("none", "no", "false")


def told_rules(data: Json, puzzle: Puzzle) -> Iterator[str]:
    """The text in the JSON that may be a rule."""
    nested = [item for key in _NESTING_KEYS if isinstance(data.get(key), dict) for item in data[key].items()]
    named = [(key, data[key]) for key in (*_PROSE_KEYS, "name", *_NESTING_KEYS) if isinstance(data.get(key), str)]
    for key, value in named + nested:
        if isinstance(value, str) and (key in _PROSE_KEYS or tells_of_variant(value, puzzle)):
            yield value
        elif isinstance(key, str) and _holds_rule(key, value, puzzle):
            yield f"{key}: {value}" if isinstance(value, str) else key


def _may_be_clues(value: object, puzzle: Puzzle) -> bool:
    """Whether it is a list of lists, an object with the kind's own keys, or all the cells in a list or a string."""
    if isinstance(value, dict):
        return any(_has_content(value.get(key)) for key in own_keys(KINDS[puzzle.kind]))
    items = value if isinstance(value, list | tuple) else [value]
    if any(isinstance(item, list | tuple) for item in items):
        return _has_content(items)
    size = puzzle.rows * puzzle.cols
    if all(isinstance(item, str) and _CELLS.fullmatch(item) for item in items):
        return len(re.sub(r"[\s,/|]", "", "".join(map(str, items)))) == size
    return items is value and len(items) == size and _has_content(items)
