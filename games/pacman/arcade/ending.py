"""The ending: at sunrise PacMan dances on the castle's gold, and the ghosts give up."""

from functools import cache

from games.core.box import Box
from games.core.controls import Way
from games.core.rng import Rng
from games.engine.game import POSTER_SIZE, Ending
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.motion import to_and_fro
from games.engine.gfx.palette import INK, SILVER, WHITE
from games.engine.gfx.sprite import Sprite
from games.pacman import art
from games.pacman.arcade.art import FRUITS, fruit
from games.pacman.arcade.rules import DESIGNED_LEVELS

WIDTH, HEIGHT = POSTER_SIZE
MIDDLE, HORIZON, TERRACE, PEAK = WIDTH // 2, 92, 108, 66
SUNRISE_TICKS = 150
TOWERS = ((8, 14, 40), (26, 18, 58), (46, 12, 34), (172, 12, 30), (190, 18, 50), (209, 14, 38))
"""Each tower's middle, width and height."""
GHOST_PLACES = (16, 44, 172, 200)
FRUIT_PLACES = ((96, 88), (122, 92), (80, 104), (108, 104), (138, 107), (66, 120), (94, 121))
COINS, TOSS_TICKS = 12, 84


@cache
def _sky() -> Sprite:
    picture = Bitmap(WIDTH, TERRACE)
    picture.gradient("1vvVmPOs", picture.box._replace(height=HORIZON))
    picture.speckle("456", Box(0, 0, WIDTH, 26), 22)
    for x, y, width in ((18, 36, 44), (40, 41, 36), (150, 28, 40), (140, 47, 52)):
        picture.ellipse("P", Box(x, y + 1, width, 4))
        picture.ellipse("m", Box(x + 2, y, width - 2, 4))
    return picture.sprite()


@cache
def _sun() -> Sprite:
    picture = Bitmap(76, 76)
    for inset, colour in ((0, "O"), (3, "s"), (8, "6")):
        picture.ellipse(colour, picture.box.grown(-inset))
    return picture.sprite()


def _draw_tower(picture: Bitmap, middle: int, width: int, height: int) -> None:
    wall = Box(middle - width // 2, TERRACE - height - 8, width, height + 8)
    picture.fill("1", wall)
    picture.fill("V", Box(wall.right - 1 if middle < MIDDLE else wall.x, wall.y, 1, wall.height))
    for row in range(width + 2):
        picture.fill("0", Box.around(middle, wall.y - width - 1 + row, row + 2, 1))
    picture.fill("Y", Box(middle - 1, wall.y + 5, 2, 4))


@cache
def _castle() -> Sprite:
    """Paint the towers, the terrace, and the hoard with its fruit."""
    picture, rng = Bitmap(WIDTH, HEIGHT), Rng(4)
    for x in range(-10, WIDTH + 30, 44):
        picture.ellipse("v", Box.around(x, HORIZON + 8, 80, 26 + rng.below(14)))
    for tower in TOWERS:
        _draw_tower(picture, *tower)
    picture.tile(art.sprite("bricks"), Box(0, TERRACE - 8, WIDTH, 8))
    for x in range(2, WIDTH, 16):
        picture.tile(art.sprite("bricks"), Box(x, TERRACE - 13, 9, 5))
        picture.fill("k", Box(x, TERRACE - 14, 9, 1))
    picture.tile(art.sprite("flagstones"), Box(0, TERRACE, WIDTH, HEIGHT - TERRACE))
    for y in range(PEAK, HEIGHT - 4, 3):
        half = 6 + (y - PEAK) * 5 // 6
        picture.fill("W", Box.around(MIDDLE, y + 3, 2 * half, 4))
        for x in range(MIDDLE - half, MIDDLE + half + 1, 5):
            coin = art.sprite("coin-spin")
            is_shaded = rng.below(2 * half) < x - MIDDLE
            picture.centre(coin.darkened() if is_shaded else coin, x + rng.between(-1, 1), y + 3)
    for kind, place in enumerate(FRUIT_PLACES):
        picture.centre(fruit(kind).outlined(INK), *place)
    picture.centre(fruit(len(FRUITS) - 1).outlined(INK), 124, 121)
    return picture.sprite()


@cache
def _white_flag(frame: int) -> Sprite:
    picture = Bitmap(11, 22)
    picture.fill("o", Box(0, 0, 1, 22))
    for x in range(1, 11):
        ripple = (x // 3 + frame) % 3
        picture.fill(SILVER if ripple == 2 else WHITE, Box(x, 1 + ripple % 2, 1, 7))
    return picture.sprite().outlined(INK)


def _draw_scene(canvas: Canvas, tick: int) -> None:
    canvas.draw(_sky(), 0, 0)
    canvas.centre(
        _sun(), MIDDLE, PEAK - 6 + 50 * max(SUNRISE_TICKS - tick, 0) ** 2 // SUNRISE_TICKS**2
    )
    for index, y in enumerate((10, 20, 14)):
        x = (40 + 21 * index + tick // (2 + index)) % (WIDTH + 20) - 10
        canvas.centre(art.sprite("bat", tick // 9 + index), x, y + to_and_fro(tick, 0, 4, 50))
    canvas.draw(_castle(), 0, 0)
    for index, (look, x) in enumerate(zip(art.LOOKS, GHOST_PLACES, strict=True)):
        way = Way.RIGHT if x < MIDDLE else Way.LEFT
        y = TERRACE + 8 + to_and_fro(tick + 15 * index, 0, 3, 60)
        flag = _white_flag((tick // 8 + index) % 3)
        canvas.stand(flag.flipped() if way is Way.LEFT else flag, x + 14 * way.dx, y + 2)
        art.draw_lit_ghost(canvas, look, x, y, way, tick + 5 * index)
    for index in range(COINS):
        age = (tick + index * TOSS_TICKS // COINS) % TOSS_TICKS
        x = MIDDLE + (index * 5 % COINS * 2 - COINS + 1) * age * 7 // TOSS_TICKS
        y = PEAK - 10 - age * (62 - age) // 26
        canvas.centre(art.sprite("coin-spin", tick // 5 + index), x, y)
    art.draw_cheer(canvas, MIDDLE, PEAK - 8, tick)
    spot = Rng(tick // 16)
    x, y = MIDDLE + spot.between(-22, 22), spot.between(PEAK + 22, HEIGHT - 8)
    canvas.centre(art.sprite("glint", tick // 4), x, y)


ENDING = Ending(
    DESIGNED_LEVELS,
    "Sunrise!",
    "You have robbed the castle from courtyard to crypt, and the ghosts give up. "
    "Play on, and they will be back tonight, faster.",
    _draw_scene,
    "ending",
)
