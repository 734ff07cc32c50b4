"""Leave comments out of the page's scripts. They hold its types, and would be a quarter of a first visit's download."""

import re

_OWN_LINE_COMMENT = re.compile(rb"^[ \t]*(?://.*|/\*(?:[^*]|\*(?!/))*\*/[ \t]*)(?=\r?$)", re.MULTILINE)


def without_comments(script: bytes) -> bytes:
    """Only comments that have their lines to themselves go. The lines stay, so an error's line is the source's."""
    kept, at = b"", 0
    for comment in _OWN_LINE_COMMENT.finditer(script):
        kept += script[at : comment.start()]
        in_template = kept.count(b"`") % 2
        kept += comment[0] if in_template else b"\n" * comment[0].count(b"\n")
        at = comment.end()
    return kept + script[at:]
