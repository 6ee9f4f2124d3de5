"""The link format: a recorded run as text."""
