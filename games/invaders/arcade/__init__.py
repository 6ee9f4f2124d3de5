"""Arcade Invaders: fifteen waves in three sectors, with weapons, a chain and bosses."""
