"""The exact solver, which checks the ladder and shares no rule's code with it."""
