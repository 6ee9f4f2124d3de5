"""Classic Invaders: hold off one horde after another with three lives and one shot at a time."""

from dataclasses import dataclass, field

from games.engine.clock import seconds
from games.engine.controls import SIDEWAYS, Controls, Scheme
from games.engine.rng import Rng
from games.engine.world import World
from games.invaders.pieces import (
    FIELD,
    GROUND_Y,
    PIXEL,
    Alien,
    CommandCenter,
    Horde,
    Prize,
    Projectile,
    Spaceship,
    Trigger,
)
from games.invaders.waves import March, Wave

SCHEME = Scheme(holds=SIDEWAYS, acts=True, aims=True)

LIVES = 3
ROW_VALUES = (40, 20, 20, 10, 10)
SHIP_VALUES = (50, 100, 150, 300)

CENTER_SPEED = 2 * PIXEL
SHOT_SPEED = 5 * PIXEL
SHIP_SPEED = 3 * PIXEL // 4

CALM_TICKS = seconds(2)
WIND_UP_TICKS = seconds(0.4)
WRECK_TICKS = seconds(1.5)
BETWEEN_WAVES_TICKS = seconds(1.5)
SHIP_GAP_TICKS = (seconds(5), seconds(25))
PRIZE_TICKS = seconds(2)


