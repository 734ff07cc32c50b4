"""The two ways in which a request can fail."""


class PuzzleError(ValueError):
    """The input is not a puzzle, or the request cannot be met. The message names the cause."""


class GaveUp(Exception):
    """A search ran past its time limit."""
