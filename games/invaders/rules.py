"""Classic Invaders: hold off one horde after another with three lives and one shot at a time."""

from dataclasses import dataclass, field

from games.core.box import Box
from games.core.clock import seconds
from games.core.controls import SIDEWAYS, Scheme
from games.core.rng import Rng
from games.core.rules import Rules
from games.core.units import UNITS_PER_PIXEL
from games.invaders.defence import LIVES, WIND_UP_TICKS, Defence
from games.invaders.pieces import GROUND_Y, Alien, Horde, Projectile
from games.invaders.waves import March, Wave

SCHEME = Scheme(holds=SIDEWAYS, acts=True, aims=True)

ROW_VALUES = (40, 20, 20, 10, 10)
SHIP_VALUES = (50, 100, 150, 300)

CENTER_SPEED = 2 * UNITS_PER_PIXEL
SHOT_SPEED = 5 * UNITS_PER_PIXEL

SHIP_GAP_TICKS = (seconds(5), seconds(25))


@dataclass(kw_only=True)
class Invaders(Defence):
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

    center_speed = CENTER_SPEED
    shot_speed = SHOT_SPEED
    row_values = ROW_VALUES

    march: March = field(default_factory=March)
    bombs: list[Projectile] = field(default_factory=list)

    @property
    def wave(self) -> Wave:
        return Wave.numbered(self.level)

    @property
    def invader(self) -> Alien | None:
        """An alien that has got below the top of the command center."""
        top = self.center.box.y
        return next((alien for alien in self.horde.front if alien.box.bottom > top), None)

    def _muster(self) -> None:
        self.horde = Horde.standing_on(self.wave.foot_y, self.tick)
        self.march = March()

    def _strike(self, shot: Box) -> bool:
        """A shot passes through all but the lowest alien of each column."""
        struck = next((alien for alien in self.horde.front if shot.overlaps(alien.box)), None)
        if struck:
            self._destroy(struck)
        return struck is not None

    def _attack(self) -> None:
        self._march()
        self._bombard()
        if self.outcome is None:
            self._fly_bombs()

    def _march(self) -> None:
        self.march.waited_ticks += 1
        if self.march.ticks_to_step > 0:
            return
        dropped = self.march.step(self.horde, self.wave, self.tick)
        self.report("drop" if dropped else "step", value=self.march.steps)
        if invader := self.invader:
            self._be_invaded(invader.box)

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
                self._clear_sky()
                self._wreck()
                return
            if bomb.box.bottom >= GROUND_Y:
                self.bombs.remove(bomb)
                self.report("ground", *bomb.box.centre)

    def _clear_sky(self) -> None:
        self.bombs.clear()
        for alien in self.horde.front:
            alien.fires_at = None

    def _ship_value(self) -> int:
        return self.rng.choice(SHIP_VALUES)

    def _dismiss_ship(self) -> None:
        super()._dismiss_ship()
        self.ship_due_at = self.tick + self.rng.between(*SHIP_GAP_TICKS)


def new_game(seed: int) -> Invaders:
    rng = Rng(seed)
    horde = Horde.standing_on(Wave.numbered(1).foot_y, tick=0)
    return Invaders(rng=rng, lives=LIVES, horde=horde, ship_due_at=rng.between(*SHIP_GAP_TICKS))


RULES = Rules("invaders", "classic", new_game, SCHEME)
