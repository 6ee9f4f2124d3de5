"""The player's save: one versioned JSON document, the same on every host."""
