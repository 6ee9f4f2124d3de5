"""Four bunkers, each a whole number with one bit for every art pixel that still stands."""

from typing import NamedTuple

from games.core.box import Box
from games.core.units import UNITS_PER_PIXEL, box_in_units, to_pixels, to_units
from games.core.world import shared
from games.invaders.arcade_1.units import height_in_units, width_in_units
from games.invaders.pieces import FIELD

WIDTH = to_pixels(width_in_units(22) + UNITS_PER_PIXEL // 2)
HEIGHT = to_pixels(height_in_units(16) + UNITS_PER_PIXEL // 2)
"""A bunker's size, to the nearest art pixel."""
TOP_Y = to_units(240)
BOTTOM_Y = TOP_Y + to_units(HEIGHT)
COUNT = 4

Crater = tuple[int, ...]
"""A crater is rows of bits, centred on the place of a hit."""
CRATER_WIDTH = 9

CRATERS: dict[str, Crater] = {
    "shot": (0x028, 0x038, 0x07C, 0x038, 0x07C, 0x0BA, 0x07C, 0x038, 0x054),
    "seeker": (0x044, 0x038, 0x0FC, 0x07E, 0x0FC, 0x07A, 0x0B8, 0x024, 0x010),
    "plunger": (0, 0, 0x038, 0x07C, 0x07C, 0x07C, 0x038, 0x07C, 0x038, 0x038, 0x038, 0x028, 0x010),
    "zigzag": (0x0AA, 0x17D, 0x0FE, 0x1FF, 0x0FE, 0x16D, 0x092),
    "spark": (0x028, 0x038, 0x07C, 0x07C, 0x07C, 0x038, 0x028),
}

_SHOULDERS = (6, 4, 3, 2, 1, 1)
"""How far each of the top rows is set in from the sides."""
_DOORWAY = (11, 11, 11, 9, 7, 3)
"""The width of the doorway in each row, from the foot up."""


def _bits(left: int, top: int, right: int, bottom: int) -> int:
    """A rectangle of pixels, less what lies outside a bunker. Bit 0 is the top left."""
    left, right = max(left, 0), min(right, WIDTH)
    row = (1 << right) - (1 << left) if left < right else 0
    return sum(row << y * WIDTH for y in range(max(top, 0), min(bottom, HEIGHT)))


def _whole() -> int:
    mask = _bits(0, len(_SHOULDERS), WIDTH, HEIGHT)
    for y, inset in enumerate(_SHOULDERS):
        mask |= _bits(inset, y, WIDTH - inset, y + 1)
    for rise, gap in enumerate(_DOORWAY):
        mask &= ~_bits((WIDTH - gap) // 2, HEIGHT - rise - 1, (WIDTH + gap) // 2, HEIGHT - rise)
    return mask


WHOLE = _whole()


@shared
class Bunker(NamedTuple):
    box: Box
    mask: int = WHOLE

    def touched(self, box: Box) -> int:
        """The standing pixels that `box` covers, wholly or in part."""
        if not box.overlaps(self.box):
            return 0
        x, y, width, height = box.moved(-self.box.x, -self.box.y)
        right, bottom = -to_pixels(-x - width), -to_pixels(-y - height)  # Rounded up.
        return self.mask & _bits(to_pixels(x), to_pixels(y), right, bottom)

    def cratered(self, crater: Crater, x: int, y: int) -> "Bunker":
        left = to_pixels(x - self.box.x) - CRATER_WIDTH // 2
        top = to_pixels(y - self.box.y) - len(crater) // 2
        hole = 0
        for row, bits in enumerate(crater, top):
            if 0 <= row < HEIGHT:
                placed = bits << left if left >= 0 else bits >> -left
                hole |= placed % (1 << WIDTH) << row * WIDTH
        return Bunker(self.box, self.mask & ~hole)


def new_bunkers() -> list[Bunker]:
    middles = (to_pixels(FIELD.width * (index + 1) // (COUNT + 1)) for index in range(COUNT))
    return [Bunker(box_in_units(x - WIDTH // 2, to_pixels(TOP_Y), WIDTH, HEIGHT)) for x in middles]


def _is_at_bunker_height(box: Box) -> bool:
    return TOP_Y - box.height < box.y < BOTTOM_Y


def chip(bunkers: list[Bunker], shot: Box, crater: Crater, is_rising: bool) -> Box | None:
    """Blow a crater around the first standing pixel that a shot meets, and tell which that was."""
    if not _is_at_bunker_height(shot):
        return None
    for index, bunker in enumerate(bunkers):
        if touched := bunker.touched(shot):
            first = touched if is_rising else touched & -touched
            row, column = divmod(first.bit_length() - 1, WIDTH)
            pixel = box_in_units(column, row, 1, 1).moved(bunker.box.x, TOP_Y)
            bunkers[index] = bunker.cratered(crater, *pixel.centre)
            return pixel
    return None


def wipe(bunkers: list[Bunker], box: Box) -> bool:
    """Take away all that `box` covers, and tell whether there was any."""
    if not _is_at_bunker_height(box):
        return False
    has_wiped = False
    for index, bunker in enumerate(bunkers):
        if touched := bunker.touched(box):
            bunkers[index] = Bunker(bunker.box, bunker.mask ^ touched)
            has_wiped = True
    return has_wiped
