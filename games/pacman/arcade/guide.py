"""The instructions of Arcade mode, with a page for each ghost's mind."""

from functools import cache

from games.core.box import Box
from games.core.controls import Way
from games.engine.game import FIGURE_SIZE, Page
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.motion import to_and_fro
from games.engine.gfx.palette import NIGHT, WHITE, YELLOW
from games.pacman import art as base_art
from games.pacman.arcade import art
from games.pacman.arcade.art import Point
from games.pacman.arcade.difficulty import FRUIT_POINTS
from games.pacman.arcade.minds import BLUE_LEAD_CELLS, PINK_LEAD_CELLS, YELLOW_SHY_CELLS
from games.pacman.arcade.rules import FIRST_GHOST_POINTS
from games.pacman.arcade.scenery import Scenery, scenery
from games.pacman.art import LOOKS
from games.pacman.board import Board, Cell
from games.pacman.guide import column_bits
from games.pacman.pieces import GhostColour
from games.pacman.units import CELL_PIXELS

WIDTH, HEIGHT = FIGURE_SIZE
LANES = """
    #####################
    #@@@@@@@@@@@@@@@@@@@#
    ###@######@######@###
    ###@######@######@###
    @@@@@@@@@@@@@@@@@@@@@
    ###@######@######@###
    ###@######@######@###
    #@@@@@@@@@@@@@@@@@@@#
    #####################
"""
TUNNELS = tuple(Cell(x, 4) for x in (0, 1, 19, 20))
SHIFT = (-2, -8)
"""This shift puts the middle of LANES in the middle of a figure."""
TOP, MIDDLE, BOTTOM = 12, 42, 72
"""The y of each lane."""
LAP = 21 * CELL_PIXELS
PACE_TICKS = 240
DASH = 6
"""The distance between the dots of the line from a ghost to its target."""


@cache
def _lanes(name: str) -> Scenery:
    return scenery(name, Board(tuple(LANES.split())), TUNNELS)


def draw_lanes(canvas: Canvas, name: str, tick: int, dots: int = 0) -> None:
    """`dots` has a bit for each column of the middle lane that holds one."""
    lanes = _lanes(name)
    with canvas.shifted(*SHIFT):
        lanes.maze.draw(canvas, tick)
        lanes.maze.draw_coins(canvas, (0, 0, 0, 0, dots), tick)
        lanes.draw_arches(canvas)


def _pace(tick: int, left: int, right: int) -> tuple[int, Way]:
    """The x and the way of someone who walks up and down."""
    way = Way.RIGHT if tick % PACE_TICKS < PACE_TICKS // 2 else Way.LEFT
    return to_and_fro(tick, left, right, PACE_TICKS), way


