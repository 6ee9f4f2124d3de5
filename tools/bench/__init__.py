"""Measures the built site in Chromium: `make bench`. docs/measurements.md gives the method."""
