"""What Arcade's ghosts mean to do, and why, for a player who is practising."""

from functools import cache
from math import cos, hypot, sin, tau

from games.core.box import Box, clamp
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.palette import INK
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.pacman.arcade.layout import Layout
from games.pacman.arcade.minds import (
    YELLOW_SHY_CELLS,
    Situation,
    is_chasing,
    target_of,
    way_toward,
)
from games.pacman.arcade.pieces import Ghost, GhostState
from games.pacman.art import LOOKS, Look
from games.pacman.board import Cell, path_back
from games.pacman.insight import SIGHT_RADIUS, badge, draw_target
from games.pacman.maze import Maze
from games.pacman.pieces import GhostColour
from games.pacman.units import CELL_PIXELS

MOST_STEPS = 26
CIRCLE_DOTS = 48
DOT_SPACING = 10


class Paths:
    """The way that each ghost would go if its target stood still. Each is kept until it changes."""

    def __init__(self) -> None:
        self._known: dict[tuple[GhostColour, Cell | None], tuple[object, tuple[Cell, ...]]] = {}

    def of(self, ghost: Ghost, situation: Situation) -> tuple[Cell, ...]:
        """From the last cell whose middle the ghost passed. A frightened ghost has no plan."""
        if not ghost.is_hunting and ghost.state is not GhostState.RETURNING:
            return ()
        layout, cell, way = situation.layout, ghost.cell, ghost.facing
        if ghost.past_centre < 0:
            cell = layout.board.corridors[cell][way.opposite]
        target = None if ghost.is_eyes else target_of(ghost, situation)
        who, key = (ghost.colour, ghost.haunt), (layout, cell, way, target, ghost.must_reverse)
        if self._known.get(who, (None,))[0] != key:
            self._known[who] = key, _path(layout, ghost, cell, target)
        return self._known[who][1]


def _path(layout: Layout, ghost: Ghost, cell: Cell, target: Cell | None) -> tuple[Cell, ...]:
    """A path ends at its target, at a dead end or where it meets itself, or else leads home."""
    corridors = layout.board.corridors
    path = [cell, corridors[cell][ghost.facing]]
    if target is None:
        return cell, *path_back(path[-1], layout.steps_to(ghost.haunt), corridors)
    if ghost.must_reverse:
        path.reverse()
    while path[-1] != target and len(path) <= MOST_STEPS and path[-1] not in path[:-1]:
        onward = {way: to for way, to in corridors[path[-1]].items() if to != path[-2]}
        if not onward:
            break
        path.append(onward[way_toward(target, onward)])
    return tuple(path)


@cache
def _dot(look: Look) -> Sprite:
    return Bitmap(2, 2, look.ramp.light).sprite().outlined(INK)


@cache
def _shy_circle() -> Sprite:
    radius, dash = YELLOW_SHY_CELLS * CELL_PIXELS, LOOKS[GhostColour.YELLOW].ramp.base
    picture = Bitmap(2 * radius + 1, 2 * radius + 1)
    for step in range(CIRCLE_DOTS * 12):
        angle = step * tau / (CIRCLE_DOTS * 12)
        if step % 12 < 6:
            picture.dot(dash, round(radius * (1 + cos(angle))), round(radius * (1 + sin(angle))))
    return picture.sprite().outlined(INK)


def draw_reasons(surface: Surface, maze: Maze, ghost: Ghost, situation: Situation) -> None:
    """Draw the circle that Yellow fears to enter, or the line that Blue aims along from Red."""
    if not (ghost.is_hunting and is_chasing(ghost, situation)):
        return
    if ghost.colour is GhostColour.YELLOW:
        surface.centre(_shy_circle(), *maze.centre_of(*situation.pacman.cell))
    elif ghost.colour is GhostColour.BLUE and situation.red:
        x, y = maze.centre_of(*situation.red.cell)
        goal_x, goal_y = maze.centre_of(*target_of(ghost, situation))
        dot, count = _dot(LOOKS[ghost.colour]), int(hypot(goal_x - x, goal_y - y)) // DOT_SPACING
        for step in range(1, count):
            surface.centre(dot, x + (goal_x - x) * step // count, y + (goal_y - y) * step // count)


def draw_aim(
    surface: Surface, maze: Maze, ghost: Ghost, place: tuple[int, int], situation: Situation
) -> None:
    """A target beyond the maze is shown at its edge. A frightened ghost wears a question mark."""
    field = Box(0, 0, maze.picture.width, maze.picture.height)
    if ghost.is_hunting:
        (x, y), room = maze.centre_of(*target_of(ghost, situation)), field.grown(-SIGHT_RADIUS)
        x, y = clamp(x, room.x, room.right), clamp(y, room.y, room.bottom)
        draw_target(surface, ghost.colour, x, y, field)
    elif ghost.is_frightened:
        surface.centre(badge(LOOKS[ghost.colour], "?"), place[0] + 10, place[1] - 9)
