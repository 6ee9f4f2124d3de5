"""Rush: Arcade PacMan against the clock, in mazes that are made from the seed."""
