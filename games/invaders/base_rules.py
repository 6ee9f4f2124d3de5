"""The rules that all modes share, and those that the modes with a marching horde add."""

from abc import abstractmethod
from dataclasses import dataclass, field
from typing import ClassVar

from games.core.box import Box
from games.core.clock import seconds
from games.core.controls import SIDEWAYS, Controls, Scheme
from games.core.units import to_units
from games.core.world import World
from games.invaders.events import EventKind
from games.invaders.pieces import (
    FIELD,
    Alien,
    CommandCenter,
    Horde,
    Prize,
    Projectile,
    Spaceship,
    Trigger,
)

SCHEME = Scheme(holds=SIDEWAYS, acts=True, aims=True)

LIVES = 3
SHIP_SPEED = to_units(3) // 4

CALM_TICKS = seconds(2)
"""No alien winds up a bomb for this long after a wave or a command center arrives."""
WRECK_TICKS = seconds(1.5)
BETWEEN_WAVES_TICKS = seconds(1.5)
PRIZE_TICKS = seconds(2)


@dataclass(kw_only=True)
class Defence(World):
    """What every game of Invaders has: a command center, and waves, which `level` counts."""

    center: CommandCenter = field(default_factory=CommandCenter)
    trigger: Trigger = field(default_factory=Trigger)
    ship: Spaceship | None = None
    wave_due_at: int | None = None
    """The tick on which the next wave arrives. It is None while a wave is being fought."""

    def _launch_ship(self) -> None:
        heading = self.rng.choice((-1, 1))
        self.ship = Spaceship.entering(heading * SHIP_SPEED)
        self.report(EventKind.SHIP, *self.ship.box.centre, heading)

    def _respawn(self) -> None:
        self.center = CommandCenter(arrived_at=self.tick)
        self.report(EventKind.RESPAWN, *self.center.box.centre)

    def _be_invaded(self, invader: Box) -> None:
        self.outcome = "lost"
        self.report(EventKind.INVADED, *invader.centre)

    def _wreck(self) -> None:
        """The aliens stand still until the next command center arrives."""
        self.lives -= 1
        self.center.wrecked_at = self.tick
        self.report(EventKind.WRECK, *self.center.box.centre, self.lives)
        if self.lives == 0:
            self.outcome = "lost"


@dataclass(kw_only=True)
class MarchingDefence(Defence):
    """A defence with one shot against a marching horde: Classic, and version 1 of Arcade.

    Each of them says how the aliens attack, and what a shot can strike.
    """

    center_speed: ClassVar[int]
    shot_speed: ClassVar[int]
    row_values: ClassVar[tuple[int, ...]]
    """The points for an alien of each row, from the top."""

    horde: Horde
    ship_due_at: int
    shot: Projectile | None = None
    prize: Prize | None = None
    charge_due_at: int = CALM_TICKS

    def base_values(self) -> tuple[object, ...]:
        """The start of either mode's `digest_values`. Links depend on these values and order."""
        horde, center, shot, ship, prize = self.horde, self.center, self.shot, self.ship, self.prize
        columns = [[_alien_values(alien) for alien in column] for column in horde.columns]
        return (
            *self.common_values(),
            (columns, horde.heading, horde.arrived_at),
            self.ship_due_at,
            (center.box, center.dx, center.arrived_at, center.fired_at, center.wrecked_at),
            (self.trigger.is_down, self.trigger.early_ticks),
            shot and (shot.box, shot.dy),
            ship and (ship.box, ship.dx),
            prize and (prize.box, prize.value, prize.gone_at),
            self.charge_due_at,
            self.wave_due_at,
        )

    def advance(self, controls: Controls) -> None:
        self.trigger.update(controls.act)
        self._fly_ship()
        if self.center.wrecked_at is not None:
            if self.tick >= self.center.wrecked_at + WRECK_TICKS:
                self._respawn()
            return
        self.center.steer(controls, self.center_speed)
        self._fly_shot()
        if self.shot is None and self.trigger.is_pulled:
            self._shoot()
        if self.wave_due_at is None:
            self._attack()
        elif self.tick >= self.wave_due_at:
            self._start_wave()

    @abstractmethod
    def _set_out_wave(self) -> None:
        """Set out the wave that `level` names."""

    @abstractmethod
    def _attack(self) -> None:
        """Play the aliens' part of a tick."""

    @abstractmethod
    def _strike(self, shot: Box) -> bool:
        """Let the shot hit what it touches, except the ship. Tell whether that stopped it."""

    @abstractmethod
    def _clear_sky(self) -> None:
        """Call off whatever is falling, or about to."""

    @abstractmethod
    def _ship_value(self) -> int: ...

    def _shoot(self) -> None:
        self.trigger.spend()
        self.shot = self.center.fire(self.shot_speed, self.tick)
        self.report(EventKind.SHOOT, *self.shot.box.centre)

    def _fly_shot(self) -> None:
        if self.shot is None:
            return
        self.shot.fly()
        box = self.shot.box
        if self._strike(box):
            self.shot = None
        elif self.ship and box.overlaps(self.ship.box):
            self.shot = None
            self._down_ship(self.ship)
        elif box.bottom <= FIELD.y:
            self.shot = None
            self.report(EventKind.MISS, *box.centre)

    def _award(self, points: int) -> None:
        self.score += points

    def _destroy(self, alien: Alien) -> None:
        self.horde.remove(alien)
        self._award(self.row_values[alien.row])
        self.report(EventKind.ALIEN, *alien.box.centre, alien.row)
        if not self.horde.is_alive:
            self._end_wave(alien.box)

    def _end_wave(self, last: Box) -> None:
        self._clear_sky()
        self.wave_due_at = self.tick + BETWEEN_WAVES_TICKS
        self.report(EventKind.CLEAR, *last.centre, self.level)

    def _start_wave(self) -> None:
        self.level += 1
        self._set_out_wave()
        self.wave_due_at = None
        self.charge_due_at = self.tick + CALM_TICKS
        self.report(EventKind.WAVE, value=self.level)

    def _wreck(self) -> None:
        self.shot = None
        super()._wreck()

    def _respawn(self) -> None:
        super()._respawn()
        self.charge_due_at = self.tick + CALM_TICKS

    def _fly_ship(self) -> None:
        if self.prize and self.tick >= self.prize.gone_at:
            self.prize = None
        if self.ship:
            self.ship.fly()
            if not self.ship.box.overlaps(FIELD):
                self.report(EventKind.ESCAPE, *self.ship.box.centre)
                self._dismiss_ship()
        elif self.tick >= self.ship_due_at:
            self._launch_ship()

    def _down_ship(self, ship: Spaceship) -> None:
        self.prize = Prize(ship.box, self._ship_value(), self.tick + PRIZE_TICKS)
        self._award(self.prize.value)
        self.report(EventKind.PRIZE, *ship.box.centre, self.prize.value)
        self._dismiss_ship()

    def _dismiss_ship(self) -> None:
        self.ship = None


def _alien_values(alien: Alien) -> tuple[object, ...]:
    march = alien.box, alien.last_box, alien.moved_at, alien.moves
    return alien.row, alien.column, *march, alien.fires_at
