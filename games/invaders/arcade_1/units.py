"""Scales the measures of the 1978 machine, whose screen was 224 by 256, to this field."""

from games.invaders.pieces import FIELD


def width_in_units(pixels_1978: int) -> int:
    return pixels_1978 * FIELD.width // 224


def height_in_units(pixels_1978: int) -> int:
    return pixels_1978 * FIELD.height // 256
