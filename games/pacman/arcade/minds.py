"""Where each ghost wants to be, and how it gets there."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from games.core.controls import Way
from games.pacman.arcade.layout import PERCENT, TILE, Spot
from games.pacman.arcade.pieces import Errand, Ghost
from games.pacman.board import Cell
from games.pacman.pieces import Colour

if TYPE_CHECKING:
    from games.pacman.arcade.rules import Hunt

PINK_LEAD_TILES = 4
BLUE_LEAD_TILES = 2
YELLOW_SHY_TILES = 8

FURY_PERCENT = 5
EYES_PERCENT = 160
LEAVING_PERCENT = 40


def chase_target(colour: Colour, at: Cell, prey: Cell, facing: Way, red: Cell) -> Cell | None:
    """For a ghost `at` a cell, when PacMan is in `prey` and `facing` a way. None is its corner.

    A target may be in a wall, or outside the maze.
    """
    match colour:
        case Colour.PINK:
            return _ahead(prey, facing, PINK_LEAD_TILES)
        case Colour.BLUE:
            pivot = _ahead(prey, facing, BLUE_LEAD_TILES)
            return Cell(2 * pivot.x - red.x, 2 * pivot.y - red.y)
        case Colour.YELLOW if _squared_distance(at, prey) < YELLOW_SHY_TILES**2:
            return None
    return prey


def is_chasing(ghost: Ghost, world: "Hunt") -> bool:
    return not world.is_scatter or (ghost.colour is Colour.RED and world.fury > 0)


def target_of(ghost: Ghost, world: "Hunt") -> Cell:
    """Where it heads while it is not frightened."""
    pacman, red = world.pacman, world.ghosts[Colour.RED]
    target = chase_target(ghost.colour, ghost.cell, pacman.cell, pacman.facing, red.cell)
    return target if target and is_chasing(ghost, world) else world.layout.corner(ghost.colour)


def way_toward(target: Cell, exits: Mapping[Way, Cell]) -> Way:
    """The exit that is nearest in a straight line. They come in the order that settles ties."""
    return min(exits, key=lambda way: _squared_distance(exits[way], target))


def hunting_percent(ghost: Ghost, world: "Hunt") -> int:
    """Its speed while it is neither frightened nor in a tunnel."""
    fury = world.fury if ghost.colour is Colour.RED else 0
    return world.difficulty.speeds.ghost + fury * FURY_PERCENT


def move_ghost(ghost: Ghost, world: "Hunt") -> None:
    """One tick of its errand."""
    layout, errand = world.layout, ghost.errand
    if errand is Errand.ROAMING:
        _follow_corridors(ghost, _roaming_percent(ghost, world) * PERCENT, world)
    elif errand is Errand.RETURNING:
        _follow_corridors(ghost, EYES_PERCENT * PERCENT, world)
    elif errand is Errand.LEAVING:
        if ghost.drift(layout.porch, LEAVING_PERCENT * PERCENT):
            ghost.errand, ghost.facing = Errand.ROAMING, Way.LEFT
    elif errand is Errand.ENTERING:
        bed = layout.bed(ghost.colour)
        ghost.drift(
            bed if ghost.y == bed.y else Spot(layout.porch.x, bed.y), EYES_PERCENT * PERCENT
        )
        if (ghost.x, ghost.y) == bed:
            ghost.errand = Errand.LEAVING
            world.report("revive", *bed, ghost.colour)


def _roaming_percent(ghost: Ghost, world: "Hunt") -> int:
    speeds = world.difficulty.speeds
    if (ghost.x // TILE, ghost.y // TILE) in world.layout.tunnels:
        return speeds.in_tunnel
    return speeds.frightened if ghost.is_frightened else hunting_percent(ghost, world)


def _follow_corridors(ghost: Ghost, distance: int, world: "Hunt") -> None:
    """A ghost turns only at the very middle of a cell, so it cuts no corner."""
    layout, to_centre = world.layout, TILE - ghost.past_centre % TILE
    if distance >= to_centre:
        ghost.go(to_centre, layout)
        distance -= to_centre
        if ghost.is_eyes and ghost.cell in layout.porch_cells:
            ghost.errand = Errand.ENTERING
            return
        ghost.facing, ghost.must_reverse = _next_way(ghost, world), False
    ghost.go(distance, layout)


def _next_way(ghost: Ghost, world: "Hunt") -> Way:
    """Eyes take a shortest path, so they never stray."""
    exits, back = world.layout.board.corridors[ghost.cell], ghost.facing.opposite
    if ghost.is_eyes:
        return min(exits, key=lambda way: world.layout.steps_home[exits[way]])
    if ghost.must_reverse:
        return back
    onward = {way: to for way, to in exits.items() if way is not back}
    if ghost.is_frightened:
        return world.rng.choice(list(onward))
    return way_toward(target_of(ghost, world), onward)


def _ahead(cell: Cell, way: Way, tiles: int) -> Cell:
    return Cell(cell.x + way.dx * tiles, cell.y + way.dy * tiles)


def _squared_distance(one: Cell, other: Cell) -> int:
    return (one.x - other.x) ** 2 + (one.y - other.y) ** 2