def _draw_line(canvas: Canvas, colour: GhostColour, start: Point, end: Point, tick: int) -> None:
    art.draw_dotted_line(canvas, LOOKS[colour].glow, start, end, DASH, tick // 4)


def _draw_target(canvas: Canvas, colour: GhostColour, place: Point) -> None:
    canvas.centre(art.sprite("target").recoloured(WHITE, LOOKS[colour].glow), *place)


def _tunnel_figure(canvas: Canvas, tick: int) -> None:
    x = (tick + 90) % LAP
    draw_lanes(canvas, "courtyard", tick, column_bits(max(x // CELL_PIXELS + 1, 2), 18))
    for lap in (-LAP, 0, LAP):
        base_art.draw_hero(canvas, x + lap + 3, MIDDLE, Way.RIGHT, tick // 3)
    with canvas.shifted(*SHIFT):
        _lanes("courtyard").draw_arches(canvas)


def _power_figure(canvas: Canvas, tick: int) -> None:
    """PacMan eats the power dot, and then one fleeing ghost after another."""
    x, power_x = tick % 320 * 2 // 3, 38
    draw_lanes(canvas, "cloister", tick)
    if x < power_x:
        canvas.centre(art.power_dot(tick), power_x, MIDDLE)
    for index, look in enumerate(LOOKS):
        turn_x = 62 + 20 * index
        ghost_x = turn_x + abs(x - power_x) // 2
        eaten_x = 2 * turn_x - power_x - 12
        if x < power_x:
            base_art.draw_lit_ghost(canvas, look, ghost_x, MIDDLE, Way.LEFT, tick)
        elif x < eaten_x:
            art.draw_jelly(canvas, ghost_x, MIDDLE, tick, tick if x > 130 else 0)
        else:
            art.draw_eyes(canvas, eaten_x - 3 * (x - eaten_x), MIDDLE, Way.LEFT, tick)
            canvas.centre(art.points(FIRST_GHOST_POINTS << index), eaten_x, MIDDLE - 18)
    base_art.draw_hero(canvas, x, MIDDLE, Way.RIGHT, tick // 3)


def _draw_mind(canvas: Canvas, colour: GhostColour, ghost: Point, target: Point, tick: int) -> None:
    """Draw a ghost, and the line to where it wants to be."""
    _draw_line(canvas, colour, ghost, target, tick)
    _draw_target(canvas, colour, target)
    facing = Way.LEFT if target[0] < ghost[0] else Way.RIGHT
    base_art.draw_lit_ghost(canvas, LOOKS[colour], *ghost, facing, tick)


def _red_figure(canvas: Canvas, tick: int) -> None:
    draw_lanes(canvas, "crypt", tick)
    x, way = _pace(tick, 100, 180)
    red = (_pace(tick - 20, 40, 90)[0], BOTTOM)
    base_art.draw_hero(canvas, x, TOP, way, tick // 3)
    art.draw_fury(canvas, *red, Way.RIGHT, tick // PACE_TICKS % 3, tick)
    _draw_mind(canvas, GhostColour.RED, red, (x, TOP), tick)


def _pink_figure(canvas: Canvas, tick: int) -> None:
    draw_lanes(canvas, "cloister", tick)
    x, way = _pace(tick, 68, 148)
    _draw_steps(canvas, x, TOP, way, PINK_LEAD_CELLS)
    base_art.draw_hero(canvas, x, TOP, way, tick // 3)
    target = (x + way.dx * PINK_LEAD_CELLS * CELL_PIXELS, TOP)
    _draw_mind(canvas, GhostColour.PINK, (_pace(tick - 30, 78, 138)[0], BOTTOM), target, tick)


def _draw_steps(canvas: Canvas, x: int, y: int, way: Way, cells: int) -> None:
    """Mark each of so many cells ahead of PacMan."""
    for cell in range(1, cells + 1):
        canvas.centre(art.sprite("thought"), x + way.dx * cell * CELL_PIXELS, y)


def _blue_figure(canvas: Canvas, tick: int) -> None:
    draw_lanes(canvas, "courtyard", tick)
    x, way = _pace(tick, 92, 112)
    red, pivot_x = (66, BOTTOM), x + way.dx * BLUE_LEAD_CELLS * CELL_PIXELS
    target = (2 * pivot_x - red[0], TOP)
    _draw_line(canvas, GhostColour.RED, red, (pivot_x, MIDDLE), tick)
    _draw_line(canvas, GhostColour.BLUE, (pivot_x, MIDDLE), target, tick)
    _draw_target(canvas, GhostColour.BLUE, target)
    _draw_steps(canvas, x, MIDDLE, way, BLUE_LEAD_CELLS)
    base_art.draw_hero(canvas, x, MIDDLE, way, tick // 6)
    base_art.draw_lit_ghost(canvas, LOOKS[GhostColour.RED], *red, Way.RIGHT, tick)
    base_art.draw_lit_ghost(canvas, LOOKS[GhostColour.BLUE], 34, TOP + 2, Way.RIGHT, tick)


def _yellow_figure(canvas: Canvas, tick: int) -> None:
    """Yellow comes on until it is within eight cells, and then makes for its corner."""
    draw_lanes(canvas, "crypt", tick)
    hero_x = 184
    edge_x = hero_x - YELLOW_SHY_CELLS * CELL_PIXELS
    x, way = _pace(tick, 44, edge_x)
    _draw_steps(canvas, hero_x, TOP + 6, Way.LEFT, YELLOW_SHY_CELLS)
    canvas.text(f"{YELLOW_SHY_CELLS} tiles", (edge_x + hero_x) // 2, TOP - 7, WHITE, "centre")
    base_art.draw_hero(canvas, hero_x, MIDDLE, Way.LEFT, 0)
    target = (hero_x, MIDDLE) if way is Way.RIGHT else (16, BOTTOM)
    _draw_mind(canvas, GhostColour.YELLOW, (x, MIDDLE), target, tick)


def _scatter_figure(canvas: Canvas, tick: int) -> None:
    draw_lanes(canvas, "belfry", tick)
    apart, heading = _pace(tick, 26, 84)
    is_scatter = heading is Way.RIGHT
    corners = ((Way.RIGHT, TOP + 2), (Way.RIGHT, BOTTOM), (Way.LEFT, BOTTOM), (Way.LEFT, TOP + 2))
    for look, (side, y) in zip(LOOKS, corners, strict=True):
        facing = side if is_scatter else side.opposite
        base_art.draw_lit_ghost(canvas, look, WIDTH // 2 + side.dx * apart, y, facing, tick)
    canvas.centre(base_art.banner("Scatter" if is_scatter else "Hunt"), WIDTH // 2, MIDDLE)


def _fruit_figure(canvas: Canvas, tick: int) -> None:
    """Each fruit takes a turn to hop, and to give its name."""
    chosen = tick // 80 % len(art.FRUITS)
    canvas.fill(NIGHT, Box(0, 0, WIDTH, HEIGHT))
    for kind, worth in enumerate(FRUIT_POINTS.values()):
        x, y = 27 + kind % 4 * 54, 12 + kind // 4 * 33
        fruit = art.fruit(kind)
        if kind == chosen:
            canvas.centre(base_art.halo(fruit, YELLOW.dark), x, y - to_and_fro(tick, 0, 3, 40))
        else:
            canvas.centre(fruit, x, y)
        canvas.text(str(worth), x, y + 10, YELLOW.base, "centre")
    canvas.text(art.FRUITS[chosen].capitalize(), WIDTH // 2, 71, WHITE, "centre")


PAGES = (
    Page(
        "Run the maze",
        "Eat every dot, for 10 each. He keeps running, and takes your turn when he can. "
        "Tunnels join the sides, and slow the ghosts.",
        _tunnel_figure,
    ),
    Page(
        "Power dots",
        "One scores 50 and turns the ghosts to jelly. Eat them for 200, 400, 800 and 1600. "
        "When they flash, they are about to recover.",
        _power_figure,
    ),
    Page(
        "Red, the hunter",
        "Red heads straight for you. When few dots are left he catches fire, speeds up twice, "
        "and never scatters.",
        _red_figure,
    ),
    Page(
        "Pink, the ambusher",
        "Pink heads for the place four tiles ahead of you, to cut you off. "
        "Turn, and her aim swings round with you.",
        _pink_figure,
    ),
    Page(
        "Blue, the plotter",
        "Blue takes the line from Red to two tiles ahead of you, and doubles it. "
        "The closer Red comes, the closer Blue does.",
        _blue_figure,
    ),
    Page(
        "Yellow, the coward",
        "Yellow heads for you from eight tiles or more. Any nearer, he loses his nerve "
        "and makes for his corner.",
        _yellow_figure,
    ),
    Page(
        "Scatter and hunt",
        "Early in a level the ghosts break off now and then, each for its own corner. "
        "At every change they all turn about.",
        _scatter_figure,
    ),
    Page(
        "Fruit and lives",
        "Fruit appears below the lair twice a level, for about ten seconds. "
        "You have three lives, and win one more at 10,000.",
        _fruit_figure,
    ),
)
