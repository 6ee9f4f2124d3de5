"""Darkens the foot of each row of art pixels. `web/page/scanlines.js` does the same."""

from functools import lru_cache
from itertools import groupby

import pygame

SHADE = 0.14
"""The share of its light that a row loses, however tall it is, so that no bands show."""
LEAST_SCALE = 2
"""A smaller row has no room for a line."""


def draw_scanlines(screen: pygame.Surface, rows: int, height: int) -> None:
    """For a picture of so many rows, scaled to `height` device pixels."""
    width = screen.get_width()
    for top, thickness, light in _lines(rows, height):
        screen.fill((light,) * 3, (0, top, width, thickness), pygame.BLEND_RGB_MULT)


@lru_cache(maxsize=1)
def _lines(rows: int, height: int) -> list[tuple[int, int, int]]:
    if height < LEAST_SCALE * rows:
        return []
    # Stripes, scaled as the picture is, show exactly where each row ends.
    stripes = pygame.Surface((1, rows))
    for row in range(0, rows, 2):
        stripes.set_at((0, row), "white")
    stripes = pygame.transform.scale(stripes, (1, height))
    thickness = max(height // rows // 3, 1)
    lines, bottom = [], 0
    for _, run in groupby(stripes.get_at((0, y)).r for y in range(height)):
        tall = len(list(run))
        bottom += tall
        lines.append((bottom - thickness, thickness, round(255 * (1 - SHADE * tall / thickness))))
    return lines
