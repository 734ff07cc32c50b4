"""Hints: which steps to show, and their public form."""
