"""The street outside the school, drawn once: as many lanes as fit between two pavements."""

from functools import cache

from games.core.box import Box
from games.core.rng import Rng
from games.crossing.cast import sprite
from games.crossing.scenery import LAMP_RISES, draw_scenery
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.font import lettering
from games.engine.gfx.palette import DUSK, GREY, NIGHT, SHADOW, SILVER, SLATE, WHITE
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface

PAVEMENT = 50
LANE = 58
ZEBRA_DEPTH = 30
JOE_BEHIND, KIDS_AHEAD = 10, 11
"""How far Joe and the kids stand from the middle of the crossing, so that no kid hides him."""
BLINK_TICKS = 40
LEFT_LAWNS, RIGHT_LAWNS = ((-256, -40), (34, 160)), ((-310, -246), (-180, -68))
"""Where each stretch of grass begins and ends, measured down from the crossing."""
ROAD_WORDS = (("SLOW", 250), ("SCHOOL", 206))
"""What is painted in the lanes, and how far above the crossing."""


def _draw_far_road(picture: Bitmap, lane: int, x: int, walk_y: int) -> None:
    """Draw the paint and the wear that only a long street shows of the lane around `x`."""
    words, rise = ROAD_WORDS[lane % 2]
    rows = lettering(words, DUSK).rows()
    picture.centre(Sprite.of_rows(row for row in rows for _ in range(2)), x, walk_y - rise)
    y = walk_y + 58 + lane * 53 % 84
    if lane == 2:
        picture.centre(sprite("manhole"), x, y)
    elif lane % 2:
        patch = Box.around(x + 5 * lane - 12, y, 14 + 3 * lane, 22 - 3 * lane)
        picture.rounded(NIGHT, patch)
        picture.fill(SLATE, patch.grown(-1))
        picture.speckle("1", patch, 40, seed=lane)


def _draw_tarmac(picture: Bitmap, road: Box, walk_y: int) -> None:
    picture.fill(SLATE, road)
    picture.speckle("1133", road, road.width * road.height // 70)
    rng, lanes = Rng(4), road.width // LANE
    for lane in range(lanes):
        left = road.x + road.width * lane // lanes
        x, y = left + LANE // 2, walk_y - rng.between(40, 170)
        if lane % 2:
            picture.centre(sprite("manhole"), x, y)
        else:
            for step in range(26):
                for track in (-15, 12):
                    picture.fill(NIGHT, Box(x + track + step * step // 170, y + step, 3, 1))
        _draw_far_road(picture, lane, x, walk_y)
        if lane:
            for y in range(walk_y - 48, -16, -28):
                picture.fill(GREY, Box(left - 1, y, 2, 15))
            for y in range(walk_y + 26, picture.height, 28):
                picture.fill(GREY, Box(left - 1, y, 2, 15))
    for x, inwards in ((road.x + 2, 1), (road.right - 3, -1)):
        for y in range(picture.height):
            if abs(y - walk_y) > 22:
                zigzag = abs(y % 12 - 6) // 2 if abs(y - walk_y) < 90 else 0
                picture.dot("y", x + inwards * zigzag, y)
        for down in (-232, -104, 124):
            picture.centre(sprite("drain"), x, walk_y + down)


def _draw_zebra(picture: Bitmap, zebra: Box) -> None:
    stripes = zebra.width // 14
    for x in range(zebra.centre[0] - 7 * stripes + 3, zebra.right - 7, 14):
        stripe = Box(x, zebra.y, 8, zebra.height)
        picture.fill(GREY, stripe)
        picture.fill(SILVER, stripe._replace(width=7, height=zebra.height - 1))
        picture.speckle("44", stripe, 7, seed=x)
    for x in range(zebra.x + 3, zebra.right - 3, 7):
        for y in (zebra.y - 5, zebra.bottom + 3):
            picture.fill(GREY, Box(x, y, 3, 2))


def _draw_pavement(picture: Bitmap, x: int, kerb_x: int, walk_y: int) -> None:
    slabs = [b"444444434444444443"] * 5 + [b"3" * 18]
    paving = Sprite.of_rows(slabs + [row[4:] + row[:4] for row in slabs])
    picture.tile(paving, Box(x, 0, PAVEMENT, picture.height))
    is_left = x < kerb_x
    for far, near in LEFT_LAWNS if is_left else RIGHT_LAWNS:
        top, bottom = max(walk_y + far, 0), min(walk_y + near, picture.height)
        lawn = Box(x if is_left else x + 8, top, PAVEMENT - 8, bottom - top)
        if lawn.height > 0:
            picture.fill("g", lawn)
            picture.speckle("fGG", lawn, lawn.height * 2)
            picture.fill("f", lawn._replace(y=lawn.bottom, height=1))
    picture.fill(SILVER, Box(kerb_x, 0, 3, picture.height))
    picture.fill(WHITE, Box(kerb_x, 0, 1, picture.height))
    for y in range(4, picture.height, 11):
        picture.fill(DUSK, Box(kerb_x, y, 3, 1))
    studs = Sprite.of_rows([b"yyy", b"yoy", b"yyy"])
    picture.tile(studs, Box(kerb_x - 3 * is_left, walk_y - 15, 6, ZEBRA_DEPTH))


def lamps(width: int, height: int, walk_y: int) -> list[tuple[int, int]]:
    """Where the street lamps stand."""
    xs = (PAVEMENT - 3, width - PAVEMENT + 3)
    return [(x, walk_y - rise) for x in xs for rise in LAMP_RISES if 0 < walk_y - rise < height]


@cache
def street(width: int, height: int, walk_y: int) -> Sprite:
    """The street by day, with the middle of its zebra crossing at `walk_y`."""
    picture = Bitmap(width, height)
    road = Box(PAVEMENT, 0, width - 2 * PAVEMENT, height)
    _draw_tarmac(picture, road, walk_y)
    _draw_zebra(picture, road._replace(y=walk_y - ZEBRA_DEPTH // 2, height=ZEBRA_DEPTH))
    _draw_pavement(picture, 0, road.x - 3, walk_y)
    _draw_pavement(picture, road.right, road.right, walk_y)
    picture.fill(SHADOW, road._replace(width=2))
    draw_scenery(picture, walk_y)
    for x, y in lamps(width, height, walk_y):
        picture.stand(sprite("lamp").recoloured("Y6", "45"), x, y)
    return picture.sprite()


def draw_street(surface: Surface, walk_y: int, tick: int, picture: Sprite | None = None) -> None:
    """Draw the street, or another `picture` of it, with blinking beacons and a pigeon."""
    width = surface.width
    surface.draw(picture or street(width, surface.height, walk_y), 0, 0)
    for side, x in enumerate((PAVEMENT - 3, width - PAVEMENT + 3)):
        surface.stand(sprite("beacon", tick // BLINK_TICKS + side), x, walk_y - 16)
    surface.stand(sprite("pigeon", tick // 12 % 9 in (5, 7)), width - 13, walk_y - 56)
