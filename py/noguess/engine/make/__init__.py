"""Making boards: generation, thinning, practice positions and help for a setter."""
