"""Classic Invaders: hold off one horde after another with three lives and one shot at a time."""

from dataclasses import dataclass, field

from games.core.box import Box
from games.core.clock import seconds
from games.core.rng import Rng
from games.core.rules import Rules
from games.core.units import to_units
from games.invaders.base_rules import LIVES, SCHEME, MarchingDefence
from games.invaders.events import EventKind
from games.invaders.pieces import GROUND_Y, WIND_UP_TICKS, Alien, Horde, Projectile
from games.invaders.waves import March, Wave

ROW_VALUES = (40, 20, 20, 10, 10)
SHIP_VALUES = (50, 100, 150, 300)

CENTER_SPEED = to_units(2)
SHOT_SPEED = to_units(5)

SHIP_GAP_TICKS = (seconds(5), seconds(25))


@dataclass(kw_only=True)
class ClassicInvaders(MarchingDefence):
    center_speed = CENTER_SPEED
    shot_speed = SHOT_SPEED
    row_values = ROW_VALUES

    march: March = field(default_factory=March)
    bombs: list[Projectile] = field(default_factory=list)

    def digest_values(self) -> tuple[object, ...]:
        return (
            *self.base_values(),
            (self.march.steps, self.march.pace_milliticks, self.march.waited_ticks),
            [(bomb.box, bomb.dy) for bomb in self.bombs],
        )

    @property
    def wave(self) -> Wave:
        return Wave.numbered(self.level)

    @property
    def invader(self) -> Alien | None:
        """An alien that has got below the top of the command center."""
        top = self.center.box.y
        return next((alien for alien in self.horde.front if alien.box.bottom > top), None)

    def _set_out_wave(self) -> None:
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
        self.report(EventKind.DROP if dropped else EventKind.STEP, value=self.march.steps)
        if invader := self.invader:
            self._be_invaded(invader.box)

    def _bombard(self) -> None:
        for alien in self.horde.front:
            if alien.fires_at == self.tick:
                self.bombs.append(alien.fire(self.wave.bomb_speed))
                self.report(EventKind.BOMB, *self.bombs[-1].box.centre)
        if self.tick >= self.charge_due_at:
            self.charge_due_at = self.tick + self._choose_reload(self.rng)
            if gunner := self._choose_gunner(self.rng):
                gunner.fires_at = self.tick + WIND_UP_TICKS
                self.report(EventKind.CHARGE, *gunner.box.centre)

    def next_gunner(self) -> Alien | None:
        """The alien that will wind up the next bomb, if nothing changes before then."""
        rng = Rng(self.rng.state)
        self._choose_reload(rng)
        return self._choose_gunner(rng)

    def _choose_reload(self, rng: Rng) -> int:
        reload = self.wave.reload_ticks
        return rng.between(reload // 2, reload * 3 // 2)

    def _choose_gunner(self, rng: Rng) -> Alien | None:
        ready = [alien for alien in self.horde.front if alien.fires_at is None]
        if not ready:
            return None
        if rng.below(100) < self.wave.aimed_percent:
            return min(ready, key=lambda alien: abs(alien.box.centre[0] - self.center.x))
        return rng.choice(ready)

    def _fly_bombs(self) -> None:
        for bomb in tuple(self.bombs):
            bomb.fly()
            if bomb.box.overlaps(self.center.hull):
                self._clear_sky()
                self._wreck()
                return
            if bomb.box.bottom >= GROUND_Y:
                self.bombs.remove(bomb)
                self.report(EventKind.GROUND, *bomb.box.centre)

    def _clear_sky(self) -> None:
        self.bombs.clear()
        for alien in self.horde.front:
            alien.fires_at = None

    def _ship_value(self) -> int:
        return self.rng.choice(SHIP_VALUES)

    def _dismiss_ship(self) -> None:
        super()._dismiss_ship()
        self.ship_due_at = self.tick + self.rng.between(*SHIP_GAP_TICKS)


def new_game(seed: int, level: int = 1) -> ClassicInvaders:
    rng = Rng(seed)
    horde = Horde.standing_on(Wave.numbered(level).foot_y, tick=0)
    return ClassicInvaders(
        rng=rng, lives=LIVES, level=level, horde=horde, ship_due_at=rng.between(*SHIP_GAP_TICKS)
    )


RULES = Rules("invaders", "classic", new_game, SCHEME, new_world_at=new_game)
