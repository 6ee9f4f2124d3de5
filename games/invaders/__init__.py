"""Invaders: one command center against the horde."""
