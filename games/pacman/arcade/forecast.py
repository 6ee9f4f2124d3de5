"""The autopilot's guess at the next two seconds: cell by cell, and blind to changes of wave."""

from typing import NamedTuple

from games.core.controls import Way
from games.pacman.arcade.layout import HALF_TILE, PERCENT, TILE
from games.pacman.arcade.minds import (
    LEAVING_PERCENT,
    chase_target,
    hunting_percent,
    is_chasing,
    way_toward,
)
from games.pacman.arcade.pieces import Errand, Ghost
from games.pacman.arcade.rules import Hunt
from games.pacman.board import Cell
from games.pacman.pieces import Colour

HORIZON_STEPS = 16


class Habits(NamedTuple):
    colour: Colour
    is_chasing: bool
    tile_ticks: float
    harmless_until: int


class Sighting(NamedTuple):
    """A ghost on its way from one cell to the middle of the next. Times are the world's ticks."""

    origin: Cell
    cell: Cell
    due_at: float
    must_reverse: bool
    habits: Habits

    def is_deadly_at(self, tick: float) -> bool:
        return tick > self.habits.harmless_until


def tile_ticks(percent: float) -> float:
    return TILE / (percent * PERCENT)


def sight(ghost: Ghost, world: Hunt, misjudged_percent: int) -> Sighting | None:
    """None for eyes, and for a ghost in its bed. One that is leaving counts as on the porch."""
    if ghost.is_eyes or ghost.errand is Errand.WAITING:
        return None
    layout, speeds = world.layout, world.difficulty.speeds
    pace = tile_ticks(hunting_percent(ghost, world)) * (100 + misjudged_percent) / 100
    harmless_until = world.tick + world.fright_ticks if ghost.is_frightened else 0
    habits = Habits(ghost.colour, is_chasing(ghost, world), pace, harmless_until)
    if ghost.errand is Errand.LEAVING:
        left, right = layout.porch_cells
        distance = abs(ghost.x - layout.porch.x) + ghost.y - layout.porch.y
        due_at = world.tick + distance / (LEAVING_PERCENT * PERCENT)
        return Sighting(right, left, due_at, False, habits)
    cell, past_centre = ghost.cell, ghost.past_centre
    exits = layout.board.corridors[cell]
    ends = (exits[ghost.facing.opposite], cell) if past_centre < 0 else (cell, exits[ghost.facing])
    if cell in layout.tunnels:
        pace = tile_ticks(speeds.in_tunnel)
    due_at = world.tick + (1 - past_centre % TILE / TILE) * pace
    return Sighting(*ends, due_at, ghost.must_reverse, habits)


class Forecast:
    def __init__(self, world: Hunt, ghosts: list[Sighting], berth_ticks: int) -> None:
        """He counts as caught if he misses a ghost by less than `berth_ticks`."""
        self._world, self._ghosts, self._berth_ticks = world, ghosts, berth_ticks
        self._corridors = world.layout.board.corridors
        self._speeds = world.difficulty.speeds
        self._pace = tile_ticks(self._speeds.pacman)
        self._refuges = world.layout.power_dots if world.difficulty.fright_ticks else ()

    def steps_survived(self, way: Way) -> int:
        """How far he can get by starting this way, up to HORIZON_STEPS."""
        pacman = self._world.pacman
        along = way.dx * pacman.facing.dx + way.dy * pacman.facing.dy
        out_at = self._world.tick + (HALF_TILE - pacman.past_centre * along) / TILE * self._pace
        ghosts = self._after_stay(self._ghosts, pacman.cell, way, self._world.tick, out_at)
        return 0 if ghosts is None else self._run(pacman.cell, way, out_at, ghosts, 1)

    def _run(self, origin: Cell, way: Way, in_at: float, ghosts: list[Sighting], steps: int) -> int:
        cell = self._corridors[origin][way]
        has_dot = cell in self._world.dots
        is_refuge = has_dot and (cell in self._refuges or self._world.dots_left == 1)
        best = steps
        for onward, to in self._corridors[cell].items():
            if best == HORIZON_STEPS or to == origin:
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
        """Where the ghosts are once he has crossed a cell, or None if one met him in it."""
        later = []
        for ghost in ghosts:
            is_deadly, reach = ghost.is_deadly_at(out_at), ghost.habits.tile_ticks / 2
            if is_deadly and ghost.origin == cell and ghost.due_at - reach > in_at:
                return None
            while ghost.due_at < out_at:
                if is_deadly and ghost.cell == cell and ghost.due_at + reach > in_at:
                    return None
                ghost = self._next_leg(ghost, cell, facing, ghosts[0].cell)
            if (
                is_deadly
                and ghost.cell == cell
                and ghost.due_at - reach < out_at + self._berth_ticks
            ):
                return None
            later.append(ghost)
        return later

    def _next_leg(self, ghost: Sighting, prey: Cell, facing: Way, red: Cell) -> Sighting:
        origin, cell, due_at, must_reverse, habits = ghost
        layout = self._world.layout
        onward = {way: to for way, to in self._corridors[cell].items() if to != origin}
        if must_reverse:
            to = origin
        elif len(onward) == 1:
            (to,) = onward.values()
        else:
            target = habits.is_chasing and chase_target(habits.colour, cell, prey, facing, red)
            to = onward[way_toward(target or layout.corner(habits.colour), onward)]
        pace = habits.tile_ticks
        if to in layout.tunnels:
            pace = tile_ticks(self._speeds.in_tunnel)
        elif due_at < habits.harmless_until:
            pace = tile_ticks(self._speeds.frightened)
        return Sighting(cell, to, due_at + pace, False, habits)
