"""What a puzzle is: its cells, houses, candidates and clues."""
