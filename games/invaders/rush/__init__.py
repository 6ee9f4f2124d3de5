"""Rush Invaders: Arcade against the clock, on waves that are made from the seed."""
