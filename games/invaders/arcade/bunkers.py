"""Four bunkers, each a whole number with one bit for every art pixel that still stands."""

from typing import NamedTuple

from games.core.box import Box
from games.core.units import UNITS_PER_PIXEL
from games.core.world import shared
from games.invaders.arcade.pieces import across, down
from games.invaders.pieces import FIELD

WIDTH, HEIGHT = (
    (length + UNITS_PER_PIXEL // 2) // UNITS_PER_PIXEL for length in (across(22), down(16))
)
TOP_Y = 240 * UNITS_PER_PIXEL
BOTTOM_Y = TOP_Y + HEIGHT * UNITS_PER_PIXEL
COUNT = 4

Crater = tuple[int, ...]
"""Rows of bits, centred on the place of a hit."""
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
"""Its width in each row, from the foot."""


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
        right, bottom = -(-(x + width) // UNITS_PER_PIXEL), -(-(y + height) // UNITS_PER_PIXEL)
        return self.mask & _bits(x // UNITS_PER_PIXEL, y // UNITS_PER_PIXEL, right, bottom)

    def cratered(self, crater: Crater, x: int, y: int) -> "Bunker":
        left = (x - self.box.x) // UNITS_PER_PIXEL - CRATER_WIDTH // 2
        top = (y - self.box.y) // UNITS_PER_PIXEL - len(crater) // 2
        hole = 0
        for row, bits in enumerate(crater, top):
            if 0 <= row < HEIGHT:
                placed = bits << left if left >= 0 else bits >> -left
                hole |= placed % (1 << WIDTH) << row * WIDTH
        return Bunker(self.box, self.mask & ~hole)


def new_bunkers() -> list[Bunker]:
    middles = (
        FIELD.width * (index + 1) // (COUNT + 1) // UNITS_PER_PIXEL for index in range(COUNT)
    )
    return [
        Bunker(
            Box(
                (x - WIDTH // 2) * UNITS_PER_PIXEL,
                TOP_Y,
                WIDTH * UNITS_PER_PIXEL,
                HEIGHT * UNITS_PER_PIXEL,
            )
        )
        for x in middles
    ]


def _is_level(box: Box) -> bool:
    return TOP_Y - box.height < box.y < BOTTOM_Y


def chip(bunkers: list[Bunker], shot: Box, crater: Crater, is_rising: bool) -> Box | None:
    """Blow a crater around the first standing pixel that a shot meets, and tell which that was."""
    if not _is_level(shot):
        return None
    for index, bunker in enumerate(bunkers):
        if touched := bunker.touched(shot):
            first = touched if is_rising else touched & -touched
            row, column = divmod(first.bit_length() - 1, WIDTH)
            pixel = Box(
                bunker.box.x + column * UNITS_PER_PIXEL,
                TOP_Y + row * UNITS_PER_PIXEL,
                UNITS_PER_PIXEL,
                UNITS_PER_PIXEL,
            )
            bunkers[index] = bunker.cratered(crater, *pixel.centre)
            return pixel
    return None


def wipe(bunkers: list[Bunker], box: Box) -> bool:
    """Take away all that `box` covers, and tell whether there was any."""
    if not _is_level(box):
        return False
    has_wiped = False
    for index, bunker in enumerate(bunkers):
        if touched := bunker.touched(box):
            bunkers[index] = Bunker(bunker.box, bunker.mask ^ touched)
            has_wiped = True
    return has_wiped
