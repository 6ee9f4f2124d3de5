"""Arcade Crossing Guard Joe: an endless school week."""
