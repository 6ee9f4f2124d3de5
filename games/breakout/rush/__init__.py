"""Rush Breakout: generated walls against the clock."""
