"""Draws the ghosts' targets and paths, in every mode, for a player who is practising."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import cycle, pairwise

from games.core.box import Box
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.palette import CLEAR, INK, WHITE
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.pacman.art import LOOKS, Look
from games.pacman.board import Cell
from games.pacman.units import CELL_PIXELS

LANES = (-3, 3, 1, -1)
"""How far each ghost's line is from a corridor's middle, so that four fit side by side."""
SIGHT_RADIUS = 13
BADGE_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1))
"""Each ghost's initial has a corner of its own, so that all are seen on a shared target."""
ARROWHEAD = Sprite.of_rows([b"66..", b"666.", b"6666", b"6666", b"666.", b"66.."])
QUARTER_TURNS = {(1, 0): 0, (0, 1): 1, (-1, 0): 2, (0, -1): 3}


@lru_cache(maxsize=16)
def _strokes(path: tuple[Cell, ...]) -> list[Box]:
    """A box for each straight stretch of a path. A step through a tunnel leaves a gap."""
    stretches: list[list[Cell]] = []
    last_step = None
    for cell, onward in pairwise(path):
        step = (onward.x - cell.x, onward.y - cell.y)
        if step == last_step:
            stretches[-1][1] = onward
        elif step in QUARTER_TURNS:
            stretches.append([cell, onward])
        last_step = step
    return [
        Box(
            min(one.x, other.x) * CELL_PIXELS - 1,
            min(one.y, other.y) * CELL_PIXELS - 1,
            abs(one.x - other.x) * CELL_PIXELS + 2,
            abs(one.y - other.y) * CELL_PIXELS + 2,
        )
        for one, other in stretches
    ]


def draw_paths(
    surface: Surface, origin: tuple[int, int], paths: Sequence[tuple[Cell, ...]]
) -> None:
    """Draw each ghost's path as a line with an arrowhead. `origin` is the first cell's middle.

    The paths take the ghosts' colours in turn.
    """
    shifts = [LANES[index % len(LANES)] for index in range(len(paths))]
    lanes = [(origin[0] + shift, origin[1] + shift) for shift in shifts]
    lines = [
        [box.moved(*lane) for box in _strokes(path)]
        for lane, path in zip(lanes, paths, strict=True)
    ]
    for line in lines:
        for box in line:
            surface.fill(INK, box.grown(1))
    for look, line, (x, y), path in zip(cycle(LOOKS), lines, lanes, paths, strict=False):
        for box in line:
            surface.fill(look.ramp.base, box)
        if line and (step := (path[-1].x - path[-2].x, path[-1].y - path[-2].y)) in QUARTER_TURNS:
            head = ARROWHEAD.turned(QUARTER_TURNS[step]).recoloured(WHITE, look.ramp.base)
            x, y = x + path[-1].x * CELL_PIXELS, y + path[-1].y * CELL_PIXELS
            surface.centre(head.outlined(INK), x, y)


@cache
def _sight(look: Look) -> Sprite:
    """A ring in four arcs, wide enough for PacMan to be seen inside it."""
    side = 2 * SIGHT_RADIUS
    ring = Bitmap(side, side)
    ring.ellipse(look.ramp.base, ring.box)
    ring.ellipse(CLEAR, ring.box.grown(-2))
    ring.fill(CLEAR, Box.around(SIGHT_RADIUS, SIGHT_RADIUS, side, 6))
    ring.fill(CLEAR, Box.around(SIGHT_RADIUS, SIGHT_RADIUS, 6, side))
    return ring.sprite().outlined(INK)


@cache
def badge(look: Look, letter: str) -> Sprite:
    plate = Bitmap(11, 11)
    plate.rounded(look.ramp.base, plate.box)
    plate.rounded(INK, plate.box.grown(-1))
    plate.text(letter, 5, 2, WHITE, "centre", None)
    return plate.sprite().outlined(INK)


def draw_target(surface: Surface, colour: int, x: int, y: int, field: Box) -> None:
    """Draw a sight with its ghost's initial, which keeps within `field`."""
    look, (dx, dy) = LOOKS[colour], BADGE_CORNERS[colour]
    room, reach = field.grown(-SIGHT_RADIUS - 3), SIGHT_RADIUS - 2
    dx = 1 if x < room.x else -1 if x > room.right else dx
    dy = 1 if y < room.y else -1 if y > room.bottom else dy
    surface.centre(_sight(look), x, y)
    surface.centre(badge(look, look.name[0].upper()), x + dx * reach, y + dy * reach)
