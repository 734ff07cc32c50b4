"""Puzzles as pictures, drawn from their scenes alone."""
