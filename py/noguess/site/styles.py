"""Rewrite CSS for the oldest browsers that we support: nesting needs Safari 16.5 and Firefox 117."""

import re
from collections.abc import Iterator

_COMMENT_OR_STRING = r"""/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
_TOKEN = re.compile(rf"""{_COMMENT_OR_STRING}|[{{}};]|[^{{}};"'/]+|.""", re.DOTALL)
_CONDITIONS = ("@media", "@container", "@supports", "@layer")
_PREFIXED_IN_SAFARI = ("user-select:", "backdrop-filter:", "hyphens:")

Block = list["str | tuple[str, Block]"]
"""Declarations, and rules as (prelude, block)."""


def flattened(css: bytes) -> bytes:
    """The same style sheet with no rule inside another, and no comments."""
    return "".join(_rules(_block(iter(_TOKEN.findall(css.decode()))), "")).encode()


def _block(tokens: Iterator[str]) -> Block:
    block: Block = []
    text = ""
    for token in tokens:
        if token == "{":
            block.append((text.strip(), _block(tokens)))
        elif token in ";}":
            # The space in `--name: ;` is its value.
            block += filter(None, [text.lstrip() if token == ";" else text.strip()])
        elif not token.startswith("/*"):
            text += token if token[0] in "\"'" else re.sub(r"\s+", " ", token)
        if token == "}":
            break
        if token in "{;":
            text = ""
    return block


def _rules(block: Block, selector: str) -> Iterator[str]:
    """Declarations keep their place among the nested rules, since order settles ties."""
    declarations = ""
    for item in [*block, None]:
        if isinstance(item, str):
            declarations += f"-webkit-{item};{item};" if item.startswith(_PREFIXED_IN_SAFARI) else f"{item};"
            continue
        if declarations:
            yield f"{selector}{{{declarations}}}\n" if selector else declarations
            declarations = ""
        if item is None:
            return
        prelude, inner = item
        if prelude.startswith("@"):
            yield f"{prelude}{{{''.join(_rules(inner, selector if prelude.startswith(_CONDITIONS) else ''))}}}\n"
        else:
            yield from _rules(inner, _within(selector, prelude) if selector else prelude)


def _within(parent: str, nested: str) -> str:
    """`&` means `:is(parent)`. Where it opens the selector and the parent is no list, the parent alone is the same."""
    wrapped = f":is({parent})"
    opening = parent if len(_alternatives(parent)) == 1 else wrapped
    selectors = (one if "&" in one else f"& {one}" for one in _alternatives(nested))
    return ",".join(
        opening + one[1:].replace("&", wrapped) if one.startswith("&") else one.replace("&", wrapped)
        for one in selectors
    )


def _alternatives(selector: str) -> list[str]:
    """A selector list, split at the commas outside brackets."""
    parts: list[str] = []
    for piece in selector.split(","):
        if parts and sum(map(parts[-1].count, "([")) > sum(map(parts[-1].count, ")]")):
            parts[-1] += f",{piece}"
        else:
            parts.append(piece)
    return [part.strip() for part in parts]
