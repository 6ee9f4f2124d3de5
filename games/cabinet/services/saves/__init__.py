"""Records, streaks and choices, and how they are stored."""
