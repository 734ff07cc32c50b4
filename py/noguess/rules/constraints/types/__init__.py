"""The types of constraint. Each file here declares one, and is imported when `TYPES` or `LOOKS` is asked for it."""
