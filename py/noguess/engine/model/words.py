"""The small parts of a sentence. People count rows and columns from 1."""

from collections.abc import Iterable, Sequence

from noguess.engine.model.geometry import Cell, Geometry, House, Rule

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def listed(things: Iterable[object], last_word: str = "and") -> str:
    *rest, last = map(str, things)
    return f"{', '.join(rest)} {last_word} {last}" if rest else last


def either(values: Iterable[object]) -> str:
    return listed(values, "or")


def a(values: int | Sequence[int]) -> str:
    """Such as "a 4", "an 8", "a 1 or 2" or "anything from 2 to 6"."""
    values = [values] if isinstance(values, int) else values
    if len(values) > 4 and list(values) == list(range(values[0], values[-1] + 1)):
        return f"anything from {values[0]} to {values[-1]}"
    return f"{'an' if values[0] in (8, 11) else 'a'} {either(values)}"


def spelled(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def counted(number: int, noun: str) -> str:
    return f"{spelled(number)} {noun}{'' if number == 1 else 's'}"


def sentence(text: str) -> str:
    return text[0].upper() + text[1:]


def cell_name(geometry: Geometry, cell: Cell) -> str:
    row, col = geometry.spot(cell)
    return f"row {row + 1}, column {col + 1}"


def line_name(rule: Rule) -> str:
    return f"{rule.noun} {rule.which + 1}"


def house_name(geometry: Geometry, house: House) -> str:
    if house.is_line:
        return line_name(house.rule)
    return f"the {house.rule.noun} that starts at {cell_name(geometry, house.cells[0])}"


def numbered(noun: str, indexes: Iterable[int], last_word: str = "and") -> str:
    """Such as "column 2", "columns 2 and 5" or "column 2 or 5"."""
    numbers = [index + 1 for index in sorted(indexes)]
    return f"{noun}{'s' if len(numbers) > 1 and last_word == 'and' else ''} {listed(numbers, last_word)}"


def places_along(line: Rule, positions: Iterable[int], last_word: str = "and") -> str:
    """Cells of a line that the sentence has already named."""
    return numbered("column" if line.name == "row" else "row", positions, last_word)


def cell_names(geometry: Geometry, cells: Sequence[Cell], last_word: str = "and") -> str:
    """Such as "row 2, columns 3 and 4". Scattered cells are named one by one."""
    rows, cols = (sorted(set(side)) for side in zip(*map(geometry.spot, cells), strict=True))
    if len(rows) == 1:
        return f"row {rows[0] + 1}, {numbered('column', cols, last_word)}"
    if len(cols) == 1:
        return f"column {cols[0] + 1}, {numbered('row', rows, last_word)}"
    return listed((cell_name(geometry, cell).replace(",", "") for cell in sorted(cells)), last_word)
