"""The autopilot's guess at the next two seconds: cell by cell, and blind to changes of wave."""

from typing import NamedTuple

from games.core.controls import Way
from games.pacman.arcade.minds import (
    LEAVING_PERCENT,
    Situation,
    chase_target,
    hunting_percent,
    is_chasing,
    way_toward,
)
from games.pacman.arcade.pieces import Ghost, GhostState
from games.pacman.arcade.rules import ArcadePacMan
from games.pacman.board import Cell
from games.pacman.pieces import GhostColour
from games.pacman.units import CELL_UNITS, HALF_CELL_UNITS, UNITS_PER_PERCENT

HORIZON_STEPS = 16
MOST_TRIES = 150
"""The most cells tried for one way. An open room has far too many routes to try them all."""


class Traits(NamedTuple):
    """What the forecast takes to stay the same about a ghost."""

    colour: GhostColour
    is_chasing: bool
    cell_ticks: float
    harmless_until: int


class Sighting(NamedTuple):
    """A ghost on its way from one cell to the middle of the next. Times are the world's ticks."""

    origin: Cell
    cell: Cell
    due_at: float
    must_reverse: bool
    traits: Traits

    def is_deadly_at(self, tick: float) -> bool:
        return tick > self.traits.harmless_until


def cell_ticks(percent: float) -> float:
    return CELL_UNITS / (percent * UNITS_PER_PERCENT)


def sight(
    ghost: Ghost, world: ArcadePacMan, situation: Situation, misjudged_percent: int
) -> Sighting | None:
    """What the pilot sees of a ghost, or None if the ghost is eyes or in its bed.

    A ghost that is leaving the lair counts as on the porch.
    """
    if ghost.is_eyes or ghost.state is GhostState.WAITING:
        return None
    layout, speeds = situation.layout, situation.speeds
    pace = cell_ticks(hunting_percent(ghost, situation)) * (100 + misjudged_percent) / 100
    harmless_until = world.tick + world.fright_ticks if ghost.is_frightened else 0
    traits = Traits(ghost.colour, is_chasing(ghost, situation), pace, harmless_until)
    if ghost.state is GhostState.LEAVING:
        left, right = layout.porch_cells
        distance = abs(ghost.x - layout.porch.x) + ghost.y - layout.porch.y
        due_at = world.tick + distance / (LEAVING_PERCENT * UNITS_PER_PERCENT)
        return Sighting(right, left, due_at, False, traits)
    cell, past_centre = ghost.cell, ghost.past_centre
    exits = layout.board.corridors[cell]
    ends = (exits[ghost.facing.opposite], cell) if past_centre < 0 else (cell, exits[ghost.facing])
    if cell in layout.tunnel_set:
        pace = cell_ticks(speeds.in_tunnel)
    due_at = world.tick + (1 - past_centre % CELL_UNITS / CELL_UNITS) * pace
    return Sighting(*ends, due_at, ghost.must_reverse, traits)


class Forecast:
    def __init__(self, world: ArcadePacMan, ghosts: list[Sighting], clearance_ticks: int) -> None:
        """PacMan counts as caught if he misses a ghost by less than `clearance_ticks`."""
        self._world, self._ghosts, self._clearance_ticks = world, ghosts, clearance_ticks
        self._corridors = world.layout.board.corridors
        self._speeds = world.difficulty.speeds
        self._pace = cell_ticks(self._speeds.pacman)
        self._refuges = world.layout.power_dots if world.difficulty.fright_ticks else ()
        self._tries_left = 0

    def steps_survived(self, way: Way) -> int:
        """How many cells PacMan can run by starting this way, up to HORIZON_STEPS."""
        pacman, self._tries_left = self._world.pacman, MOST_TRIES
        along = way.dx * pacman.facing.dx + way.dy * pacman.facing.dy
        out_at = (
            self._world.tick
            + (HALF_CELL_UNITS - pacman.past_centre * along) / CELL_UNITS * self._pace
        )
        ghosts = self._after_stay(self._ghosts, pacman.cell, way, self._world.tick, out_at)
        return 0 if ghosts is None else self._run(pacman.cell, way, out_at, ghosts, 1)

    def _run(self, origin: Cell, way: Way, in_at: float, ghosts: list[Sighting], steps: int) -> int:
        cell = self._corridors[origin][way]
        has_dot = cell in self._world.dots
        is_refuge = has_dot and (cell in self._refuges or self._world.dots_left == 1)
        best, exits = steps, self._corridors[cell]
        self._tries_left -= 1
        for onward, to in exits.items():
            if best == HORIZON_STEPS or self._tries_left < 0 or (to == origin and len(exits) > 1):
                continue
            out_at = in_at + has_dot + (self._pace if onward is way else self._pace / 2)
            later = self._after_stay(ghosts, cell, onward, in_at, out_at)
            if later is not None:
                if is_refuge:
                    return HORIZON_STEPS
                best = max(best, self._run(cell, onward, out_at, later, steps + 1))
        return best

    def _after_stay(
        self, ghosts: list[Sighting], cell: Cell, facing: Way, in_at: float, out_at: float
    ) -> list[Sighting] | None:
        """Where the ghosts are once PacMan has crossed a cell, or None if one met him in it."""
        later = []
        for ghost in ghosts:
            is_deadly, reach = ghost.is_deadly_at(out_at), ghost.traits.cell_ticks / 2
            if is_deadly and ghost.origin == cell and ghost.due_at - reach > in_at:
                return None
            while ghost.due_at < out_at:
                if is_deadly and ghost.cell == cell and ghost.due_at + reach > in_at:
                    return None
                ghost = self._next_leg(ghost, cell, facing, ghosts[0].cell)
            if (
                is_deadly
                and ghost.cell == cell
                and ghost.due_at - reach < out_at + self._clearance_ticks
            ):
                return None
            later.append(ghost)
        return later

    def _next_leg(self, ghost: Sighting, prey: Cell, facing: Way, red: Cell) -> Sighting:
        origin, cell, due_at, must_reverse, traits = ghost
        layout = self._world.layout
        onward = {way: to for way, to in self._corridors[cell].items() if to != origin}
        if must_reverse or not onward:
            to = origin
        elif len(onward) == 1:
            (to,) = onward.values()
        else:
            target = traits.is_chasing and chase_target(traits.colour, cell, prey, facing, red)
            to = onward[way_toward(target or layout.corner(traits.colour), onward)]
        pace = traits.cell_ticks
        if to in layout.tunnel_set:
            pace = cell_ticks(self._speeds.in_tunnel)
        elif due_at < traits.harmless_until:
            pace = cell_ticks(self._speeds.frightened)
        return Sighting(cell, to, due_at + pace, False, traits)
