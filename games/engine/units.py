"""Lengths finer than an art pixel, for rules whose pieces glide."""

from games.engine.box import Box, clamp
from games.engine.controls import Controls

PIXEL = 64
"""Units to an art pixel."""


def pixels(x: int, y: int, width: int, height: int) -> Box:
    """A box in units, from art pixels."""
    return Box(x * PIXEL, y * PIXEL, width * PIXEL, height * PIXEL)


def middle(box: Box) -> tuple[int, int]:
    """In art pixels, of a box in units."""
    x, y = box.centre
    return x // PIXEL, y // PIXEL


def sideways_step(box: Box, controls: Controls, key_speed: int, aim_speed: int) -> int:
    """How far the player's piece moves in a tick: towards the aim, or the way that is held."""
    if controls.aim is not None:
        return clamp(controls.aim * PIXEL - box.centre[0], -aim_speed, aim_speed)
    return controls.held.dx * key_speed if controls.held else 0
