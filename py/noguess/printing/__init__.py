"""Puzzles on paper: booklets and books, as PDF."""
