"""The `snakes` commands."""
