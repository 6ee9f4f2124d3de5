"""The light and the weather: the street recoloured once, and a few see-through layers."""

from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from games.core.box import Box
from games.core.rng import Rng
from games.crossing import cast
from games.crossing.pieces import Sky
from games.crossing.scenery import props
from games.crossing.street import PAVEMENT, draw_street, lamps, street
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import CLEAR, COLOURS, SILVER, WHITE, YELLOW
from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite


class Light(NamedTuple):
    swaps: str
    """The colour swaps, as pairs of letters: a colour by day, and what it becomes."""
    beams: float = 0
    """How strongly headlights show. Where they do, the windows and the street lamps are lit."""
    sun: float = 0
    """How strongly the sun slants across the street."""
    is_westerly: bool = False
    """The sun slants in from the right."""
    pools: float = 0
    """How strongly the street lamps light the ground."""


LIGHTS: dict[Sky, Light] = {
    "clear": Light(""),
    "dawn": Light("2v 1v 5s 6s GL Ly bV Bm kP", sun=0.12),
    "twilight": Light("2n 32 43 54 65 gf f1 Gt LT Rr Oo s5 Bb", beams=0.16, pools=0.04),
    "morning": Light("23 34 12 GL gG fg", sun=0.1),
    "afternoon": Light("5s Ly 6s", sun=0.09, is_westerly=True),
    "evening": Light("2w 1e 3W 4o 5O 6s Ly Gy", sun=0.1, is_westerly=True),
    "sunset": Light("2e 1v 3V 4r 5P 6s gf Gg Lo bv BV kP", 0.12, 0.06, is_westerly=True),
    "night": Light(
        "10 20 31 42 53 64 g1 f0 Gf Lt re e0 Re sw Ow ow Ww w0 Bn bn Tt tn yw", 0.34, pools=0.12
    ),
    "rain": Light("2n 32 43 54 65 Gg LG gf f1 s5 O4", beams=0.14),
    "fog": Light("01 12 23 Gt gf L4 Tt Rr s5 O4", beams=0.3),
    "dusk": Light(
        "10 21 32 43 65 gf f1 Gg Lt re e1 Rr sW Ow oW Ww w1 Bb bn Tt tn yW", 0.24, pools=0.08
    ),
}
STOREYS = {"school": (44, 50), "house": (32, 18), "townhouse": (34, 40), "shop": (38, 20)}
"""The width and height, above a building's feet, within which all that is blue is glass."""
GLASS, LAMPLIGHT = "bBk", "OY6"
_NOT_GLASS = "".join(colour for colour in COLOURS if colour not in GLASS)
PUDDLES = ((22, -60, 34), (92, -118, 44), (128, -38, 26), (196, -84, 38), (40, -152, 28),
           (180, -160, 30), (76, 27, 36), (170, 28, 28), (104, -226, 40), (190, -272, 32),
           (30, 84, 38), (150, 118, 42))  # fmt: skip
"""Each puddle's x from the left kerb, its y from the crossing, and its width."""
TILE_WIDTH, TILE_HEIGHT = 168, 112
FOG_BANKS = ((-150, 0.34, -9), (-112, 0.3, 7), (-72, 0.26, -6), (-34, 0.3, 5), (-6, 0.22, -8),
             (30, 0.16, 11), (84, 0.08, -14), (250, 0.12, 9))  # fmt: skip
"""Each fog bank's top in a field of FOG_DEPTH, its strength, and its ticks to drift a pixel."""
FOG_DEPTH = 186
SUN_PERIOD = 570
"""The sunbeams repeat after this many pixels across."""


