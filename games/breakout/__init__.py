"""Breakout: a wall, a ball and a paddle."""
