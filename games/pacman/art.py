"""PacMan's pictures: a thief in a red bandanna, and the four ghosts whose castle he robs."""

from functools import cache, lru_cache
from typing import NamedTuple

from games.core.box import Box
from games.core.controls import ALL_WAYS, Way
from games.engine.game import COVER_SIZE
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.logo import logo, stacked
from games.engine.gfx.palette import BLUE, INK, PINK, RED, SHADOW, TEAL, WHITE, YELLOW, Colour, Ramp
from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.pacman.units import CELL_PIXELS

CHOMP = (2, 1, 0, 1)
"""The hero's frames in one bite. At rest he shows the first, so that he is seen to face a way."""
GHOST_WIDTH = 16
HALO = 2
HEM = 9
"""How far a ghost reaches below its middle."""
HEM_TICKS = 10
FAINT = (0, 0, 0, 0, 1, 1, 1, 2, 3, 4)
FAINT_FRAME_TICKS = 6
HOP_TICKS = 20
GOLD_FACE = "66YYYYYyyOo"
COSTUMES = ("Bandit", "Pumpkin", "Knight", "Dragon", "King")
"""The names of the hero's looks. The first is his usual one."""


class Look(NamedTuple):
    """The name and colours that one ghost is drawn with."""

    name: str
    ramp: Ramp
    glow: Colour
    """The colour of the ghost's halo, which is paler than the walls."""


LOOKS = (
    Look("red", RED, RED.light),
    Look("blue", BLUE, TEAL.light),
    Look("yellow", YELLOW, YELLOW.base),
    Look("pink", PINK, PINK.base),
)
"""Each ghost's look, in the order of GhostColour."""


def sprite(name: str, frame: int = 0) -> Sprite:
    return sheet("pacman").frame(name, frame)


def frames(name: str) -> tuple[Sprite, ...]:
    return sheet("pacman").frames(name)


def banner(text: str) -> Sprite:
    return logo(text, 2, "66YYYyO", "r")


@cache
def marquee() -> Sprite:
    """The game's logo: its name, above a chase of the same width."""
    name = logo("PacMan", 4, GOLD_FACE, "b")
    chase = Bitmap(name.width, 20)
    for index, look in enumerate(LOOKS):
        draw_ghost(chase, look, 10 + 18 * index, 11, Way.RIGHT, 0)
    chase.centre(hero(Way.RIGHT), 96, 11)
    for x in range(110, name.width - 3, CELL_PIXELS):
        chase.centre(sprite("coin-spin"), x, 11)
    return stacked(name, chase.sprite(), gap=1)


def draw_ribbon(surface: Surface, y: int, height: int) -> None:
    """Draw a dark band to write on, centred on `y`."""
    band = Box(0, y - height // 2, surface.width, height)
    surface.fill(SHADOW, band)
    surface.fill(SHADOW, band.grown(-1))


def poses(pose: str, costume: str) -> tuple[Sprite, ...]:
    """The frames of one of the hero's sprites. An unknown costume gives the usual one."""
    if costume in COSTUMES[1:]:
        return sheet("pacman-looks").frames(f"{costume.lower()}-{pose}")
    return frames(pose)


def hero(facing: Way, frame: int = 0, costume: str = "") -> Sprite:
    """PacMan in profile, with his mouth ahead of him and the knot of his bandanna behind."""
    pose = poses("hero", costume)[CHOMP[frame % len(CHOMP)]]
    if facing.dy:
        pose = pose.turned(facing.dy)
    return pose.flipped() if facing in (Way.LEFT, Way.DOWN) else pose


def halo(figure: Sprite, glow: Colour) -> Sprite:
    """What goes behind a figure to part it from walls and coins: its edge lit, and then dark."""
    return figure.outlined(glow).outlined(INK)


def draw_hero(surface: Surface, x: int, y: int, facing: Way, frame: int, costume: str = "") -> None:
    """PacMan is the only figure that is edged in white."""
    pose = hero(facing, frame, costume)
    surface.centre(halo(pose, WHITE), x, y)
    surface.centre(pose, x, y)


def eyes(facing: Way) -> Sprite:
    return sprite("eyes", ALL_WAYS.index(facing))


def draw_ghost(surface: Surface, look: Look, x: int, y: int, facing: Way, tick: int) -> None:
    """A ghost's eyes turn and its body does not. Horns, hats and ears rise above the corridor."""
    surface.stand(sprite(look.name, tick // HEM_TICKS), x, y + HEM)
    surface.draw(eyes(facing), x - 5, y - 3)


def draw_lit_ghost(surface: Surface, look: Look, x: int, y: int, facing: Way, tick: int) -> None:
    """Draw a ghost with a halo, so that it is seen at a glance in the corridors."""
    surface.stand(halo(sprite(look.name, tick // HEM_TICKS), look.glow), x, y + HEM + HALO)
    draw_ghost(surface, look, x, y, facing, tick)


def draw_faint(surface: Surface, x: int, y: int, age: int, costume: str = "") -> None:
    """Draw the hero `age` ticks after he was caught. He melts, and his spirit flutters away."""
    frame = age // FAINT_FRAME_TICKS
    shiver = age // 2 % 2 if frame < FAINT.count(0) else 0
    pose = poses("hero-faint", costume)[FAINT[min(frame, len(FAINT) - 1)]]
    surface.centre(pose, x + shiver, y)
    flight = age - len(FAINT) * FAINT_FRAME_TICKS
    if 0 <= flight < 60:
        surface.centre(sprite("spirit", age // 6), x + min(flight, 16), y - 2 - flight * 2 // 3)


def draw_cheer(surface: Surface, x: int, y: int, age: int, costume: str = "") -> None:
    """The hero jumps for joy."""
    along = age % HOP_TICKS
    rise = along * (HOP_TICKS - along) // 14
    surface.centre(poses("hero-cheer", costume)[rise < 4], x, y - rise)


@lru_cache(maxsize=256)
def coin_row(columns: int) -> Sprite:
    """A coin in the middle of each cell whose bit is set, from the left."""
    picture = Bitmap(columns.bit_length() * CELL_PIXELS, CELL_PIXELS)
    for column in range(columns.bit_length()):
        if columns >> column & 1:
            picture.draw(sprite("coin"), column * CELL_PIXELS + 2, 2)
    return picture.sprite()


def _draw_wall(picture: Bitmap, wall: Box) -> None:
    picture.fill(SHADOW, wall.moved(2, 3))
    picture.fill("0", wall.grown(1))
    picture.tile(sprite("bricks"), wall)
    picture.tile(sprite("coping"), wall._replace(height=wall.height - 4))
    picture.fill("k", wall._replace(height=1))


@cache
def cover() -> Sprite:
    picture = Bitmap(*COVER_SIZE)
    picture.tile(sprite("flagstones"), picture.box)
    for wall in (Box(0, -3, 64, 7), Box(0, 24, 43, 8), Box(0, 52, 64, 8)):
        _draw_wall(picture, wall)
    for look, x in ((LOOKS[3], 12), (LOOKS[0], 31)):
        draw_ghost(picture, look, x, 14, Way.RIGHT, 0)
    draw_ghost(picture, LOOKS[1], 54, 24, Way.DOWN, 0)
    picture.draw(coin_row(0b11), 0, 37)
    picture.centre(hero(Way.LEFT), 30, 42)
    return picture.sprite()
