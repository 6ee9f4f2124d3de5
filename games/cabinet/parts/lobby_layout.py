"""Where things stand in the lobby. `web/page/standby.js` does the same sums while Python loads."""

from typing import NamedTuple

from games.core.box import Box
from games.engine.stage import Stage

CABINET_SIZE = WIDTH, HEIGHT = (80, 142)
LEAST_PITCH, MOST_PITCH = WIDTH + 4, WIDTH + 20
LONGEST_ROW = 7
HEADROOM = 52
"""The least height of the wall that the sign hangs on."""
SIGN_WIDTH = 188
TODAY_SIZE = (148, 36)
TODAY_DROP = 40
"""How far the middle of Today is below that of the sign, where it hangs under it."""
TODAY_ROOM = 31
"""What Today then adds to the wall."""
AISLE = 8
"""The least room between two rows of cabinets."""
BAND_HEIGHT = 42
UPRIGHT_HEIGHT = 422
"""The least that holds Today and two rows of cabinets. Other menus need a little less."""


class LobbyLayout(NamedTuple):
    height: int
    sign_x: int
    sign_y: int
    """The middle of the sign."""
    today: Box
    cabinets: tuple[Box, ...]
    band: Box
    """The dark strip for a caption or Continue. If the lobby scrolls, it is above the cabinets."""


def row_width(count: int) -> int:
    """The width that stands the cabinets in one row, or as many of them as stay easy to read."""
    return min(count, LONGEST_ROW) * LEAST_PITCH + 6


def lobby_layout(stage: Stage, count: int) -> LobbyLayout:
    """Stand `count` cabinets in as few rows as will hold them, of nearly equal length."""
    rows = -(-count // ((stage.width - 6) // LEAST_PITCH))
    columns = -(-count // rows)
    pitch = min((stage.width - 6) // columns, MOST_PITCH)
    band_height = max(BAND_HEIGHT, stage.finger + 4)
    is_upright = stage.height > stage.width
    headroom = HEADROOM + TODAY_ROOM * is_upright
    least = headroom + rows * (HEIGHT + AISLE) - AISLE + band_height
    spare = stage.height - least
    if spare < 0:
        height, wall, aisle = least + 2 * AISLE, headroom, AISLE
        band_y, top = wall, wall + band_height + AISLE
    else:
        height, wall, aisle = stage.height, headroom + spare // 2, AISLE + spare // (2 * rows + 1)
        band_y, top = height - band_height, wall
    cabinets = []
    for number in range(count):
        row, column = divmod(number, columns)
        in_row = min(columns, count - row * columns)
        x = (stage.width - (in_row - 1) * pitch - WIDTH) // 2 + column * pitch
        cabinets.append(Box(x, top + row * (HEIGHT + aisle), WIDTH, HEIGHT))
    band = Box(0, band_y, stage.width, band_height)
    middle = stage.width // 2
    if is_upright:
        sign_x, sign_y = middle, (wall - headroom) // 3 + 22
        today = Box.around(middle, sign_y + TODAY_DROP + (wall - headroom) // 6, *TODAY_SIZE)
    else:
        sign_x, sign_y = middle - TODAY_SIZE[0] // 2 - 2, wall // 2 - 2
        today = Box.around(middle + SIGN_WIDTH // 2 + 2, sign_y, *TODAY_SIZE)
    return LobbyLayout(height, sign_x, sign_y, today, tuple(cabinets), band)
