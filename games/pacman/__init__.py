"""PacMan: a haunted castle full of coins."""
