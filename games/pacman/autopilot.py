"""Plays Classic PacMan. The ghosts' patrols are fixed, so it knows when each cell is safe."""

from games.core.controls import IDLE, Controls, Way
from games.pacman.board import Cell
from games.pacman.gait import STEP_TICKS
from games.pacman.rules import ClassicPacMan, ghost_steps_by

ESCAPE_BEATS = 24
"""The pilot goes to a cell only if PacMan could then stay alive for this many steps."""

Route = list[Way | None]
"""A step for each beat, last first. None is a beat spent standing still."""


class Forecast:
    """Looks ahead in beats, each the time of one step. Beat 0 starts on the next tick."""

    def __init__(self, world: ClassicPacMan, clearance: int) -> None:
        """A cell counts as haunted for `clearance` more ghost steps after a ghost has left it."""
        self._world = world
        self._clearance = clearance
        self._haunted: dict[int, set[Cell]] = {}
        self._doomed: set[tuple[Cell, int]] = set()

    def route_to_coin(self) -> Route | None:
        """The route to the nearest coin that PacMan can reach without a pause and escape from."""
        world = self._world
        corridors = world.board.corridors
        arrivals: dict[Cell, tuple[Cell, Way]] = {}
        queue = [(world.pacman.cell, 0)]
        for cell, beat in queue:
            haunted = self._haunted_on(beat)
            for way, to in corridors[cell].items():
                if to in arrivals or to in haunted or to == world.pacman.cell:
                    continue
                arrivals[to] = cell, way
                if to in world.coins and self._survives(to, beat, beat + ESCAPE_BEATS):
                    return self._retrace(to, arrivals)
                queue.append((to, beat + 1))
        return None

    def dodge(self) -> Route | None:
        """A route of one beat that keeps PacMan alive, standing still if that will do."""
        here = self._world.pacman.cell
        options: dict[Way | None, Cell] = {None: here}
        options.update(self._world.board.corridors[here].items())
        for way, cell in options.items():
            if self._survives(cell, 0, ESCAPE_BEATS):
                return [way]
        return None

    def _retrace(self, cell: Cell, arrivals: dict[Cell, tuple[Cell, Way]]) -> Route:
        route: Route = []
        while cell in arrivals:
            cell, way = arrivals[cell]
            route.append(way)
        return route

    def _survives(self, cell: Cell, beat: int, last_beat: int) -> bool:
        if cell in self._haunted_on(beat) or (cell, beat) in self._doomed:
            return False
        onward = (cell, *self._world.board.corridors[cell].values())
        if beat == last_beat or any(self._survives(to, beat + 1, last_beat) for to in onward):
            return True
        self._doomed.add((cell, beat))
        return False

    def _haunted_on(self, beat: int) -> set[Cell]:
        if beat not in self._haunted:
            eve = self._world.tick + beat * STEP_TICKS
            first = max(0, ghost_steps_by(eve) - self._clearance)
            self._haunted[beat] = {
                patrol.cell_after(steps)
                for patrol in self._world.patrols
                for steps in range(first, ghost_steps_by(eve + STEP_TICKS) + 1)
            }
        return self._haunted[beat]


class Autopilot:
    """The pilot presses a key for each step, no faster than a held key repeats."""

    def __init__(self, world: ClassicPacMan) -> None:
        self._world = world
        self._route: Route = []
        self._beat_at = world.pacman.moved_at + STEP_TICKS

    def controls(self) -> Controls:
        tick = self._world.tick + 1
        if tick < self._beat_at:
            return IDLE
        self._beat_at = tick + STEP_TICKS
        self._route = self._route or self._plan()
        way = self._route.pop()
        return Controls(held=way, tapped=way)

    def _plan(self) -> Route:
        """The route keeps a step behind any ghost, unless PacMan is cornered."""
        for clearance in (1, 0):
            forecast = Forecast(self._world, clearance)
            if route := forecast.route_to_coin() or forecast.dodge():
                return route
        return [None]
