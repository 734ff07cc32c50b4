"""What one line looks like: a row of cells, a list of clues, or text."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from noguess.formats.heading import is_size_line, unpadded
from noguess.formats.notation.lines import Line, has_word
from noguess.formats.notation.sheet import EMPTY, QUOTES, SEPARATORS, table_fields
from noguess.shapes.margin import SIDES

LONGEST_LINE = 1000

_CELL = re.compile(r"[0-9]{1,3}(\.0)?|[^\W\d_]{1,2}|[0-9]*\\[0-9]*|[#?^∧∨]")
_BETWEEN_CELLS = re.compile(r"""[\s,;|"<>]+""")
_LABELLED = re.compile(
    r"""[-*•\s"]*+([^\W\d_][\w ]{0,30}?)(?: clues)?(?: \([^()]*\))?"?(?: *+([:=])[,;\t]?|[ ,;\t])(.*)"""
)
_CLUES = re.compile(r"""[][(){}\s,;"'|]*+(?:[-0-9._*?xX](?![-0-9._*?xX])[][(){}\s,;"'|]*+)++""")
_PLACE = r"r[0-9]+c[0-9]+|\([0-9]+, ?[0-9]+\)|row [0-9]+,? col(?:umn)? [0-9]+"
_SQUARE = r"\b[a-z][0-9]{1,2}\b"
_CLUES_BY_PLACE = re.compile(
    rf"(?:{_PLACE}|{_SQUARE}|[0-9],[0-9]) *[<>=]|(?:{_PLACE})(?: is\b|.*(?:{_PLACE}))|{_SQUARE}[ ,;]+{_SQUARE}"
    r"|[0-9] ?[<>] ?[0-9]+[ ,;]+[0-9]+ ?[<>]",
    re.IGNORECASE,
)
_DIGITS_IN_A_ROW = re.compile(r"(?<![\w.])[-0-9._](?:[ ,;\t]++[-0-9._](?!\w)){3,}+")
_LAST_DIGITS = re.compile(r":\s*+([0-9]{3,}+)$")
_DATE = re.compile(r"(?:19|20)[0-9]{2}(?:[-/. ][0-9]{1,2}){0,2}|(?:[0-9]{1,2}[-/. ]){1,2}(?:19|20)[0-9]{2}")
_NUMBERING = re.compile(r"(?:n[or°º]?\.?|№|p\.) ?[0-9]+|[0-9]+ / [0-9]+", re.IGNORECASE)
_UNDERLINE = re.compile(r"([-=*~_])\1{2,}")
_UNSPACED_ROW = re.compile(r"[-\w.*?#…]+", re.ASCII)
_DRAWN = re.compile(r"[<>^∧∨|+\\\u2500-\u257f]")
_MOST_DIGITS_IN_TEXT = 8


def cells_in(text: str) -> list[str]:
    return [cell for cell in _BETWEEN_CELLS.split(text) if cell]


def is_cell(text: str) -> bool:
    return text in EMPTY or bool(_CELL.fullmatch(text))


def _sort_of(cell: str) -> str:
    return "number" if cell.isdigit() else "a" * len(cell) if cell.isalpha() else "other"


def are_spaced(rows: Sequence[Line]) -> bool:
    """Whether something parts the cells of a grid's rows, so that a line of one piece is no row of it."""
    parted = [len(cells_in(row.text)) > 1 or bool(set(row.text) & {*SEPARATORS, "|"}) for row in rows if row.text]
    return sum(parted) >= min(3, len(parted) / 2)


def is_numbering(text: str) -> bool:
    """Such as "No. 5". Without its dot it could be a row of two labels."""
    return bool(_NUMBERING.fullmatch(unpadded(text))) and not text.replace(" ", "").isalnum()


def is_date_or_size(text: str) -> bool:
    return bool(_DATE.fullmatch(text) or _NUMBERING.fullmatch(text)) or is_size_line(text)


def may_be_text(text: str, *, is_spaced: bool) -> bool:
    """Whether a line among the rows could be a title or a note, beside a grid with or without spaces in its rows."""
    is_first_field, text = not text.startswith(tuple(SEPARATORS)), unpadded(text)
    if labelled(text) or not is_first_field:
        return has_word(text) and not labelled(text)
    if is_date_or_size(text) or (has_word(text) and not text.isalnum()):
        return True
    if _UNDERLINE.fullmatch(text):
        return is_spaced or text[0] in "=~"
    cells = cells_in(text)
    if not cells or _DRAWN.search(text) or sum(map(str.isdigit, text)) > _MOST_DIGITS_IN_TEXT:
        return False
    if len(cells) == 1:
        return text not in EMPTY and text not in "vV" and (is_spaced or not _UNSPACED_ROW.fullmatch(text))
    return 2 * sum(map(is_cell, cells)) <= len(cells)


