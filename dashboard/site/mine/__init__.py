"""/mine: every game's things, in one list and in one file."""
