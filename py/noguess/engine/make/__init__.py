"""Making boards: generation, thinning, practice positions and a setter's drafts."""
