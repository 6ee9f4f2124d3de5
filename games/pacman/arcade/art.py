"""What Arcade adds to PacMan's pictures: power dots, frightened ghosts, Red's flames and fruit."""

from games.core.controls import Way
from games.engine.gfx.font import lettering
from games.engine.gfx.palette import INK, TEAL, WHITE, Colour
from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.pacman.art import HALO, HEM, eyes, halo

Point = tuple[int, int]

FLASH_TICKS = 12
"""A flash is on for this long and off for as long, which makes two and a half a second."""
PALLOR = "4566"
"""What a frightened ghost's colours turn to when it flashes."""
FRUITS = (
    "moonberries",
    "bat plum",
    "lantern gourd",
    "goblin pear",
    "fang melon",
    "comet fruit",
    "frost pine",
    "royal pomegranate",
)
"""The names of the fruits, cheapest first."""


def sprite(name: str, frame: int = 0) -> Sprite:
    return sheet("pacman-arcade").frame(name, frame)


def frames(name: str) -> tuple[Sprite, ...]:
    return sheet("pacman-arcade").frames(name)


def fruit(kind: int) -> Sprite:
    return sprite(FRUITS[kind].replace(" ", "-"))


def power_dot(tick: int) -> Sprite:
    return sprite("power", tick // 9)


def points(value: int) -> Sprite:
    return lettering(str(value), WHITE).outlined(TEAL.dark).outlined(INK)


def is_flash(ticks_left: int) -> bool:
    return ticks_left // FLASH_TICKS % 2 == 1


def draw_dotted_line(
    surface: Surface, colour: Colour, start: Point, end: Point, gap: int, marched: int
) -> None:
    """Draw dots `gap` pixels apart, which have marched so many pixels towards `end`."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    length, dot = max(abs(dx), abs(dy)), sprite("thought").recoloured(WHITE, colour)
    for along in range(marched % gap, length, gap):
        surface.centre(dot, start[0] + dx * along // length, start[1] + dy * along // length)


def draw_jelly(surface: Surface, x: int, y: int, tick: int, warning_ticks: int = 0) -> None:
    """Draw a frightened ghost. While `warning_ticks` are left it flashes, under an alarm."""
    body = sprite("jelly", tick // 7)
    surface.stand(halo(body, TEAL.light), x, y + HEM + HALO - 1)
    surface.stand(
        body.recoloured(TEAL, PALLOR) if is_flash(warning_ticks) else body, x, y + HEM - 1
    )
    if warning_ticks:
        surface.stand(sprite("alarm"), x, y - 6)


def draw_eyes(surface: Surface, x: int, y: int, facing: Way, tick: int) -> None:
    """Draw an eaten ghost on its way home, with wisps behind it."""
    for index, wisp in enumerate(frames("wisp")):
        behind, sway = 8 + 5 * index, (tick // 5 + index) % 2 * 2 - 1
        dx, dy = facing.dx, facing.dy
        surface.centre(wisp, x - dx * behind + dy * sway, y - dy * behind + dx * sway)
    surface.centre(eyes(facing).outlined(TEAL.dark).outlined(INK), x, y)


def draw_fury(surface: Surface, x: int, y: int, facing: Way, fury: int, tick: int) -> None:
    """Draw a blaze on Red's head once he has sped up, and a trail of fire the second time."""
    if fury > 1:
        for index, ember in enumerate(frames("ember")):
            behind = 11 + 6 * index + tick // 3 % 3
            surface.centre(ember, x - facing.dx * behind, y + 1 - facing.dy * behind)
    if fury:
        surface.stand(sprite("temper", tick // 6), x, y - 4 - 2 * fury)
