"""Arcade Breakout: picture walls, capsules, bombs and combos."""
