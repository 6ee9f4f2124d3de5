"""Renders the note tables in `scores/` to the arcade's effects and tunes. See docs/sound.md."""
