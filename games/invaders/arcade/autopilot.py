"""Plays Arcade Invaders by the keys. It glances at the field every few ticks, and acts on that."""

from collections import deque
from collections.abc import Iterator

from games.core.box import clamp
from games.core.controls import IDLE, Controls
from games.core.piloting import slips, way_across
from games.core.rng import Rng
from games.core.skill import EXPERT, Skill
from games.core.units import to_units
from games.invaders.arcade import hazards
from games.invaders.arcade.aliens import Kind
from games.invaders.arcade.bosses import ARMOUR, Boss
from games.invaders.arcade.rules import CENTER_SPEED, ArcadeInvaders
from games.invaders.arcade.weapons import SHOT_SPEED, WEAPON_OF_KIND
from games.invaders.dodging import (
    FORESIGHT_TICKS,
    LEFTMOST_X,
    RIGHTMOST_X,
    Threat,
    recalled,
    safe_ticks,
)
from games.invaders.pieces import CENTER_START, GROUND_Y

GLANCE_TICKS = 5
GOOD_AIM = to_units(7)
ELBOW_ROOM = CENTER_SPEED + to_units(1)
DETOURS = tuple(side * to_units(way) for way in (8, 16, 24, 34, 46, 60, 80) for side in (-1, 1))
APPEAL = {Kind.KEG: to_units(40), Kind.MENDER: to_units(120)}
"""How much further the pilot will drive for some kinds of alien."""


def _flight_ticks(y: int) -> int:
    return max((CENTER_START.y - y) // SHOT_SPEED, 1)


def _between(one_x: int, other_x: int, reach: int, first: int, last: int) -> Threat:
    reach += ELBOW_ROOM
    return Threat(min(one_x, other_x) - reach, max(one_x, other_x) + reach, first, last)


def _threats(world: ArcadeInvaders) -> Iterator[Threat]:
    for bomb in world.bombs:
        first, last = (hazards.BOMB_DANGER_Y - bomb.y) // bomb.dy, (GROUND_Y - bomb.y) // bomb.dy
        xs = bomb.x + first * bomb.dx, bomb.x + last * bomb.dx
        yield _between(*xs, hazards.BOMB_REACH, first, last + 1)
    for alien in world.formation.flying:
        if (flight := alien.flight) and flight.end:
            first = flight.ticks * 88 // 100 - alien.flown_ticks
            last = flight.ticks * 96 // 100 - alien.flown_ticks
            x = world.formation.place_of(alien, max(first, 0))[0]
            yield _between(x, flight.end[0], hazards.DIVER_REACH, first, last)
    for strike in world.boss.strikes if world.boss else ():
        reach, wait = strike.half_width + hazards.HULL.width // 2, strike.wait_ticks
        for lit in range(0, strike.ticks_left, 20):
            x = strike.x + strike.dx * lit
            yield _between(x, x + strike.dx * 20, reach, wait + lit - 1, wait + lit + 21)


class Autopilot:
    """The pilot sees each threat `reaction_ticks` late, and waits as long to change target.

    `error_percent` is how often a glance for threats is skipped, and how far out its aim is.
    """

    def __init__(self, world: ArcadeInvaders, skill: Skill = EXPERT) -> None:
        self._world, self._skill = world, skill
        self._rng = Rng(world.rng.state + 1)
        self._glances: deque[tuple[int, list[Threat]]] = deque(
            maxlen=skill.reaction_ticks // GLANCE_TICKS + 1
        )
        self._place = self._goal = world.center.x
        self._sights: list[int] = []
        self._part_xs: dict[int, int] = {}
        self._choose_at = self._glance_at = self._aim_error = 0

    def controls(self) -> Controls:
        world, x = self._world, self._world.center.x
        if world.center.wrecked_at is not None or world.wave_due_at is not None:
            self._glances.clear()
            return IDLE
        if world.center.fired_at == world.tick:
            spread = to_units(self._skill.error_percent)
            self._aim_error = self._rng.between(-spread, spread)
        if world.tick >= self._glance_at:
            self._glance_at = world.tick + GLANCE_TICKS
            self._choose_goal(x)
            self._place = self._safest(x, self._notice())
        leeway = 2 * GOOD_AIM if world.boss else GOOD_AIM
        is_lined_up = world.is_loaded and any(abs(sight - x) <= leeway for sight in self._sights)
        return Controls(held=way_across(self._place - x, CENTER_SPEED), act=is_lined_up)

    def _choose_goal(self, x: int) -> None:
        boss = self._world.boss
        targets = list(self._weak_parts(boss) if boss else self._open_aliens())
        self._sights = [sight + self._aim_error for sight, _ in targets]
        if targets and self._world.tick >= self._choose_at:
            self._choose_at = self._world.tick + self._skill.reaction_ticks
            best, _ = min(targets, key=lambda target: abs(target[0] - x) - target[1])
            self._goal = best + self._aim_error
        elif boss and not targets:
            self._goal = boss.x

    def _open_aliens(self) -> Iterator[tuple[int, int]]:
        """Where to fire from to hit each alien that is worth a shot, and how much it appeals."""
        formation, arsenal = self._world.formation, self._world.arsenal
        menders = {seat[1] for seat, alien in formation.seated.items() if alien.kind is Kind.MENDER}
        for alien in formation.front:
            assert alien.seat
            y = formation.seat_place(alien.seat)[1]
            if not formation.is_shielded(alien, _flight_ticks(y)):
                appeal = y + APPEAL.get(Kind.MENDER if alien.seat[1] in menders else alien.kind, 0)
                appeal += to_units(20) * (WEAPON_OF_KIND.get(alien.kind) is arsenal.earning)
                yield formation.place_of(alien, _flight_ticks(y))[0], appeal

    def _weak_parts(self, boss: Boss) -> Iterator[tuple[int, int]]:
        """Where to fire from to hit each weak part, led by its last move, and its appeal."""
        before, self._part_xs = self._part_xs, {}
        for number, x, y, _ in boss.parts():
            if number != ARMOUR:
                self._part_xs[number] = x
                lead = (x - before.get(number, x)) * _flight_ticks(y) // GLANCE_TICKS
                yield x + lead, to_units(100) * (number == 0)

    def _notice(self) -> list[Threat]:
        """The threats of the oldest glance that the pilot remembers, as they stand now."""
        world, glances = self._world, self._glances
        if not (glances and slips(self._skill, self._rng)):
            glances.append((world.tick, list(_threats(world))))
        seen_at, seen = glances[0]
        return recalled(seen, world.tick - seen_at, self._aim_error // 2)

    def _safest(self, x: int, noticed: list[Threat]) -> int:
        """Choose the goal if the way is safe, or else the last choice, or else the best refuge."""
        best, longest = self._place, 0
        for wish in (self._goal, self._place, x, *(x + detour for detour in DETOURS)):
            place = clamp(wish, LEFTMOST_X, RIGHTMOST_X)
            lasts = safe_ticks(x, place, CENTER_SPEED, noticed)
            if lasts > FORESIGHT_TICKS:
                return place
            if lasts > longest:
                best, longest = place, lasts
        return best