def is_like_row(line: Line, row: Line) -> bool:
    """Whether a comment, or a line with a word, is laid out like the row beside it, with at most one odd cell."""
    cells, theirs = cells_in(line.text), cells_in(row.text)
    separator = next((each for each in SEPARATORS if each in row.text.strip(" ")), None)
    if len(theirs) == 1 and not separator:
        if len(cells) != 1 or len(cells[0]) != len(theirs[0]):
            return False
        if line.is_comment:
            return cells[0].replace("#", "A").isalnum()
        return sum(a == b for a, b in zip(cells[0], theirs[0], strict=True)) > 1
    if not theirs or not all(map(is_cell, theirs)):
        return False
    missing = row.text.count(separator) - line.text.count(separator) if separator else len(theirs) - len(cells)
    if line.is_comment:
        return all(map(is_cell, cells)) and not missing
    sorts = {_sort_of(cell) for cell in theirs}
    odd = sum(not is_cell(cell) or _sort_of(cell) not in sorts for cell in cells)
    # A missing space joins two cells. So a line that is one cell short may be a row too, if it is long.
    return odd <= 1 and ((len(cells) > 2 and not missing) or (len(cells) > 4 and abs(missing) == 1))


def labelled(text: str) -> tuple[str, str] | None:
    """The label, in lower case, and the rest of a line that lists clues, such as "Top: 1 2 3"."""
    if not (found := _LABELLED.fullmatch(text)) or not has_word(found[1]):
        return None
    label, colon, rest = found[1].strip().lower(), found[2], found[3]
    if colon and re.match(r'\s*\[\s*[][0-9"]', rest):
        return label, rest
    if label in SIDES and colon and re.fullmatch(r"\s*[-0-9._*]{3,}", rest):
        return label, rest
    count = len(re.findall("[-0-9._*?xX]", rest)) if _CLUES.fullmatch(rest) else 0
    if label in SIDES:
        is_list = count >= 3 or (len(re.findall("[,;\t]", rest)) >= 2 and bool(count or not unpadded(rest)))
    else:
        is_list = count >= (4 if colon else 5) and any(map(str.isdigit, rest))
    return (label, rest) if is_list else None


def hidden_clues(lines: Sequence[Line]) -> Line | None:
    """A line that lists cells or their numbers, which must not be dropped as a title or a note."""
    lengths: Counter[int] = Counter()
    for line in (line for line in lines if not line.is_comment):
        text = line.text[:LONGEST_LINE]
        lists = (re.sub(r"\D", "", run) for run in _DIGITS_IN_A_ROW.findall(text))
        # "1, 2, 3, 4" is more likely a telling of the rules than a list of clues.
        if _CLUES_BY_PLACE.search(text) or any(not "123456789".startswith(digits) for digits in lists):
            return line
        if last := _LAST_DIGITS.search(text):
            lengths[len(last[1])] += 1
            if lengths[len(last[1])] == len(SIDES):
                return line
    return None


def _odd_fields(lines: Sequence[Line]) -> Iterator[tuple[Line, list[str], list[str]]]:
    """Each row of a table, with its fields and those of them that are no cells. A title has only a first field."""
    separator = max(SEPARATORS, key=lambda each: sum(line.text.count(each) for line in lines))
    rows = {line: table_fields(line.text, separator) for line in lines if len(line.text) <= LONGEST_LINE}
    widths = Counter(map(len, rows.values()))
    for line, fields in rows.items():
        if len(fields) > 3 and widths[len(fields)] > 2 and any(fields[1:]) and not labelled(line.text):
            yield line, fields, [field for field in fields if not all(map(is_cell, cells_in(field)))]


def odd_field(lines: Sequence[Line]) -> tuple[Line, str] | None:
    """A table's first row with a word in one field, and that field. Such a row passes for text."""
    odd_rows = ((line, odd[0]) for line, _, odd in _odd_fields(lines) if len(odd) == 1)
    return next(((line, field) for line, field in odd_rows if any(map(str.isalpha, field))), None)


def without_remarks(lines: list[Line]) -> list[Line]:
    """If each row of a table ends in a word, that column becomes a comment under it."""
    rows = list(_odd_fields(lines))
    if len(rows) < 3 or not all(odd == fields[-1:] and has_word(odd[0]) for _, fields, odd in rows):
        return lines
    cut = {line: Line(line.number, line.text.rpartition(odd[0])[0].rstrip(f" {QUOTES}")[:-1]) for line, _, odd in rows}
    remarks = " / ".join(dict.fromkeys(odd[0] for _, _, odd in rows))
    return [*(cut.get(line, line) for line in lines), Line(lines[-1].number + 1, f"# {remarks}")]


def is_prose(text: str) -> bool:
    return has_word(text) and " " in text.strip() and not labelled(text)
