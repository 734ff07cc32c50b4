"""Puzzles as pictures, drawn from their features alone: regions, edge clues and signs."""
