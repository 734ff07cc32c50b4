"""Refuses text, or a key of JSON, that surely tells of a variant. What these lists miss is left to aside.py."""

import re
import unicodedata
from functools import lru_cache

from noguess.engine.kind import Kind
from noguess.engine.model.errors import PuzzleError
from noguess.engine.model.puzzle import LABELS, POSITION, Json
from noguess.engine.model.validation import abridged, shown
from noguess.engine.model.words import listed
from noguess.formats.registry import all_spellings, kind_called, name_pattern, spellings_of
from noguess.notation.lines import LineError
from noguess.parts import PARTS

SIZE = re.compile(r"\b([0-9]{1,9}) ?[x×] ?([0-9]{1,9})\b")

#: How much of a line a refusal quotes.
LONGEST_QUOTED = 120

_LONGEST_CHECKED = 1000
_DIAGONAL = "diagonal(?:[eis]|en|es)?(?![ -]symmetr)"
#: Words that make a variant of any kind. Each kind's spellings add its own.
_WORDS = (_DIAGONAL, "holes", "(?:non[- ]?)?consecutive", "toroidal", "variante?s?", "anti[- ]?k(?:ing|night)")
#: Phrases that tell of another rule wherever they stand, unless the sentence denies it.
_RULE = re.compile(
    rf"\b(?:(?:both|main|long|two|each|and) {_DIAGONAL}|diagonal(?:s|es|en)"
    r"|anti-?k(?:ing|night)|k(?:ing|night)['’]?s?['’]?[ -]move)\b|[対对對]角|диагонал"
)
_DENIAL = re.compile(r"\b(?:no|not the|without) (?:\w+ )?(?:diagonal|anti|knight|king)|diagonals? (?:don|do not|may)")
_CLUE_KEYS = (
    "cage|constraint|inequalit(?:y|ie)|sign|dot|knight|king|jigsaw|irregular|(?:extra)?(?:region|house)|area|room"
)
#: Every puzzle may have these. Passing over them spares the page from importing each kind's formats for a move.
_COMMON_KEYS = ("format", "kind", "rows", "cols", "title", "aside", *LABELS, *POSITION)
#: Keys whose text may name a rule.
_NAMING_KEYS = ("variant", "variants", "type", "mode", "rules", "ruleset")
#: Words with other meanings as keys, which count only as flags.
_FLAGS = ("x", "holes", "blanks", "gaps", "sum", "sums")


class VariantError(LineError):
    """The text is for a puzzle with other rules, whatever its grid is like."""


def check_no_variant(text: str) -> None:
    if _names_variant(text[:_LONGEST_CHECKED]):
        raise VariantError(f"“{abridged(text, LONGEST_QUOTED)}” names a variant that is not played here")


@lru_cache(256)  # a list's heading is checked for each of its puzzles
def _names_variant(text: str) -> bool:
    """A variant's word counts beside its kind's name or after "with", since a title may have it by chance."""
    words = plain_words(text)
    if _RULE.search(words) and not _DENIAL.search(words):
        return True
    kinds = list(all_spellings())
    for kind, each in kinds:
        # Two kinds' names make a hybrid's in a title. A comment is more likely to list what a file holds.
        others = [name_pattern(other) for other, _ in kinds if other is not kind and not text.startswith("#")]
        name, word = name_pattern(kind), f"(?:{'|'.join([*_WORDS, *each.typed.variants, *others])})"
        beside = rf"\b{word}[ -]?{name}\b|\b{name}\W*{word}\b|\b{name}\b.*\b(?:with|has|plus|variant)\W+{word}\b"
        if re.search(beside, words) or re.fullmatch(rf"\W*(?:with|variant|mode)\W+{word}\W*", words):
            return True
    return False


def plain_words(text: str) -> str:
    """In lower case, without a size, and without the letter that tags a comment in some files: #DA description."""
    text = re.sub("^#[A-Z](?=[A-Z][a-z -])", "", unicodedata.normalize("NFKC", text))
    return " ".join(SIZE.sub(" ", text.lower().replace("_", " ")).split())


def variant_words(kind: Kind) -> str:
    return f"(?:{'|'.join([*_WORDS, *spellings_of(kind).typed.variants])})"


def check_keys(data: Json, kind: Kind) -> None:
    """Refuse a key that surely holds clues, or turns on a rule, which the kind doesn't read."""
    own = ["givens", *(key for part in kind.parts for key in PARTS[part].keys)]
    for key in (key for key in data if isinstance(key, str) and key not in own and key not in _COMMON_KEYS):
        if _holds_rule(key, data[key], kind):
            names = listed(f'"{name}"' for name in own)
            raise PuzzleError(
                f"there are clues or a variant's rule under {shown(key)}, a key that {kind.title} doesn't have; "
                f"it reads {names}"
            )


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
    return [item[:_LONGEST_CHECKED] for item in items if isinstance(item, str)]


def _holds_rule(key: str, value: object, kind: Kind) -> bool:
    name, items = _plain_key(key), value if isinstance(value, list | tuple) else [value]
    word = "|".join([_CLUE_KEYS, *(variant_words(each) for each, _ in all_spellings())])
    if name in _NAMING_KEYS:
        texts = (text for text in _texts(value) if not kind_called(text) and not kind_called(f"{text} {kind.name}"))
        return any(_names_variant(text) or re.fullmatch(word, plain_words(text)) for text in texts)
    if re.fullmatch(f"(?:is|has|use|{kind.name})?(?:{word})s?(?:{word}|line|cell|clue|sum|rule|{kind.name})?s?", name):
        return value is True if name in _FLAGS else _has_content(value)
    if any(key in part.keys for part in PARTS.values()):
        # A list of words under "labels", or a number under "top", is another program's own.
        return items is value and _has_content([item for item in items if not isinstance(item, str)])
    return name not in {"steps", "hints", "moves"} and any(isinstance(x, dict) and x.get("cells") for x in items)


def _has_content(value: object, depth: int = 4) -> bool:
    """Another program may write every key that it knows, and leave most of them empty."""
    if isinstance(value, list | tuple | dict) and depth:
        return any(_has_content(item, depth - 1) for item in (value.values() if isinstance(value, dict) else value))
    return bool(value) and value not in ("none", "no", "false")
