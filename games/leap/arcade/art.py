"""Arcade's own figures: crocodiles, snakes, the fly and the stray."""

from functools import cache

from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.palette import BLUE, YELLOW
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.leap import art
from games.leap.art import FLIGHT_TICKS, HOP_RISE, TILE_PIXELS, facing, growth, in_flight, sprite
from games.leap.costumes import skin_of

CROCODILE_LENGTH = 76
JAWS_LENGTH = 20
SNAP_TICKS = 20
BITE_TICKS = 18
_FIGURE_OF_EIGHT = ((0, 0), (2, -1), (3, 0), (2, 1), (0, 0), (-2, -1), (-3, 0), (-2, 1))


@cache
def _crocodile_body(stroke: int, depth: int) -> Sprite:
    tail, back = sprite("croc-tail", 0, depth), sprite("croc-back", 0, depth)
    picture = Bitmap(CROCODILE_LENGTH, back.height + 2 + growth(depth) // 2)
    picture.draw(tail, 0, 1)
    neck = CROCODILE_LENGTH - JAWS_LENGTH
    for x in range(tail.width, neck, back.width):
        picture.draw(back, x, 1)
    for leg, x in enumerate((tail.width + 4, neck - 12)):
        picture.draw(sprite("croc-leg", stroke + leg, depth), x, back.height - 4)
    return picture.sprite()


def draw_crocodile(
    surface: Surface, x: int, y: int, heading: int, tick: int, depth: int = TILE_PIXELS
) -> None:
    surface.centre(facing(_crocodile_body(tick // SNAP_TICKS % 2, depth), heading), x, y)
    draw_jaws(surface, x, y, heading, tick, depth)


def draw_jaws(
    surface: Surface, x: int, y: int, heading: int, tick: int, depth: int = TILE_PIXELS
) -> None:
    """Draw the jaws of a crocodile centred on (x, y). They always kill, so never quite close."""
    jaws = facing(sprite("croc-jaws", tick // SNAP_TICKS, depth), heading)
    surface.centre(
        jaws, x + heading * (CROCODILE_LENGTH - JAWS_LENGTH) // 2, y - 2 - growth(depth) // 2
    )


def draw_lurker(
    surface: Surface, x: int, y: int, tick: int, bites: bool, depth: int = TILE_PIXELS
) -> None:
    if bites:
        surface.centre(sprite("lurker", tick // SNAP_TICKS, depth), x, y)
    else:
        surface.centre(sprite("lurker-peeking", tick // SNAP_TICKS), x, y + 1)
        surface.text("!", x, y - 14 - tick // SNAP_TICKS % 2, YELLOW.base, "centre")


def draw_snake(
    surface: Surface, x: int, y: int, heading: int, tick: int, depth: int = TILE_PIXELS
) -> None:
    surface.centre(facing(sprite("snake", tick // 7, depth), heading), x, y)


def draw_fly(surface: Surface, x: int, y: int, tick: int) -> None:
    dx, dy = _FIGURE_OF_EIGHT[tick // 7 % len(_FIGURE_OF_EIGHT)]
    surface.centre(sprite("fly", tick // 5), x + dx, y + dy)


def draw_stray(
    surface: Surface, x: int, y: int, tick: int, cheering: bool = False, depth: int = TILE_PIXELS
) -> None:
    rise = HOP_RISE[tick // 3 % FLIGHT_TICKS] if cheering else 0
    surface.centre(sprite("stray", cheering or tick % 90 > 75, depth), x, y - rise)


def draw_passenger(
    surface: Surface, x: int, y: int, way: tuple[int, int], hop_ticks: int, depth: int = TILE_PIXELS
) -> None:
    """Draw the stray on the back of a frog that `draw_frog` drew with the same arguments."""
    x, y, rise = in_flight(x, y, way, hop_ticks, depth)
    dx, dy = way
    surface.centre(
        sprite("passenger"), x - 5 * dx, y - rise + {-1: 3, 0: -5, 1: -10 - growth(depth)}[dy]
    )


def draw_death(
    surface: Surface, pose: str, x: int, y: int, ticks: int, depth: int, look: str = ""
) -> None:
    """Draw a frog that died `ticks` ago, in one of Arcade's poses or of Classic's."""
    dazed = art.frog("dazed", 0, depth, look)
    match pose:
        case "eaten" if ticks < 2 * BITE_TICKS:
            gape = max(5 - 5 * ticks // BITE_TICKS, 0) + 3 + growth(depth)
            surface.centre(dazed, x, y)
            surface.centre(sprite("fangs"), x, y - gape)
            surface.centre(sprite("fangs").turned(2), x, y + gape)
        case "eaten":
            art.draw_stars(surface, x, y + 4, ticks)
        case "poisoned":
            surface.centre(dazed.recoloured(skin_of(look), BLUE), x, y - 4)
            art.draw_stars(surface, x, y - 4 - growth(depth), ticks)
        case "late":
            surface.centre(dazed, x, y + 1)
            surface.centre(sprite("clock", ticks // 10), x + 12, y - 5)
        case _:
            art.draw_death(surface, pose, x, y, ticks, depth, look)
