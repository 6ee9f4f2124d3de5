"""The parts of the level editor, which is the same for every game."""
