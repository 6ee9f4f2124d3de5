"""Widgets, layout and touch controls. Nothing here knows a game or a save."""
