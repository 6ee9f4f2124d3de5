"""Plays Arcade PacMan as a person does: by which corridors he can reach before any ghost can."""

from collections import deque
from functools import lru_cache
from typing import NamedTuple

from games.engine.clock import seconds
from games.engine.controls import IDLE, Controls, Way
from games.engine.rng import Rng
from games.engine.skill import EXPERT, Skill
from games.pacman.arcade.layout import HALF_TILE, PERCENT, TILE, Layout
from games.pacman.arcade.minds import FURY_PERCENT, LEAVING_PERCENT
from games.pacman.arcade.pieces import Errand, Ghost
from games.pacman.arcade.rules import Hunt, Phase
from games.pacman.board import Cell
from games.pacman.pieces import Colour

ESCAPE_STEPS = 12
"""A way is safe if he can run this far down it, whatever the ghosts do."""
MARGIN_TICKS = 4
NEAR_TICKS = seconds(1.2)
"""A power dot is worth eating with a ghost this close."""
PONDER_TICKS = 10
"""It thinks again in each new cell, and this often at a standstill."""
NEVER = 9999

DOT_WORTH, POWER_WORTH, FRUIT_WORTH, GHOST_WORTH = 100, 300, 500, 900
STEADY_PERCENT = 135
"""How much more a prize counts if he need not turn back for it."""


class Sighting(NamedTuple):
    """A ghost, as he saw it."""

    cell: Cell
    facing: Way | None
    """None if it may go any way."""
    head_start_ticks: float
    """Negative while it is not yet at the middle of that cell."""
    tile_ticks: float
    fright_ticks: int


class Prospect(NamedTuple):
    """What lies down one way. Safety counts before gain."""

    escape_steps: int
    worth: float


@lru_cache(maxsize=1024)
def ghost_steps(layout: Layout, origin: Cell, facing: Way | None) -> dict[Cell, int]:
    """The fewest steps to the cells that are near enough to matter, without turning back."""
    corridors = layout.board.corridors
    behind = corridors[origin].get(facing.opposite) if facing else None
    steps = {origin: 0}
    queue = [origin]
    for cell in queue:
        count = steps[cell] + (2 if cell in layout.tunnels else 1)
        if count > 2 * ESCAPE_STEPS:
            continue
        for to in corridors[cell].values():
            if to not in steps and (cell != origin or to != behind):
                steps[to] = count
                queue.append(to)
    return steps