@dataclass(kw_only=True)
class Invaders(World):
    """`level` is the wave. Its events, each at the centre of the thing that it names:

    shoot     the shot leaves the command center
    miss      the shot leaves the top of the field
    alien     an alien is destroyed; the value is its row, from the top
    step      the horde steps sideways (no place); the value counts the wave's steps
    drop      the horde drops and turns (no place); the value counts the wave's steps
    charge    an alien starts to wind up
    bomb      it drops its bomb
    ground    a bomb bursts on the ground
    ship      the spaceship sets out; the value is its heading, 1 or -1
    escape    the spaceship leaves unharmed
    prize     the spaceship is hit; the value is its points
    wreck     the command center is hit; the value is the lives left
    respawn   the next command center arrives
    clear     the wave's last alien is destroyed; the value is that wave
    wave      the next horde arrives (no place); the value is the new wave
    invaded   an alien is below the top of the command center, which ends the game
    """

    horde: Horde
    ship_due_at: int
    center: CommandCenter = field(default_factory=CommandCenter)
    trigger: Trigger = field(default_factory=Trigger)
    march: March = field(default_factory=March)
    shot: Projectile | None = None
    bombs: list[Projectile] = field(default_factory=list)
    ship: Spaceship | None = None
    prize: Prize | None = None
    charge_due_at: int = CALM_TICKS
    wave_due_at: int | None = None
    """Set from the end of one horde until the next arrives."""

    @property
    def wave(self) -> Wave:
        return Wave.numbered(self.level)

    @property
    def invader(self) -> Alien | None:
        """An alien that has got below the top of the command center."""
        top = self.center.box.y
        return next((alien for alien in self.horde.front if alien.box.bottom > top), None)

    def advance(self, controls: Controls) -> None:
        self.trigger.feel(controls.act)
        self._fly_ship()
        if self.center.wrecked_at is not None:
            if self.tick >= self.center.wrecked_at + WRECK_TICKS:
                self._respawn()
            return
        self.center.steer(controls, CENTER_SPEED)
        self._fly_shot()
        self._shoot()
        if self.wave_due_at is None:
            self._march()
            self._bombard()
        elif self.tick >= self.wave_due_at:
            self._start_wave()
        if self.outcome is None:
            self._fly_bombs()

    def _shoot(self) -> None:
        if self.shot is None and self.trigger.is_pulled:
            self.trigger.spend()
            self.shot = self.center.fire(SHOT_SPEED, self.tick)
            self.report("shoot", *self.shot.box.centre)

    def _fly_shot(self) -> None:
        if self.shot is None:
            return
        self.shot.fly()
        box = self.shot.box
        if struck := next((alien for alien in self._targets() if box.overlaps(alien.box)), None):
            self._destroy(struck)
        elif self.ship and box.overlaps(self.ship.box):
            self._down_ship(self.ship)
        elif box.bottom <= FIELD.y:
            self.report("miss", *box.centre)
        else:
            return
        self.shot = None

    def _targets(self) -> list[Alien]:
        """A shot passes through all but the lowest alien of each column."""
        return self.horde.front

    def _destroy(self, alien: Alien) -> None:
        self.horde.remove(alien)
        self.score += ROW_VALUES[alien.row]
        self.report("alien", *alien.box.centre, alien.row)
        if not self.horde.is_alive:
            self.bombs.clear()
            self.wave_due_at = self.tick + BETWEEN_WAVES_TICKS
            self.report("clear", *alien.box.centre, self.level)

    def _start_wave(self) -> None:
        self.level += 1
        self.horde = Horde.standing_on(self.wave.foot_y, self.tick)
        self.march = March()
        self.wave_due_at = None
        self.charge_due_at = self.tick + CALM_TICKS
        self.report("wave", value=self.level)

    def _march(self) -> None:
        self.march.waited_ticks += 1
        if self.march.ticks_to_step > 0:
            return
        dropped = self.march.step(self.horde, self.wave, self.tick)
        self.report("drop" if dropped else "step", value=self.march.steps)
        if invader := self.invader:
            self.outcome = "lost"
            self.report("invaded", *invader.box.centre)

    def _bombard(self) -> None:
        for alien in self.horde.front:
            if alien.fires_at == self.tick:
                self.bombs.append(alien.fire(self.wave.bomb_speed))
                self.report("bomb", *self.bombs[-1].box.centre)
        if self.tick >= self.charge_due_at:
            reload = self.wave.reload_ticks
            self.charge_due_at = self.tick + self.rng.between(reload // 2, reload * 3 // 2)
            if gunner := self._choose_gunner():
                gunner.fires_at = self.tick + WIND_UP_TICKS
                self.report("charge", *gunner.box.centre)

    def _choose_gunner(self) -> Alien | None:
        ready = [alien for alien in self.horde.front if alien.fires_at is None]
        if not ready:
            return None
        if self.rng.below(100) < self.wave.aimed_percent:
            x = self.center.box.centre[0]
            return min(ready, key=lambda alien: abs(alien.box.centre[0] - x))
        return self.rng.choice(ready)

    def _fly_bombs(self) -> None:
        for bomb in tuple(self.bombs):
            bomb.fly()
            if bomb.box.overlaps(self.center.hull):
                self._wreck()
                return
            if bomb.box.bottom >= GROUND_Y:
                self.bombs.remove(bomb)
                self.report("ground", *bomb.box.centre)

    def _wreck(self) -> None:
        """The sky is cleared, and the horde stands still until the next command center arrives."""
        self.lives -= 1
        self.center.wrecked_at = self.tick
        self.shot = None
        self.bombs.clear()
        for alien in self.horde.front:
            alien.fires_at = None
        self.report("wreck", *self.center.box.centre, self.lives)
        if self.lives == 0:
            self.outcome = "lost"

    def _respawn(self) -> None:
        self.center = CommandCenter(arrived_at=self.tick)
        self.charge_due_at = self.tick + CALM_TICKS
        self.report("respawn", *self.center.box.centre)

    def _fly_ship(self) -> None:
        if self.prize and self.tick >= self.prize.gone_at:
            self.prize = None
        if self.ship:
            self.ship.fly()
            if not self.ship.box.overlaps(FIELD):
                self.report("escape", *self.ship.box.centre)
                self._dismiss_ship()
        elif self.tick >= self.ship_due_at:
            heading = self.rng.choice((-1, 1))
            self.ship = Spaceship.entering(heading * SHIP_SPEED)
            self.report("ship", *self.ship.box.centre, heading)

    def _down_ship(self, ship: Spaceship) -> None:
        self.prize = Prize(ship.box, self.rng.choice(SHIP_VALUES), self.tick + PRIZE_TICKS)
        self.score += self.prize.value
        self.report("prize", *ship.box.centre, self.prize.value)
        self._dismiss_ship()

    def _dismiss_ship(self) -> None:
        self.ship = None
        self.ship_due_at = self.tick + self.rng.between(*SHIP_GAP_TICKS)


def new_game(seed: int) -> Invaders:
    rng = Rng(seed)
    horde = Horde.standing_on(Wave.numbered(1).foot_y, tick=0)
    return Invaders(rng=rng, lives=LIVES, horde=horde, ship_due_at=rng.between(*SHIP_GAP_TICKS))
