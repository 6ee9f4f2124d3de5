"""Where each ghost wants to be, and how it gets there."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.core.clock import seconds
from games.core.controls import Way
from games.core.rng import Rng
from games.pacman.arcade.difficulty import Speeds
from games.pacman.arcade.layout import Layout, Spot
from games.pacman.arcade.pieces import Ghost, GhostState, PacMan
from games.pacman.board import Cell
from games.pacman.pieces import GhostColour
from games.pacman.units import CELL_UNITS, UNITS_PER_PERCENT

PINK_LEAD_CELLS = 4
BLUE_LEAD_CELLS = 2
YELLOW_SHY_CELLS = 8

FURY_PERCENT = 5
EYES_PERCENT = 160
LEAVING_PERCENT = 40
REST_TICKS = seconds(2)
REVIVAL_CELLS = 3
"""A loose ghost does not revive until PacMan is this far from its haunt."""


@dataclass(slots=True)
class Situation:
    """All that the ghosts know of the game on one tick."""

    layout: Layout
    speeds: Speeds
    pacman: PacMan
    red: Ghost | None
    """Blue works out its target from where the first Red is. A maze may have no ghosts."""
    is_scatter: bool
    fury: int
    """How many times Red has sped up."""


def chase_target(colour: GhostColour, at: Cell, prey: Cell, facing: Way, red: Cell) -> Cell | None:
    """The cell that a chasing ghost heads for, or None if it heads for its corner.

    The ghost is `at` a cell, and PacMan is in `prey` and `facing` a way. A target may be in a wall,
    or outside the maze.
    """
    match colour:
        case GhostColour.PINK:
            return _ahead(prey, facing, PINK_LEAD_CELLS)
        case GhostColour.BLUE:
            pivot = _ahead(prey, facing, BLUE_LEAD_CELLS)
            return Cell(2 * pivot.x - red.x, 2 * pivot.y - red.y)
        case GhostColour.YELLOW if _squared_distance(at, prey) < YELLOW_SHY_CELLS**2:
            return None
    return prey


def is_chasing(ghost: Ghost, situation: Situation) -> bool:
    return not situation.is_scatter or (ghost is situation.red and situation.fury > 0)


def target_of(ghost: Ghost, situation: Situation) -> Cell:
    """The cell that a ghost heads for while it is not frightened."""
    pacman, red = situation.pacman, situation.red or ghost
    target = chase_target(ghost.colour, ghost.cell, pacman.cell, pacman.facing, red.cell)
    if target and is_chasing(ghost, situation):
        return target
    return situation.layout.corner(ghost.colour)


def way_toward(target: Cell, exits: Mapping[Way, Cell]) -> Way:
    """The exit that is nearest to the target in a straight line. The first one wins a tie."""
    return min(exits, key=lambda way: _squared_distance(exits[way], target))


def hunting_percent(ghost: Ghost, situation: Situation) -> int:
    """A ghost's speed while it is neither frightened nor in a tunnel."""
    fury = situation.fury if ghost is situation.red else 0
    return situation.speeds.ghost + fury * FURY_PERCENT


def move_ghost(ghost: Ghost, situation: Situation, rng: Rng) -> bool:
    """Move a ghost for one tick. Tells whether it was eyes and has just revived in its bed."""
    layout, state = situation.layout, ghost.state
    if state is GhostState.ROAMING:
        _follow_corridors(ghost, _roaming_percent(ghost, situation), situation, rng)
    elif state is GhostState.WAITING:
        return False
    elif state is GhostState.RETURNING:
        _follow_corridors(ghost, EYES_PERCENT, situation, rng)
    elif state is GhostState.LEAVING:
        if ghost.drift(layout.porch, LEAVING_PERCENT * UNITS_PER_PERCENT):
            ghost.state, ghost.facing = GhostState.ROAMING, Way.LEFT
    elif state is GhostState.ENTERING and ghost.haunt:
        ghost.rest_ticks = max(ghost.rest_ticks - 1, 0)
        is_clear = _squared_distance(ghost.haunt, situation.pacman.cell) >= REVIVAL_CELLS**2
        if is_clear and not ghost.rest_ticks:
            ghost.state = GhostState.ROAMING
            ghost.facing = _next_way(ghost, situation, rng)
            return True
    elif state is GhostState.ENTERING:
        bed = layout.bed(ghost.colour)
        goal = bed if ghost.y == bed.y else Spot(layout.porch.x, bed.y)
        ghost.drift(goal, EYES_PERCENT * UNITS_PER_PERCENT)
        if (ghost.x, ghost.y) == bed:
            ghost.state = GhostState.LEAVING
            return True
    return False


def ghost_percent(ghost: Ghost, situation: Situation) -> int:
    """A ghost's speed, whatever it is doing."""
    state = ghost.state
    if state is GhostState.ROAMING:
        return _roaming_percent(ghost, situation)
    if state is GhostState.WAITING or (state is GhostState.ENTERING and ghost.haunt):
        return 0
    return LEAVING_PERCENT if state is GhostState.LEAVING else EYES_PERCENT


def _roaming_percent(ghost: Ghost, situation: Situation) -> int:
    speeds = situation.speeds
    if (ghost.x // CELL_UNITS, ghost.y // CELL_UNITS) in situation.layout.tunnel_set:
        return speeds.in_tunnel
    return speeds.frightened if ghost.is_frightened else hunting_percent(ghost, situation)


def _follow_corridors(ghost: Ghost, percent: int, situation: Situation, rng: Rng) -> None:
    """A ghost turns only at the very middle of a cell, so it cuts no corner."""
    layout, to_centre = situation.layout, CELL_UNITS - ghost.past_centre % CELL_UNITS
    distance = percent * UNITS_PER_PERCENT
    if distance >= to_centre:
        ghost.go(to_centre, layout)
        distance -= to_centre
        if ghost.is_eyes and ghost.cell in ((ghost.haunt,) if ghost.haunt else layout.porch_cells):
            ghost.state, ghost.rest_ticks = GhostState.ENTERING, REST_TICKS
            return
        ghost.facing, ghost.must_reverse = _next_way(ghost, situation, rng), False
    ghost.go(distance, layout)


def _next_way(ghost: Ghost, situation: Situation, rng: Rng) -> Way:
    """The way that a ghost turns at the middle of a cell. Eyes take a shortest path home."""
    exits, back = situation.layout.board.corridors[ghost.cell], ghost.facing.opposite
    if ghost.is_eyes:
        steps = situation.layout.steps_to(ghost.haunt)
        return min(exits, key=lambda way: steps[exits[way]])
    onward = {way: to for way, to in exits.items() if way is not back}
    if ghost.must_reverse or not onward:
        return back
    if ghost.is_frightened:
        return rng.choice(list(onward))
    return way_toward(target_of(ghost, situation), onward)


def _ahead(cell: Cell, way: Way, cells: int) -> Cell:
    return Cell(cell.x + way.dx * cells, cell.y + way.dy * cells)


def _squared_distance(one: Cell, other: Cell) -> int:
    return (one.x - other.x) ** 2 + (one.y - other.y) ** 2
