"""Gives each cell a different value from its options, by augmenting paths."""

from collections.abc import Sequence


def match(options: Sequence[Sequence[int]]) -> list[int] | None:
    """One value for each cell, earlier options preferred; None if they cannot all differ."""
    holder: dict[int, int] = {}
    chosen = [0] * len(options)

    def seat(cell: int, tried: set[int]) -> bool:
        for value in options[cell]:
            if value not in tried:
                tried.add(value)
                if value not in holder or seat(holder[value], tried):
                    holder[value], chosen[cell] = cell, value
                    return True
        return False

    return chosen if all(seat(cell, set()) for cell in range(len(options))) else None
