"""Runs as text: links and files, and the screens that make and play them."""
