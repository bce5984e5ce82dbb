"""The `openings` commands."""
