"""PacMan's title picture, and Classic's instructions."""

from functools import cache

from games.core.box import Box
from games.core.controls import Way
from games.engine.game import FIGURE_SIZE, POSTER_SIZE, Page
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.motion import to_and_fro
from games.engine.gfx.palette import INK, YELLOW
from games.engine.gfx.sprite import Sprite
from games.pacman import art
from games.pacman.board import Board
from games.pacman.maze import Maze, maze
from games.pacman.units import CELL_PIXELS

WIDTH = FIGURE_SIZE[0]
SKY_HEIGHT = 78
TOWERS = ((36, 12, 22), (58, 16, 34), (108, 22, 42), (84, 12, 28), (134, 14, 30), (178, 16, 24))
"""The middle, width and height of each tower on the poster."""
ARROWS = {Way.UP: "↑", Way.LEFT: "←", Way.DOWN: "↓", Way.RIGHT: "→"}

RAMPART = """
    ########################
    ########################
    @@@@@@@@@@@@@@@@@@@@@@@@
    ###@####@######@####@###
    ###@####@######@####@###
    @@@@@@@@@@@@@@@@@@@@@@@@
    ########################
"""
STAIRS = sum(1 << column for column, mark in enumerate(RAMPART.split()[3]) if mark == "@")
RING = """
    xx####################xx
    xx#@@@@@@@@@@@@@@@@@@#xx
    xx#@##@##########@##@#xx
    xx#@##@##########@##@#xx
    xx#@##@##########@##@#xx
    xx#@##@##########@##@#xx
    xx#@@@@@@@@@@@@@@@@@@#xx
    xx####################xx
"""
HALL = """
    xxxxxx############xxxxxx
    xxxxxx#oooooooooo#xxxxxx
    xxxxxx#oooooooooo#xxxxxx
    ###########EE###########
    @@@@@@@@@@@@@@@@@@@@@@@@
    ########################
    xxxxxxxxxxxxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxxxxxxxxxx
"""


