"""Cells with candidates, plus rules: the exact solver, the ladder of techniques and hints. It names no kind."""
