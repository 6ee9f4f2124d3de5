"""PacMan's scales. Classic counts in cells, Arcade in fine units, and views in art pixels."""

CELL_PIXELS = 10
"""The side of a cell, in art pixels."""
MARGIN = 5
"""At least this much ground shows around a board, in art pixels."""
LARGEST_FIELD = (350, 310)
"""A maze whose picture is larger than this scrolls."""

DOSSIER_PIXEL_UNITS = 396
"""Units in a pixel of the Pac-Man Dossier, which has 8 to a cell and gives its speeds in them.

This is the fewest units that make every speed a whole number.
"""
CELL_UNITS = 8 * DOSSIER_PIXEL_UNITS
HALF_CELL_UNITS = CELL_UNITS // 2
UNITS_PER_PERCENT = 5
"""A runner's units a tick for each percent of full speed, 75.76 Dossier pixels a second."""


def to_pixels(units: int) -> int:
    """The nearest whole number of art pixels. An art pixel is not a whole number of units."""
    return (units * CELL_PIXELS + HALF_CELL_UNITS) // CELL_UNITS
