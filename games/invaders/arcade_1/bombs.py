"""All that falls on the player: the horde's three kinds of bomb, and sparks."""

from dataclasses import dataclass, field
from typing import Literal

from games.core.box import Box, clamp
from games.core.rng import Rng
from games.core.world import Event
from games.invaders.arcade_1.bunkers import CRATERS, Bunker, chip
from games.invaders.arcade_1.ripple import FEW_ALIENS, alien_of_rank, head_count, rank
from games.invaders.arcade_1.units import height_in_units
from games.invaders.events import EventKind
from games.invaders.pieces import (
    BOMB_HEIGHT,
    BOMB_WIDTH,
    CENTER_START,
    FIELD,
    GROUND_Y,
    WIND_UP_TICKS,
    Alien,
    Horde,
)

BOMB_STEP_TICKS = 3
BOMB_STEP, LAST_BOMB_STEP = height_in_units(4), height_in_units(5)
RELOAD_TICKS = ((3000, 21), (2000, 24), (1000, 33), (200, 48), (0, 144))
"""Pairs of a score, and the time from one bomb to the next once that score is reached."""

BombKind = Literal["seeker", "plunger", "zigzag", "spark"]
HORDE_BOMBS: tuple[BombKind, ...] = ("seeker", "plunger", "zigzag")
"""The seeker is aimed, and the others pick columns. Sparks are for divers and the mothership."""


def reload_ticks(score: int) -> int:
    return next(ticks for least, ticks in RELOAD_TICKS if score >= least)


@dataclass(slots=True)
class Bomb:
    kind: BombKind
    box: Box
    dx: int
    dy: int
    """`dx` and `dy` are one step."""
    waited_ticks: int = 0

    def __deepcopy__(self, memo: object) -> "Bomb":
        return Bomb(self.kind, self.box, self.dx, self.dy, self.waited_ticks)

    @staticmethod
    def dropped(kind: BombKind, x: int, y: int, dx: int = 0, dy: int = BOMB_STEP) -> "Bomb":
        return Bomb(kind, Box.around(x, y, BOMB_WIDTH, BOMB_HEIGHT), dx, dy)

    @staticmethod
    def aimed(x: int, y: int, mark_x: int, dy: int = BOMB_STEP) -> "Bomb":
        """A spark that lands at `mark_x`, unless it would have to fly flatter than it falls."""
        steps = max((CENTER_START.centre[1] - y) // dy, 1)
        return Bomb.dropped("spark", x, y, clamp((mark_x - x) // steps, -dy, dy), dy)

    def fall(self) -> bool:
        """Tell whether the bomb moved, as it does on every third tick."""
        self.waited_ticks = (self.waited_ticks + 1) % BOMB_STEP_TICKS
        if self.waited_ticks:
            return False
        self.box = self.box.moved(self.dx, self.dy)
        return True


@dataclass(slots=True)
class Bombardment:
    """The bombs in the air, and the aliens that are about to drop one."""

    bombs: list[Bomb] = field(default_factory=list)
    gunners: dict[BombKind, int] = field(default_factory=dict)
    """The rank of the alien that is winding up each kind of bomb."""

    @property
    def free_kinds(self) -> list[BombKind]:
        """The kinds of bomb that the horde may wind up. It has one of each in play at most."""
        taken = [*self.gunners, *(bomb.kind for bomb in self.bombs)]
        return [kind for kind in HORDE_BOMBS if kind not in taken]

    def wind_up(self, ready: list[Alien], player_x: int, rng: Rng, tick: int) -> Alien:
        """Give a free kind of bomb to one of the ready aliens, and return that alien."""
        kind = rng.choice(self.free_kinds)
        if kind == "seeker":
            gunner = min(ready, key=lambda alien: abs(alien.box.centre[0] - player_x))
        else:
            gunner = rng.choice(ready)
        gunner.fires_at = tick + WIND_UP_TICKS
        self.gunners[kind] = rank(gunner)
        return gunner

    def release(self, horde: Horde, tick: int) -> list[Event]:
        """Drop the bombs whose wind-up ends on this tick."""
        events = []
        for kind, held in tuple(self.gunners.items()):
            gunner = alien_of_rank(horde, held)
            if gunner.fires_at == tick:
                gunner.fires_at = None
                del self.gunners[kind]
                bomb = Bomb.dropped(kind, gunner.box.centre[0], gunner.box.bottom)
                self.bombs.append(bomb)
                events.append(Event(EventKind.BOMB, *bomb.box.centre, HORDE_BOMBS.index(kind)))
        return events

    def fly(self, horde: Horde, bunkers: list[Bunker], hull: Box) -> tuple[list[Event], bool]:
        """Let the bombs fall for a tick. Return their bursts, and whether one struck `hull`.

        A bomb that strikes is left alone in the air, for the player to see.
        """
        bursts: list[Event] = []
        step = LAST_BOMB_STEP if head_count(horde) <= FEW_ALIENS else BOMB_STEP
        for bomb in tuple(self.bombs):
            if bomb.kind != "spark":
                bomb.dy = step
            has_moved = bomb.fall()
            if bomb.box.overlaps(hull):
                self.call_off(horde)
                self.bombs.append(bomb)
                return bursts, True
            if not has_moved:
                continue
            if pixel := chip(bunkers, bomb.box, CRATERS[bomb.kind], is_rising=False):
                bursts.append(Event(EventKind.CHIP, *pixel.centre))
            elif bomb.box.bottom >= GROUND_Y:
                bursts.append(Event(EventKind.GROUND, *bomb.box.centre))
            elif bomb.box.overlaps(FIELD):
                continue
            self.bombs.remove(bomb)
        return bursts, False

    def parry(self, shot: Box) -> Bomb | None:
        """Destroy the bomb that a shot touches, if there is one, and return it."""
        for bomb in self.bombs:
            if shot.overlaps(bomb.box):
                self.bombs.remove(bomb)
                return bomb
        return None

    def forget(self, alien: Alien) -> None:
        """Cancel the bomb that a destroyed alien was winding up."""
        self.gunners = {kind: held for kind, held in self.gunners.items() if held != rank(alien)}

    def call_off(self, horde: Horde) -> None:
        self.bombs.clear()
        self.gunners.clear()
        for alien in horde.aliens:
            alien.fires_at = None
