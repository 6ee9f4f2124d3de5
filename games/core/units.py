"""Lengths finer than an art pixel, for rules whose pieces glide."""

from games.core.box import Box, clamp
from games.core.controls import Controls

UNITS_PER_PIXEL = 64


def to_pixels(units: int) -> int:
    return units // UNITS_PER_PIXEL


def to_units(pixels: int) -> int:
    return pixels * UNITS_PER_PIXEL


def box_in_units(x: int, y: int, width: int, height: int) -> Box:
    """Turn a box that is measured in art pixels into one in units."""
    return Box(*map(to_units, (x, y, width, height)))


def centre_in_pixels(box: Box) -> tuple[int, int]:
    """The art pixel at the centre of a box that is measured in units."""
    x, y = box.centre
    return x // UNITS_PER_PIXEL, y // UNITS_PER_PIXEL


def sideways_step(box: Box, controls: Controls, key_speed: int, aim_speed: int) -> int:
    """How far the player's piece moves in a tick: towards the aim, or the way that is held."""
    if controls.aim is not None:
        return clamp(controls.aim * UNITS_PER_PIXEL - box.centre[0], -aim_speed, aim_speed)
    return controls.held.dx * key_speed if controls.held else 0
