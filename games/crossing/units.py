"""Crossing Guard Joe's scale. The rules count in units, and views draw in art pixels.

The street is laid out in centimetres, 1000 across and 500 down. An art pixel shows three of them.
"""

UNITS_PER_CM = 16
UNITS_PER_PIXEL = 3 * UNITS_PER_CM

LEAST_HEIGHT = 220
"""The height of the shortest picture, in art pixels."""
FIELD_TOP_Y = 53
"""Where the rules' field begins in that picture. More road is shown above it."""


def to_pixels(units: int) -> int:
    return units // UNITS_PER_PIXEL


def to_units(pixels: int) -> int:
    return pixels * UNITS_PER_PIXEL
