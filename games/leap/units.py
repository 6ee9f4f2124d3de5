"""Shadow Leap's three scales of length.

Level files give places in level pixels, on a field of 1024 by 768. The rules work in units, which
are finer, so that a slow log moves a whole number of them each tick. Views draw in art pixels,
each of which is three level pixels wide.
"""

UNITS_PER_LEVEL_PIXEL = 12
UNITS_PER_PIXEL = 3 * UNITS_PER_LEVEL_PIXEL
"""The number of units in an art pixel."""


def to_pixels(units: int) -> int:
    """The nearest whole number of art pixels."""
    return (units + UNITS_PER_PIXEL // 2) // UNITS_PER_PIXEL
