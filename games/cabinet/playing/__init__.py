"""A run on screen, and the panels that open over it."""