class Autopilot:
    """It taps a key for each turn.

    With less than full skill it sees the ghosts as they were `reaction_ticks` ago, misjudges their
    speed by up to `error_percent`, and presses that share of its turns too late.
    """

    def __init__(self, world: Hunt, skill: Skill = EXPERT) -> None:
        self._world, self._skill = world, skill
        self._rng = Rng(world.rng.state + world.tick + 1)
        self._seen: deque[list[Sighting]] = deque(maxlen=skill.reaction_ticks + 1)
        self._thought_in: Cell | None = None
        self._think_at = 0
        self._late_press: Way | None = None

    def controls(self) -> Controls:
        world = self._world
        if world.phase is not Phase.PLAYING:
            self._seen.clear()
            self._thought_in = self._late_press = None
            return IDLE
        pacman = world.pacman
        is_due = world.tick >= self._think_at or (
            pacman.cell != self._thought_in and not self._late_press
        )
        if is_due or self._skill.reaction_ticks:
            self._seen.append([seen for ghost in world.ghosts if (seen := self._sight(ghost))])
        if not is_due:
            return IDLE
        way, self._late_press = self._late_press, None
        if way:
            self._thought_in = None
            return Controls(way, way)
        self._thought_in, self._think_at = pacman.cell, world.tick + PONDER_TICKS
        way = self._best_way()
        if way is (pacman.wish or pacman.facing):
            return IDLE
        if self._rng.below(100) < self._skill.error_percent:
            self._late_press = way
            self._think_at = world.tick + self._rng.between(1, self._skill.reaction_ticks + 1)
            return IDLE
        return Controls(way, way)

    def _sight(self, ghost: Ghost) -> Sighting | None:
        """One that is on its way out of the lair counts as on the porch, but not yet."""
        world = self._world
        if ghost.is_eyes or ghost.errand is Errand.WAITING:
            return None
        fury = world.fury * FURY_PERCENT if ghost.colour is Colour.RED else 0
        speed = (world.difficulty.speeds.ghost + fury) * PERCENT
        fright_ticks = world.fright_ticks if ghost.is_frightened else 0
        if ghost.errand is Errand.LEAVING:
            wait = (ghost.y - world.layout.porch.y - HALF_TILE) / (LEAVING_PERCENT * PERCENT)
            return Sighting(world.layout.porch_cells[1], None, -wait, TILE / speed, fright_ticks)
        facing = None if ghost.must_reverse else ghost.facing
        return Sighting(ghost.cell, facing, ghost.past_centre / speed, TILE / speed, fright_ticks)

    def _best_way(self) -> Way:
        pacman = self._world.pacman
        danger = self._danger()
        prizes = self._prizes(danger)
        prospects = {}
        for way, cell in self._world.layout.board.corridors[pacman.cell].items():
            steps, worth = self._explore(cell, danger, prizes)
            steady = 100 if way is pacman.facing.opposite else STEADY_PERCENT
            prospects[way] = Prospect(steps, (worth + 0.01) * steady)
        return max(prospects, key=prospects.__getitem__)

    def _danger(self) -> dict[Cell, float]:
        """In how many ticks a ghost could be in each cell, and able to catch him."""
        danger: dict[Cell, float] = {}
        age, error = len(self._seen) - 1, self._skill.error_percent
        for cell, facing, head_start, tile_ticks, fright_ticks in self._seen[0]:
            tile_ticks *= 1 + self._rng.between(-error, error) / 100
            early = head_start + tile_ticks / 2 + age - fright_ticks / 3
            for to, steps in ghost_steps(self._world.layout, cell, facing).items():
                ticks = max(steps * tile_ticks - early, fright_ticks - age)
                if ticks < danger.get(to, NEVER):
                    danger[to] = ticks
        return danger

    def _prizes(self, danger: dict[Cell, float]) -> dict[Cell, int]:
        """What is worth more, or less, than a dot. Power dots are saved for when ghosts are near."""
        world = self._world
        power_dots = [cell for cell in world.layout.power_dots if cell in world.dots]
        is_pressed = danger.get(world.pacman.cell, NEVER) < NEAR_TICKS
        worth = POWER_WORTH if is_pressed else DOT_WORTH // (8 if world.fright_ticks else 2)
        prizes = dict.fromkeys(power_dots, worth)
        if world.fruit_ticks:
            prizes.update(dict.fromkeys(world.layout.fruit_cells, FRUIT_WORTH))
        for seen in self._seen[0]:
            if seen.fright_ticks > NEAR_TICKS:
                prizes[seen.cell] = GHOST_WORTH
        return prizes

    def _explore(self, first: Cell, danger: dict[Cell, float], prizes: dict[Cell, int]) -> Prospect:
        """Spread out from a neighbouring cell, through all that he would be out of in time."""
        world = self._world
        corridors, dots, here = world.layout.board.corridors, world.dots, world.pacman.cell
        tile_ticks = TILE / (world.difficulty.speeds.pacman * PERCENT)
        refuges = world.layout.power_dots if world.difficulty.fright_ticks else ()
        richest = max([DOT_WORTH, *prizes.values()])
        reached = {here, first}
        queue = [(first, 1, 2 * tile_ticks + MARGIN_TICKS)]
        escape, best = 0, 0.0
        for cell, steps, out_at in queue:
            if escape == ESCAPE_STEPS and best * steps >= richest:
                break
            if danger.get(cell, NEVER) <= out_at:
                continue
            has_dot = cell in dots
            is_refuge = has_dot and (cell in refuges or world.dots_left == 1)
            escape = ESCAPE_STEPS if is_refuge else max(escape, min(steps, ESCAPE_STEPS))
            best = max(best, prizes.get(cell, DOT_WORTH * has_dot) / steps)
            for to in corridors[cell].values():
                if to not in reached:
                    reached.add(to)
                    queue.append((to, steps + 1, out_at + tile_ticks + has_dot))
        return Prospect(escape, best)