def _light_windows(picture: Bitmap, by_day: Sprite, walk_y: int) -> None:
    for name, _, x, y in props(picture.width, walk_y):
        if name in STOREYS:
            width, height = STOREYS[name]
            front = Box(x - width // 2, y - height, width, height).within(picture.box)
            if front.height:
                panes = by_day.cropped(front).recoloured(_NOT_GLASS, CLEAR * len(_NOT_GLASS))
                picture.draw(panes.recoloured(GLASS, LAMPLIGHT), front.x, front.y)


@cache
def _puddles(width: int, walk_y: int) -> list[Box]:
    boxes = (Box.around(PAVEMENT + x, walk_y + y, size, size // 3) for x, y, size in PUDDLES)
    return [box for box in boxes if box.right < width - PAVEMENT and box.bottom > 0]


def _draw_puddle(picture: Bitmap, box: Box) -> None:
    lobe = Box(box.x + box.width // 2, box.y + box.height // 2, box.width * 2 // 3, box.height - 3)
    for colour, drop in (("1", -1), ("3", 1), ("b", 0)):
        picture.ellipse(colour, box.moved(0, drop))
        picture.ellipse(colour, lobe.moved(0, drop))
    picture.fill("B", Box(box.x + 6, box.y + 2, box.width // 3, 1))
    picture.fill("B", Box(lobe.x + 5, lobe.bottom - 3, box.width // 5, 1))


@lru_cache(maxsize=6)
def _street(sky: Sky, width: int, height: int, walk_y: int) -> Sprite:
    by_day, light = street(width, height, walk_y), LIGHTS[sky]
    picture = Bitmap(width, height)
    picture.tile(by_day.recoloured(light.swaps[::3], light.swaps[1::3]), picture.box)
    if sky == "rain":
        for box in _puddles(width, walk_y):
            _draw_puddle(picture, box)
    if light.beams:
        _light_windows(picture, by_day, walk_y)
        for x, y in lamps(width, height, walk_y):
            picture.stand(cast.sprite("lamp"), x, y)
    return picture.sprite()


@cache
def _glow(width: int, height: int) -> Sprite:
    picture = Bitmap(width, height)
    picture.ellipse(YELLOW.base, picture.box)
    return picture.sprite()


@cache
def _lamplight(size: int) -> Sprite:
    """The halo round a lamp's head and the pool at its foot, which is in the middle."""
    picture = Bitmap(3 * size, 88)
    picture.centre(_glow(3 * size, 3 * size // 2), picture.width // 2, 42)
    picture.centre(_glow(size, size), picture.width // 2, 13)
    return picture.sprite()


@cache
def _beam() -> Sprite:
    """A headlight's cone, which thins out towards its far end."""
    fade, picture = Bitmap(24, 52), Bitmap(24, 52)
    fade.gradient("6YYY.", fade.box)
    for y, row in enumerate(fade.sprite().rows()):
        inset = 9 - y * 9 // fade.height
        picture.draw(Sprite.of_rows([row[inset : fade.width - inset]]), inset, y)
    return picture.sprite()


@cache
def _two_beams() -> Sprite:
    return Sprite.of_rows(row + 6 * CLEAR.encode() + row for row in _beam().rows())


@cache
def _sunbeams(width: int, height: int) -> Sprite:
    """The low sun, slanting in between the houses."""
    strip = Bitmap(SUN_PERIOD, 1)
    for left, across in ((20, 26), (80, 70), (190, 18), (240, 90), (370, 44), (450, 80)):
        strip.fill("O", Box(left, 0, across, 1))
        for fringe in range(2, 10, 2):
            strip.dot("O", left - fringe, 0)
            strip.dot("O", left + across - 1 + fringe, 0)
    row = strip.sprite().pixels * 2
    return Sprite.of_rows(row[3 * y // 2 % SUN_PERIOD :][:width] for y in range(height))


@cache
def _rain(length: int, drops: int) -> Sprite:
    picture, rng = Bitmap(TILE_WIDTH, TILE_HEIGHT), Rng(length)
    for _ in range(drops):
        x, y = rng.between(3, TILE_WIDTH - 1), rng.below(TILE_HEIGHT - length)
        for step in range(length):
            picture.dot("k" if step < length - 2 else WHITE, x - step // 4, y + step)
    return picture.sprite()


@cache
def _fog() -> Sprite:
    """A bank of billows, whose two ends match."""
    picture, rng = Bitmap(TILE_WIDTH, 80), Rng(3)
    billows = [Box.around(x, 40, rng.between(56, 84), rng.between(40, 78))
               for x in range(0, TILE_WIDTH, 42)]  # fmt: skip
    for colour, margin in ((SILVER, 0), (WHITE, -7)):
        for box in billows:
            for wrap in (0, TILE_WIDTH):
                picture.ellipse(colour, box.grown(margin).moved(wrap, 0))
    return picture.sprite()


@cache
def _strip(tile: Sprite, width: int) -> Sprite:
    """A row of tiles that covers `width`, wherever within a tile it starts."""
    return Sprite.of_rows(row * (ceil(width / TILE_WIDTH) + 1) for row in tile.rows())


def _draw_across(canvas: Canvas, tile: Sprite, shift: int, y: int) -> None:
    canvas.draw(_strip(tile, canvas.width), shift % TILE_WIDTH - TILE_WIDTH, y)


def draw_ground(canvas: Canvas, sky: Sky, walk_y: int, tick: int) -> None:
    """Draw the street, and the light and rain that land on it."""
    width, height = canvas.width, canvas.height
    draw_street(canvas, walk_y, tick, _street(sky, width, height, walk_y))
    light = LIGHTS[sky]
    if light.sun:
        beams = _sunbeams(width, height)
        with canvas.faded(light.sun):
            canvas.draw(beams.flipped() if light.is_westerly else beams, 0, 0)
    if sky == "rain":
        for place, box in enumerate(_puddles(width, walk_y)):
            turn, age = divmod(tick + 13 * place, 30)
            x, y = box.centre
            canvas.centre(
                sheet("crossing-arcade").frame("ripple", age // 10), x + turn * 7 % 11 - 5, y
            )
    if light.pools:
        with canvas.faded(light.pools):
            for x, y in lamps(width, height, walk_y):
                for size in (10, 16, 22):
                    canvas.centre(_lamplight(size), x, y)
            for x in (PAVEMENT - 3, width - PAVEMENT + 3):
                for size in (36, 52):
                    canvas.centre(_glow(2 * size, size), x, walk_y)


def draw_beams(
    canvas: Canvas, sky: Sky, width: int, x: int, nose_y: int, strength: float = 1
) -> None:
    """Draw the headlights of a vehicle that is `width` wide. A narrow one has a single lamp."""
    if beams := LIGHTS[sky].beams:
        with canvas.faded(beams * strength):
            canvas.centre(_two_beams() if width > 30 else _beam(), x, nose_y + 20)


def draw_air(canvas: Canvas, sky: Sky, walk_y: int, tick: int) -> None:
    """Draw the rain or fog in front of the traffic. Fog is thickest far up the street."""
    if sky == "rain":
        for tile, strength, speed in ((_rain(5, 46), 0.3, 2), (_rain(9, 20), 0.55, 4)):
            with canvas.faded(strength):
                top = tick * speed % TILE_HEIGHT - TILE_HEIGHT
                for y in range(top, canvas.height, TILE_HEIGHT):
                    _draw_across(canvas, tile, -tick * speed // 4, y)
    elif sky == "fog":
        for top, strength, pace in FOG_BANKS:
            with canvas.faded(strength):
                _draw_across(canvas, _fog(), tick // pace + 3 * top, top + walk_y - FOG_DEPTH)
