"""Plays Arcade PacMan: it makes for the best prize, by any way that it sees an escape from."""

from collections import deque

from games.core.clock import seconds
from games.core.controls import IDLE, Controls, Way
from games.core.piloting import slips
from games.core.rng import Rng
from games.core.skill import EXPERT, Skill
from games.pacman.arcade.forecast import HORIZON_STEPS, Forecast, Sighting, sight
from games.pacman.arcade.phases import Phase
from games.pacman.arcade.rules import ArcadePacMan
from games.pacman.board import Cell

CLEARANCES_TICKS = (8, 0)
"""The pilot tries to miss ghosts by the first of these, and settles for the second."""
RETHINK_TICKS = 12
"""The pilot thinks again in each new cell, and this often at a standstill."""
COMMIT_TICKS = seconds(1)
"""Once the pilot has turned back, only danger makes it do so again for this long."""
POUNCE_TICKS = seconds(1)
"""A ghost with less fright left than this is no prey."""
NEAR_CELLS = 9
WARY_STEPS = 6
"""The pilot would rather not run towards an oncoming ghost that is this close."""

DOT_WORTH, POWER_WORTH, FRUIT_WORTH, GHOST_WORTH = 10, 40, 60, 100
UNTIMELY_POWER_WORTH = 2
"""A power dot is worth only this when no ghost is near enough to catch."""


class Autopilot:
    """The pilot taps a key for each turn.

    With less than full skill it sees the ghosts as they were `reaction_ticks` ago, misjudges their
    speed by up to `error_percent`, and presses that share of its turns too late.
    """

    def __init__(self, world: ArcadePacMan, skill: Skill = EXPERT) -> None:
        self._world, self._skill = world, skill
        self._rng = Rng(world.rng.state + world.tick + 1)
        self._seen: deque[list[Sighting]] = deque(maxlen=skill.reaction_ticks + 1)
        self._thought_in: Cell | None = None
        self._think_at = self._committed_until = 0
        self._late_press: Way | None = None

    def controls(self) -> Controls:
        world = self._world
        if world.phase is not Phase.PLAYING:
            self._seen.clear()
            self._thought_in = self._late_press = None
            return IDLE
        is_in_new_cell = world.pacman.cell != self._thought_in
        is_due = world.tick >= self._think_at or (is_in_new_cell and not self._late_press)
        if is_due or self._skill.reaction_ticks:
            self._look()
        way = self._press() if is_due else None
        return Controls(way, way)

    def _look(self) -> None:
        world, error = self._world, self._skill.error_percent
        situation = world.situation()
        sightings = (
            sight(ghost, world, situation, self._rng.between(-error, error))
            for ghost in world.ghosts
        )
        self._seen.append([seen for seen in sightings if seen])

    def _press(self) -> Way | None:
        world, pacman = self._world, self._world.pacman
        if way := self._late_press:
            self._thought_in = self._late_press = None
            return way
        self._thought_in, self._think_at = pacman.cell, world.tick + RETHINK_TICKS
        way = self._best_way(self._seen[0])
        if way is (pacman.next_turn or pacman.facing):
            return None
        if way is pacman.facing.opposite:
            self._committed_until = world.tick + COMMIT_TICKS
        if slips(self._skill, self._rng):
            self._late_press = way
            self._think_at = world.tick + self._rng.below(self._skill.reaction_ticks) + 1
            return None
        return way

    def _best_way(self, ghosts: list[Sighting]) -> Way:
        ways = self._ways_by_worth(ghosts)
        ways.sort(key=lambda way: self._leads_to_ghost(way, ghosts))
        steps = {}
        for clearance_ticks in CLEARANCES_TICKS:
            forecast = Forecast(self._world, ghosts, clearance_ticks)
            for way in ways:
                steps[way] = forecast.steps_survived(way)
                if steps[way] == HORIZON_STEPS:
                    return way
        return max(ways, key=steps.__getitem__)

    def _ways_by_worth(self, ghosts: list[Sighting]) -> list[Way]:
        """The open ways, best first. A prize counts less with distance, and half if behind."""
        world, here = self._world, self._world.pacman.cell
        corridors, prizes = world.layout.board.corridors, self._prizes(ghosts)
        richest = max([DOT_WORTH, *prizes.values()])
        worth = dict.fromkeys(corridors[here], 0.0)
        reached = {here, *(seen.cell for seen in ghosts if seen.is_deadly_at(world.tick))}
        queue = [(cell, way, 1) for way, cell in corridors[here].items()]
        best = 0.0
        for cell, way, steps in queue:
            if best * steps > 2 * richest:
                break
            if cell not in reached:
                reached.add(cell)
                if prize := prizes.get(cell, DOT_WORTH * (cell in world.dots)):
                    worth[way] = max(worth[way], prize / steps)
                    best = max(best, worth[way])
                queue += [(to, way, steps + 1) for to in corridors[cell].values()]
        if (back := world.pacman.facing.opposite) in worth:
            worth[back] = -1 if world.tick < self._committed_until else worth[back] / 2 - 0.001
        return sorted(worth, key=worth.__getitem__, reverse=True)

    def _leads_to_ghost(self, way: Way, ghosts: list[Sighting]) -> bool:
        world, here = self._world, self._world.pacman.cell
        corridors = world.layout.board.corridors
        coming = {(seen.cell, seen.origin) for seen in ghosts if seen.is_deadly_at(world.tick)}
        legs = {(here, corridors[here][way])}
        for _ in range(WARY_STEPS):
            if not coming.isdisjoint(legs):
                return True
            legs = {(at, to) for back, at in legs for to in corridors[at].values() if to != back}
        return False

    def _prizes(self, ghosts: list[Sighting]) -> dict[Cell, int]:
        """The worth of each cell that holds a power dot, a fruit or a ghost that can be eaten."""
        world, (x, y) = self._world, self._world.pacman.cell
        is_timely = not world.fright_ticks and any(
            abs(seen.cell.x - x) + abs(seen.cell.y - y) < NEAR_CELLS for seen in ghosts
        )
        worth = POWER_WORTH if is_timely else UNTIMELY_POWER_WORTH
        prizes = {cell: worth for cell in world.layout.power_dots if cell in world.dots}
        if world.fruit_ticks:
            prizes.update(dict.fromkeys(world.layout.fruit_cells, FRUIT_WORTH))
        for seen in ghosts:
            if not seen.is_deadly_at(world.tick + POUNCE_TICKS):
                prizes[seen.cell] = GHOST_WORTH
        return prizes