@cache
def _backdrop(drawing: str) -> Maze:
    """The picture of a board that is so wide that its sides are out of sight."""
    board = Board(tuple(drawing.split()))
    return maze(board, margin=((WIDTH - board.width * CELL_PIXELS) // 2, 2))


def _draw_tower(picture: Bitmap, middle: int, width: int, height: int) -> None:
    body = Box(middle - width // 2, SKY_HEIGHT - height, width, height)
    picture.fill("1", body)
    picture.fill("2", body._replace(width=2))
    picture.fill(INK, Box(body.right - 3, body.y, 3, height))
    picture.speckle("02", body.grown(-2), height // 2, seed=middle)
    for row in range(width + 2):
        half, y = row // 2 + 1, body.y - width - 2 + row
        picture.fill("n", Box(middle - half, y, 2 * half, 1))
        picture.fill("b", Box(middle - half, y, half // 2 + (row % 3 > 0), 1))
    picture.fill(INK, body._replace(height=1))
    for y in range(body.y + 5, SKY_HEIGHT - 10, 13):
        picture.centre(art.sprite("window"), middle, y + 2)


@cache
def _skyline() -> Sprite:
    picture = Bitmap(WIDTH, SKY_HEIGHT)
    picture.gradient("01nvVm", picture.box)
    picture.speckle("3345k", Box(0, 0, WIDTH, 46), 60)
    moon = Box(132, 5, 48, 48)
    picture.ellipse("3", moon.grown(2))
    picture.ellipse("5", moon)
    picture.ellipse("6", Box(moon.x, moon.y + 1, 44, 43))
    for x, y, side in ((26, 9, 9), (11, 16, 6), (29, 27, 7), (19, 6, 4), (18, 29, 4)):
        picture.ellipse("5", Box(moon.x + x, moon.y + y, side, side - 1))
    for x, y, width in ((160, 40, 46), (174, 36, 24), (2, 30, 44), (12, 26, 22)):
        picture.ellipse("3", Box(x, y, width, 7))
        picture.ellipse("2", Box(x + 1, y + 2, width, 6))
    picture.fill("1", Box(30, SKY_HEIGHT - 13, 150, 13))
    for x in range(30, 180, 6):
        picture.fill("1", Box(x, SKY_HEIGHT - 16, 4, 3))
    for tower in TOWERS:
        _draw_tower(picture, *tower)
    for x in range(-1, WIDTH, CELL_PIXELS):
        picture.draw(art.sprite("merlon"), x, SKY_HEIGHT - 12)
    return picture.sprite()


def column_bits(first: int, last: int) -> int:
    """A bit for each column from `first` to `last`."""
    return sum(1 << column for column in range(max(first, 0), last + 1))


def poster(canvas: Canvas, tick: int) -> None:
    canvas.draw(_skyline(), 0, 0)
    for index, y in enumerate((12, 24, 17)):
        x = (150 + 23 * index - tick // (3 + index)) % (WIDTH + 20) - 10
        canvas.centre(art.sprite("bat", tick // 9 + index), x, y + to_and_fro(tick, 0, 4, 50))
    rampart = _backdrop(RAMPART)
    with canvas.window(Box(0, SKY_HEIGHT - 6, WIDTH, POSTER_SIZE[1])), canvas.shifted(0, -2):
        rampart.draw(canvas, tick)
        x, y = (tick + 150) % 350 - 20, rampart.centre_of(0, 2)[1]
        ahead = column_bits((x + 16) // CELL_PIXELS, 23)
        rampart.draw_coins(canvas, (0, 0, ahead, *[STAIRS] * 2, column_bits(0, 23)), tick)
        for index, look in enumerate(art.LOOKS):
            art.draw_ghost(canvas, look, x - 34 - 21 * index, y, Way.RIGHT, tick + 5 * index)
        canvas.centre(art.hero(Way.RIGHT, tick // 3), x, y)


def _on_ring(travelled: int) -> tuple[int, int, Way]:
    """The place and the way after so many pixels clockwise round the middle of RING."""
    x, y = _backdrop(RING).centre_of(6, 1)
    travelled %= 32 * CELL_PIXELS
    for way, cells in ((Way.RIGHT, 11), (Way.DOWN, 5), (Way.LEFT, 11), (Way.UP, 5)):
        stretch = min(travelled, cells * CELL_PIXELS)
        x, y, travelled = x + way.dx * stretch, y + way.dy * stretch, travelled - stretch
        if not travelled:
            break
    return x, y, way


def _coin_figure(canvas: Canvas, tick: int) -> None:
    ring, travelled = _backdrop(RING), (tick + 30) % (32 * CELL_PIXELS)
    ring.draw(canvas, tick)
    for along in range(travelled // CELL_PIXELS + 1, 32):
        x, y, _ = _on_ring(along * CELL_PIXELS)
        canvas.draw(art.sprite("coin"), x - 3, y - 3)
    x, y, way = _on_ring(travelled)
    canvas.centre(art.hero(way, tick // 3), x, y)
    canvas.centre(art.banner(ARROWS[way]), WIDTH // 2, 40)


def _ghost_figure(canvas: Canvas, tick: int) -> None:
    hall = _backdrop(HALL)
    hall.draw(canvas, tick)
    canvas.fill(INK, Box(0, 63, WIDTH, 21))
    for index, look in enumerate(art.LOOKS):
        x, facing = 33 + 50 * index, tuple(Way)[(tick // 40 + index) % 4]
        art.draw_ghost(canvas, look, x, hall.centre_of(0, 4)[1], facing, tick)
        canvas.text(look.name.capitalize(), x, 68, look.ramp.base, "centre")


def _haunt_figure(canvas: Canvas, tick: int) -> None:
    _backdrop(RING).draw(canvas, tick)
    length, period = 16 * CELL_PIXELS, 480
    for along in range(0, length, CELL_PIXELS // 2):
        canvas.fill("m", Box.around(*_on_ring(along)[:2], 2, 2))
    for end in (0, length):
        x, y, _ = _on_ring(end)
        canvas.text("★", x, y - 4, YELLOW.base, "centre")
    x, y, way = _on_ring(to_and_fro(tick + 60, 0, length, period))
    is_returning = (tick + 60) % period > period // 2
    art.draw_ghost(canvas, art.LOOKS[3], x, y, way.opposite if is_returning else way, tick)


def _caught_figure(canvas: Canvas, tick: int) -> None:
    hall, age = _backdrop(HALL), tick % 220
    hall.draw(canvas, tick)
    gap, y = max(70 - age, 0), hall.centre_of(0, 4)[1]
    hall.draw_coins(canvas, (0, 0, 0, 0, column_bits((124 - gap) // CELL_PIXELS + 1, 23)), tick)
    rise = 0 if gap else min(age - 70, 15)
    art.draw_ghost(canvas, art.LOOKS[0], 108 + gap * 2 // 3, y - rise, Way.LEFT, tick)
    if gap:
        canvas.centre(art.hero(Way.RIGHT, tick // 3), 108 - gap, y)
    else:
        art.draw_faint(canvas, 108, y, age - 70)


PAGES = (
    Page(
        "The coins",
        "A press moves one cell, and holding runs. Each coin scores 1. Eat them all to win.",
        _coin_figure,
    ),
    Page(
        "The ghosts",
        "Four ghosts leave the lair after two seconds. Their eyes show the way that they "
        "last went. You cannot enter the lair.",
        _ghost_figure,
    ),
    Page(
        "Two haunts each",
        "A ghost does not hunt you. It goes to and fro between two places, which are "
        "new in every game. Learn its path.",
        _haunt_figure,
    ),
    Page(
        "One life",
        "Share a cell with a ghost, and the game is lost. You are faster than they are, "
        "but you cannot slip past one.",
        _caught_figure,
    ),
)
