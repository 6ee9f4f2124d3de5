"""Programs for working on the arcade. None of them ships with it."""
