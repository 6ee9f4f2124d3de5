"""Where things stand in the lobby. `web/page/standby.js` does the same sums while Python loads."""

from typing import NamedTuple

from games.core.box import Box
from games.engine.stage import Stage

CABINET_SIZE = WIDTH, HEIGHT = (80, 142)
LEAST_PITCH, MOST_PITCH = WIDTH + 4, WIDTH + 20
HEADROOM = 52
"""The least height of the wall that the sign hangs on."""
AISLE = 12
"""The least room between two rows of cabinets."""
BAND_HEIGHT = 42


class LobbyLayout(NamedTuple):
    height: int
    sign_y: int
    """The middle of the sign."""
    cabinets: tuple[Box, ...]
    band: Box
    """The dark strip for a caption or Continue. If the lobby scrolls, it is above the cabinets."""


def lobby_layout(stage: Stage, count: int) -> LobbyLayout:
    """Stand `count` cabinets in as few rows as will hold them, of nearly equal length."""
    rows = -(-count // ((stage.width - 6) // LEAST_PITCH))
    columns = -(-count // rows)
    pitch = min((stage.width - 6) // columns, MOST_PITCH)
    band_height = max(BAND_HEIGHT, stage.finger + 4)
    least = HEADROOM + rows * (HEIGHT + AISLE) - AISLE + band_height
    spare = stage.height - least
    if spare < 0:
        height, wall, aisle = least + 2 * AISLE, HEADROOM, AISLE
        band_y, top = wall, wall + band_height + AISLE
    else:
        height, wall, aisle = stage.height, HEADROOM + spare // 2, AISLE + spare // (2 * rows + 1)
        band_y, top = height - band_height, wall
    cabinets = []
    for number in range(count):
        row, column = divmod(number, columns)
        in_row = min(columns, count - row * columns)
        x = (stage.width - (in_row - 1) * pitch - WIDTH) // 2 + column * pitch
        cabinets.append(Box(x, top + row * (HEIGHT + aisle), WIDTH, HEIGHT))
    band = Box(0, band_y, stage.width, band_height)
    return LobbyLayout(height, wall // 2 - 2, tuple(cabinets), band)
