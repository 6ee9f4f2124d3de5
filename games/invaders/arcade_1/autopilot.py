"""Plays version 1 of Arcade. It glances at the field every few ticks, and acts on that."""

from collections import deque
from typing import NamedTuple

from games.core.box import Box, clamp
from games.core.controls import IDLE, Controls
from games.core.piloting import slips, way_across
from games.core.rng import Rng
from games.core.skill import EXPERT, Skill
from games.core.units import UNITS_PER_PIXEL, to_pixels, to_units
from games.invaders.arcade_1.bunkers import BOTTOM_Y, TOP_Y
from games.invaders.arcade_1.mothership import CORE, GUNS, Mothership, Move
from games.invaders.arcade_1.rules import CENTER_SPEED, SHOT_SPEED, ArcadeInvaders
from games.invaders.arcade_1.threats import MarchForecast, threats
from games.invaders.dodging import (
    FORESIGHT_TICKS,
    LEFTMOST_X,
    RIGHTMOST_X,
    Threat,
    recalled,
    safe_ticks,
)
from games.invaders.pieces import CENTER_START, ROW_PITCH, SHOT_WIDTH, Alien

GLANCE_TICKS = 5
GOOD_AIM = to_units(5)
DETOURS = tuple(
    side * ticks * CENTER_SPEED for ticks in (0, 5, 10, 15, 21, 28, 36, 48) for side in (-1, 1)
)[1:]
AMBUSH_TICKS = (0, 8, 16, 26, 38, 52, 70, 95, 130)
"""The waits after which the pilot thinks of firing at an alien."""


class Glance(NamedTuple):
    tick: int
    threats: list[Threat]


def _flight_ticks(target: Box) -> int:
    return max(CENTER_START.y - to_units(4) - target.bottom, 0) // SHOT_SPEED + 1


