"""Darkness, and the lights that push it back.

The day's picture is covered by a see-through veil with a hole in it, which follows the frog. What
the lamps light never moves, so it is cut from the day's picture once and laid over the veil.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, partial
from math import hypot

from games.core.box import Box
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.motion import to_and_fro
from games.engine.gfx.palette import CLEAR, INK, SHADOW, Colour
from games.engine.gfx.sprite import Sprite
from games.leap.art import TILE_PIXELS, WHEEL_TICKS, facing, growth, sprite, vehicle
from games.leap.field import Car
from games.leap.ground import Place

DARKNESS = 0.62
"""Light enough that every ride shows, however far from the frog."""
GLOW_RADIUS = 60
"""The glow reaches this far to each side, and over the same rows however deep they are drawn."""
POOL_SIZE = (69, 45)
LANTERN_RISE = 6
HALO_STRENGTH = 0.2
BEAM_LENGTH = 34
BEAM_STRENGTH = 0.34
FIREFLIES = 7
FIREFLY_BEAT_TICKS = 6
"""A firefly takes about this long to fly a pixel."""


def _rings(width: int, height: int, outside: Colour, rings: Sequence[tuple[str, int]]) -> Sprite:
    """Ellipses within one another: each is a chequer of two colours, and how far in it starts.

    The width must be odd, so that every other pixel makes a chequer and not stripes.
    """
    picture = Bitmap(width, height, "a")
    marks = "abcdefgh"[: len(rings) + 1]
    for mark, (_, inset) in zip(marks[1:], rings, strict=True):
        picture.ellipse(mark, picture.box.grown(-inset))
    pixels = bytearray(picture.sprite().pixels)
    for square in (0, 1):
        colours = outside + "".join(pair[square] for pair, _ in rings)
        table = bytes.maketrans(marks.encode(), colours.encode())
        pixels[square::2] = pixels[square::2].translate(table)
    return Sprite(width, height, bytes(pixels))


@cache
def _opening(depth: int) -> Sprite:
    """The part of the veil that is round the frog: clear in the middle, and dark at the rim."""
    side = 2 * GLOW_RADIUS + 1
    rings = ((INK + SHADOW, 0), (2 * SHADOW, 8), (SHADOW + CLEAR, 17), (2 * CLEAR, 23))
    return _rings(side, 2 * (GLOW_RADIUS * depth // TILE_PIXELS) + 1, INK, rings)


@cache
def _halo(dim: Colour, bright: Colour) -> Sprite:
    return _rings(31, 31, CLEAR, ((dim + CLEAR, 0), (2 * dim, 4), (2 * bright, 9)))


@cache
def _beam(heading: int) -> Sprite:
    """A headlight's cone, which thins out to a chequer."""

    def colour(x: int, y: int) -> Colour:
        if abs(y) > 1 + x // 6 or (x > BEAM_LENGTH * 2 // 3 - abs(y) and (x + y) % 2):
            return CLEAR
        return "6YO"[min((x + 2 * abs(y)) // 11, 2)]

    rows = ("".join(colour(x, y) for x in range(BEAM_LENGTH)).encode() for y in range(-6, 7))
    return facing(Sprite.of_rows(rows), heading)


@cache
def _car_lights(heading: int) -> Sprite:
    picture = Bitmap(20, 5)
    picture.draw(sprite("tail-light"), 0, 0)
    picture.draw(sprite("headlight"), picture.width - 3, 0)
    return facing(picture.sprite(), heading)


@cache
def _unlit(name: str, frame: int, heading: int, depth: int, livery: int) -> Sprite:
    """A vehicle in the dark, with its lights on."""
    body, lights = vehicle(name, frame, heading, depth, livery), _car_lights(heading)
    picture = Bitmap(max(body.width, lights.width), body.height + 2)
    x, y = picture.width // 2, picture.height // 2
    picture.centre(body.darkened(), x, y)
    picture.centre(lights, x, y + 2 + growth(depth))
    return picture.sprite()


def _where(mask: bytes, mark: str, chosen: bytes, other: bytes) -> bytes:
    """`chosen` wherever the mask has this mark, and `other` elsewhere, at the speed of C."""
    bits = int.from_bytes(mask.translate(bytes(255 * (code == ord(mark)) for code in range(256))))
    return (int.from_bytes(chosen) & bits | int.from_bytes(other) & ~bits).to_bytes(len(mask))


@lru_cache(maxsize=4)
def _lamplight(day: Sprite, lamps: tuple[Place, ...], river: Box, depth: int) -> Sprite:
    """The posts and their pools of light, which keep off the river so as to hide no ride."""
    width, height = day.width, day.height
    across, deep = POOL_SIZE
    pool = _rings(
        across, deep + depth - TILE_PIXELS, CLEAR, (("1.", 0), ("11", 4), ("12", 10), ("22", 14))
    )
    mask = Bitmap(width, height)
    for x, y in lamps:
        mask.centre(pool, x, y + 2)
    mask.fill(CLEAR, river)
    marks = mask.sprite().pixels
    lit = _where(marks, "1", day.pixels, marks)
    lit = _where(marks, "2", day.recoloured("1234fgGvV", "wWysgGLVm").pixels, lit)
    picture = Bitmap(width, height)
    picture.tile(Sprite(width, height, lit), picture.box)
    for x, y in lamps:
        picture.stand(sprite("lamp"), x, y + 9)
    return picture.sprite()


def _draw_fireflies(canvas: Canvas, tick: int) -> None:
    for fly in range(FIREFLIES):
        x = to_and_fro(tick + 977 * fly, 0, canvas.width, 4000 + 310 * fly)
        y = to_and_fro(tick + 131 * fly, 2, 22, 420)
        canvas.draw(sprite("firefly", tick // 24 + fly), x, y)


class Night:
    """The dark and the lights over one picture of the ground. Places are in art pixels."""

    def __init__(
        self, day: Sprite, lamps: Iterable[Place], river: Box, depth: int = TILE_PIXELS
    ) -> None:
        self._depth = depth
        self._lamps = tuple(lamps)
        self._lamplight = _lamplight(day, self._lamps, river, depth)
        self.frog: Place = (0, 0)
        """The middle of the frog's glow, which the owner sets before each drawing."""

    def darken(self, canvas: Canvas, tick: int) -> None:
        """Darken all that has been drawn so far."""
        beat = tick - tick % FIREFLY_BEAT_TICKS
        canvas.layer("veil", (self, self.frog), self._draw_veil)
        canvas.layer("fireflies", (self, beat), partial(_draw_fireflies, tick=beat))

    def _draw_veil(self, canvas: Canvas) -> None:
        opening = _opening(self._depth)
        hole = Box.around(*self.frog, opening.width, opening.height)
        with canvas.faded(DARKNESS):
            canvas.draw(opening, hole.x, hole.y)
            canvas.fill(INK, Box(0, 0, canvas.width, hole.y))
            canvas.fill(INK, Box(0, hole.bottom, canvas.width, canvas.height))
            canvas.fill(INK, Box(0, hole.y, hole.x, hole.height))
            canvas.fill(INK, Box(hole.right, hole.y, canvas.width, hole.height))
        canvas.draw(self._lamplight, 0, 0)
        with canvas.faded(HALO_STRENGTH):
            for x, y in self._lamps:
                canvas.centre(_halo("O", "Y"), x, y - LANTERN_RISE)
            canvas.centre(_halo("G", "L"), *self.frog)

    def draw_traffic(self, canvas: Canvas, cars: Sequence[Car], tick: int) -> None:
        """Every vehicle shows its lights and its shape, and its full colours near the frog."""
        depth, frame = self._depth, tick // WHEEL_TICKS % 2
        drop, reach = 2 + growth(depth), 8 + BEAM_LENGTH // 2
        (frog_x, frog_y), glow_depth = self.frog, GLOW_RADIUS * depth // TILE_PIXELS
        beams = {way: _beam(way) for way in (-1, 1)}
        lights, shapes, near = [], [], []
        for name, x, y, way, livery in cars:
            lights.append((beams[way], x + reach * way, y + drop))
            shapes.append((_unlit(name, frame, way, depth, livery), x, y))
            if abs(y - frog_y) < glow_depth and abs(x - frog_x) < GLOW_RADIUS:
                near.append((vehicle(name, frame, way, depth, livery), x, y))
        with canvas.faded(BEAM_STRENGTH):
            canvas.centre_all(lights)
        canvas.centre_all(shapes)
        for body, x, y in near:
            away = hypot(x - frog_x, (y - frog_y) * TILE_PIXELS / depth)
            if away < GLOW_RADIUS:
                with canvas.faded(min(3 * (1 - away / GLOW_RADIUS), 1)):
                    canvas.centre(body, x, y)
