"""What each page shows, and what each action makes of it."""