class Autopilot:
    """The pilot sees each threat `reaction_ticks` late, and waits as long to change target.

    `error_percent` is how often a glance for threats is skipped, and how far out its aim is.
    """

    def __init__(self, world: ArcadeInvaders, skill: Skill = EXPERT) -> None:
        self._world, self._skill = world, skill
        self._rng = Rng(world.rng.state + 1)
        self._glances: deque[Glance] = deque(maxlen=skill.reaction_ticks // GLANCE_TICKS + 1)
        self._place = self._goal = world.center.x
        self._quarry: Alien | None = None
        self._choose_at = self._glance_at = self._aim_error = 0
        self._shots_seen = world.shots_fired
        self._is_firing = False

    def controls(self) -> Controls:
        world = self._world
        if world.center.wrecked_at is not None or world.wave_due_at is not None:
            self._glances.clear()
            return IDLE
        x = world.center.x
        if world.shots_fired != self._shots_seen:
            self._shots_seen = world.shots_fired
            spread = to_units(self._skill.error_percent) * 3 // 4
            self._aim_error = self._rng.between(-spread, spread)
        if world.tick >= self._glance_at:
            self._glance_at = world.tick + GLANCE_TICKS
            self._goal = self._hunt_mothership(world.mothership, x) or self._hunt_horde(x)
            self._place = self._safest(x, self._notice())
        way = way_across(self._place - x, CENTER_SPEED)
        if world.shot is None or self._is_firing:
            muzzle = x + (way.dx * CENTER_SPEED if way else 0)
            self._is_firing = self._is_lined_up(muzzle + self._aim_error)
        return Controls(held=way, act=self._is_firing)

    def _notice(self) -> list[Threat]:
        """The threats of the oldest glance that the pilot remembers, as they stand now."""
        world, glances = self._world, self._glances
        is_distracted = glances and slips(self._skill, self._rng)
        if not is_distracted:
            glances.append(Glance(world.tick, threats(world)))
        return recalled(glances[0].threats, world.tick - glances[0].tick, self._aim_error // 2)

    def _safest(self, x: int, noticed: list[Threat]) -> int:
        """Choose the goal if the way is safe, or else the last choice, or else the best refuge."""
        goal = x if abs(self._goal - x) < GOOD_AIM - UNITS_PER_PIXEL else self._goal
        towards = 1 if goal < x else -1
        best, longest = x, -FORESIGHT_TICKS
        for wish in (goal, self._place, *(x + towards * detour for detour in DETOURS)):
            place = clamp(wish, LEFTMOST_X, RIGHTMOST_X)
            lasts = safe_ticks(x, place, CENTER_SPEED, noticed)
            if lasts > FORESIGHT_TICKS:
                return place
            if lasts > longest:
                best, longest = place, lasts
        # Caught in the open, it runs from the middle of the nearest threat.
        if longest <= GLANCE_TICKS:
            return self._bolt(x, noticed, best)
        return best

    @staticmethod
    def _bolt(x: int, noticed: list[Threat], otherwise: int) -> int:
        over = [threat for threat in noticed if threat.left < x < threat.right]
        if not over:
            return otherwise
        left, right, _, _ = min(over, key=lambda threat: threat.first)
        ways_out = [edge for edge in (left, right) if LEFTMOST_X <= edge <= RIGHTMOST_X]
        return min(ways_out, key=lambda edge: abs(edge - x), default=otherwise)

    def _hunt_horde(self, x: int) -> int:
        """Choose where to fire from. A narrower horde drops less often; a low one is urgent."""
        world, forecast, front = self._world, MarchForecast(self._world), self._world.front
        if not front:
            return x
        if world.tick < self._choose_at:
            is_standing = self._quarry is not None and self._quarry in front
            return self._ambush(self._quarry, x, forecast)[1] if self._quarry and is_standing else x
        lowest = max(alien.box.bottom for alien in front)
        is_urgent = lowest > CENTER_START.y - 2 * ROW_PITCH

        def cost(alien: Alien) -> int:
            ticks, place = self._ambush(alien, x, forecast)
            ticks += 25 * self._is_covered(place) - 12 * (alien is self._quarry)
            ticks -= 30 * (alien is front[0] or alien is front[-1])
            return ticks + to_pixels(lowest - alien.box.bottom) * (5 if is_urgent else 0)

        self._quarry = min(
            (alien for alien in front if not self._is_doomed(alien)), key=cost, default=front[0]
        )
        self._choose_at = world.tick + self._skill.reaction_ticks
        return self._ambush(self._quarry, x, forecast)[1]

    def _is_doomed(self, alien: Alien) -> bool:
        """Tell whether an alien is the last of its column, and the shot is about to hit it."""
        world, shot = self._world, self._world.shot
        if shot is None or len(world.horde.columns[alien.column]) > 1 or shot.box.y < alien.box.y:
            return False
        ticks = (shot.box.y - alien.box.bottom) // SHOT_SPEED
        return abs(MarchForecast(world).x(alien, ticks) - shot.box.centre[0]) < GOOD_AIM

    def _ambush(self, alien: Alien, x: int, forecast: MarchForecast) -> tuple[int, int]:
        """How soon the command center can be placed to hit an alien, and where."""
        flight, shot = _flight_ticks(alien.box), self._world.shot
        busy = max(shot.box.y - alien.box.bottom, 0) // SHOT_SPEED if shot else 0
        for wait in AMBUSH_TICKS:
            place = forecast.x(alien, max(wait, busy) + flight) - self._aim_error
            if abs(place - x) <= wait * CENTER_SPEED + GOOD_AIM // 2:
                break
        return wait, place

    def _is_covered(self, x: int) -> bool:
        lane = Box(x - SHOT_WIDTH // 2, TOP_Y, SHOT_WIDTH, BOTTOM_Y - TOP_Y)
        return any(bunker.touched(lane) for bunker in self._world.bunkers)

    @staticmethod
    def _weak_spots(mothership: Mothership) -> list[Box]:
        """The parts of the mothership worth shooting, as they will be at the end of her move."""
        if mothership.move in (Move.BEAM, Move.VENT):
            return [CORE.moved(*mothership.goal)]
        if mothership.move not in (Move.FANS, Move.SWARM):
            return []
        guns = zip(GUNS, mothership.guns, strict=True)
        return [gun.moved(*mothership.goal) for gun, health in guns if health]

    def _hunt_mothership(self, mothership: Mothership | None, x: int) -> int | None:
        if mothership is None:
            return None
        places = (spot.centre[0] - self._aim_error for spot in self._weak_spots(mothership))
        return min(places, key=lambda place: abs(place - x), default=x)

    def _is_lined_up(self, muzzle: int) -> bool:
        world = self._world
        if world.mothership:
            sights = [spot.centre[0] for spot in self._weak_spots(world.mothership)]
        else:
            forecast = MarchForecast(world)
            sights = [forecast.x(alien, _flight_ticks(alien.box)) for alien in world.front]
        if ship := world.ship:
            sights.append(ship.box.centre[0] + ship.dx * _flight_ticks(ship.box))
        return any(abs(sight - muzzle) <= GOOD_AIM for sight in sights)
