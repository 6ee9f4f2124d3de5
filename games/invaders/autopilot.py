"""Plays Classic Invaders: it leads its target, and keeps out from under the bombs."""

from games.core.box import Box, clamp
from games.core.controls import IDLE, Controls
from games.core.piloting import way_across
from games.core.units import to_units
from games.invaders.dodging import FORESIGHT_TICKS, LEFTMOST_X, RIGHTMOST_X, Threat, safe_ticks
from games.invaders.pieces import (
    ALIEN_WIDTH,
    BOMB_HEIGHT,
    BOMB_WIDTH,
    CENTER_START,
    GROUND_Y,
    ROW_PITCH,
    SHIP_START,
    SHOT_HEIGHT,
    Alien,
)
from games.invaders.rules import CENTER_SPEED, SHOT_SPEED, ClassicInvaders

DETOURS = tuple(ticks * CENTER_SPEED for ticks in (0, -3, 3, -7, 7, -12, 12, -18, 18, -26, 26))
"""The places that a dodge may make for, nearest first."""
GOOD_AIM = ALIEN_WIDTH // 2 - to_units(2)


class Autopilot:
    def __init__(self, world: ClassicInvaders) -> None:
        self._world = world

    def controls(self) -> Controls:
        world = self._world
        front = world.horde.front
        if not front or world.center.wrecked_at is not None:
            return IDLE
        x = world.center.x
        marks = [(self._lead(alien), alien) for alien in front]
        goal, _ = min(marks, key=lambda mark: abs(mark[0] - x) - self._urgency(mark[1], front))
        sights = [mark for mark, _ in marks]
        if (ship_x := self._lead_ship()) is not None:
            sights.append(ship_x)
        way = way_across(self._safest(goal) - x, CENTER_SPEED)
        muzzle = x + (way.dx * CENTER_SPEED if way else 0)
        is_lined_up = any(abs(sight - muzzle) <= GOOD_AIM for sight in sights)
        return Controls(held=way, act=is_lined_up and world.shot is None)

    @staticmethod
    def _urgency(alien: Alien, front: list[Alien]) -> int:
        """How far it is worth going for an alien. A narrower horde drops less often."""
        is_outermost = alien is front[0] or alien is front[-1]
        is_low = alien.box.bottom > CENTER_START.y - 2 * ROW_PITCH
        return to_units(30 * is_outermost + 40 * alien.row * is_low)

    @staticmethod
    def _flight_ticks(target: Box) -> int:
        return max(CENTER_START.y - SHOT_HEIGHT // 2 - target.bottom, 0) // SHOT_SPEED + 1

    def _lead(self, alien: Alien) -> int:
        """Where an alien will be when a shot fired now gets to it."""
        return alien.box.centre[0] + self._drift(self._flight_ticks(alien.box) - 1)

    def _drift(self, ticks: int) -> int:
        """How far sideways the horde will have marched after `ticks`."""
        horde, march = self._world.horde, self._world.march
        steps = (march.waited_ticks + ticks + 1) // march.step_ticks
        if not steps:
            return 0
        room, stride = horde.room, self._world.wave.stride
        steps_back = max(steps - (room + stride - 1) // stride - 1, 0)
        return horde.heading * (min(steps * stride, room) - steps_back * stride)

    def _lead_ship(self) -> int | None:
        """Where the spaceship will be when a shot fired now gets to it."""
        ship = self._world.ship
        return ship.box.centre[0] + ship.dx * self._flight_ticks(SHIP_START) if ship else None

    def _threats(self) -> list[Threat]:
        """The bombs that will soon be down, with those that aliens are still winding up."""
        world = self._world
        bombs = [(bomb.box.centre[0], bomb.box.bottom, bomb.dy, 0) for bomb in world.bombs]
        for alien in world.horde.front:
            if alien.fires_at is not None:
                wait = alien.fires_at - world.tick - 1
                x, y = alien.box.centre[0] + self._drift(wait), alien.box.bottom + BOMB_HEIGHT // 2
                bombs.append((x, y, world.wave.bomb_speed, wait))
        hull = world.center.hull
        reach = (hull.width + BOMB_WIDTH) // 2 + CENTER_SPEED
        threats = (
            Threat(x - reach, x + reach, wait + (hull.y - y) // dy, wait + (GROUND_Y - y) // dy + 1)
            for x, y, dy, wait in bombs
        )
        return [threat for threat in threats if threat.first <= FORESIGHT_TICKS]

    def _safest(self, goal: int) -> int:
        """Choose the goal if the way there is safe, or else the place that stays safe longest."""
        x = self._world.center.x
        threats = self._threats()
        places = (goal, *(x + detour for detour in DETOURS)) if threats else (goal,)
        return max(
            (clamp(place, LEFTMOST_X, RIGHTMOST_X) for place in places),
            key=lambda place: safe_ticks(x, place, CENTER_SPEED, threats),
        )
