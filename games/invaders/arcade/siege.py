"""The 1978 rules: a rippling horde, three kinds of alien shot, bunkers and the ship's table."""

from dataclasses import dataclass, field

from games.core.box import Box
from games.core.clock import seconds
from games.invaders.arcade import waves
from games.invaders.arcade.bunkers import CRATERS, Bunker, chip, new_bunkers, wipe
from games.invaders.arcade.pieces import (
    BOMB_STEP,
    FEW_ALIENS,
    HORDE_BOMBS,
    LAST_BOMB_STEP,
    Bomb,
    BombKind,
    Ripple,
    across,
    down,
    head_count,
    rank,
    ranked,
    reload_ticks,
)
from games.invaders.defence import WIND_UP_TICKS, Defence
from games.invaders.pieces import FIELD, GROUND_Y, Alien, Horde

CENTER_SPEED = across(1)
SHOT_SPEED = down(4)
ROW_VALUES = (30, 20, 20, 10, 10)
EXTRA_LIFE_SCORE = 1500
SHIP_GAP_TICKS = seconds(25)
SHIP_TABLE = (100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100)


@dataclass(kw_only=True)
class Siege(Defence):
    center_speed = CENTER_SPEED
    shot_speed = SHOT_SPEED
    row_values = ROW_VALUES

    ripple: Ripple = field(default_factory=Ripple)
    bunkers: list[Bunker] = field(default_factory=new_bunkers)
    bombs: list[Bomb] = field(default_factory=list)
    gunners: dict[BombKind, int] = field(default_factory=dict)
    """The rank of the alien that is winding up each kind of bomb."""
    shots_fired: int = 0

    def present(self, column: list[Alien]) -> list[Alien]:
        """Those of a column that stand in their places."""
        return column

    @property
    def front(self) -> list[Alien]:
        """The lowest alien that is present in each column."""
        return [column[-1] for column in map(self.present, self.horde.columns) if column]

    def _muster(self) -> None:
        self.horde = Horde.standing_on(waves.foot_y(self.level), self.tick)
        self.ripple = Ripple()
        self.bunkers = new_bunkers()
        self.ship_due_at = self.tick + SHIP_GAP_TICKS

    def _award(self, points: int) -> None:
        if self.score < EXTRA_LIFE_SCORE <= self.score + points:
            self.lives += 1
            self.report("life", *self.center.box.centre, self.lives)
        super()._award(points)

    def _shoot(self) -> None:
        self.shots_fired += 1
        super()._shoot()

    def _strike(self, shot: Box) -> bool:
        for bomb in self.bombs:
            if shot.overlaps(bomb.box):
                self.bombs.remove(bomb)
                self.report("parry", *bomb.box.centre)
                return True
        if pixel := chip(self.bunkers, shot, CRATERS["shot"], is_rising=True):
            self.report("chip", *pixel.centre)
            return True
        return self._strike_aliens(shot)

    def _strike_aliens(self, shot: Box) -> bool:
        for column in self.horde.columns:
            # In mid-ripple the aliens of a column are up to a stride apart.
            if column and abs(column[0].box.x - shot.x) < 2 * column[0].box.width:
                for alien in reversed(self.present(column)):
                    if shot.overlaps(alien.box):
                        self._destroy(alien)
                        return True
        return False

    def _destroy(self, alien: Alien) -> None:
        self.ripple.excuse(alien)
        self.gunners = {kind: held for kind, held in self.gunners.items() if held != rank(alien)}
        super()._destroy(alien)

    def _attack(self) -> None:
        if self.horde.is_alive:
            self._march()
            self._bombard()
        if self.outcome is None:
            self._fly_bombs()

    def _march(self) -> None:
        ripple, horde = self.ripple, self.horde
        if ripple.keep_time(horde):
            self.report("beat", value=ripple.beats - 1)
        if not ripple.waiting:
            ripple.begin_step(horde)
            if ripple.is_dropping:
                self.report("drop")
        alien = ripple.move_next(horde, self.tick)
        if self.present([alien]):
            self._grind(alien.box)
            if alien.box.bottom > self.center.box.y:
                self._be_invaded(alien.box)

    def _grind(self, box: Box) -> None:
        if wipe(self.bunkers, box):
            self.report("grind", box.centre[0], min(box.bottom, self.bunkers[0].box.bottom))

    def _bombard(self) -> None:
        for kind, held in tuple(self.gunners.items()):
            gunner = ranked(self.horde, held)
            if gunner.fires_at == self.tick:
                gunner.fires_at = None
                del self.gunners[kind]
                self.bombs.append(Bomb.dropped(kind, gunner.box.centre[0], gunner.box.bottom))
                self.report("bomb", *self.bombs[-1].box.centre, HORDE_BOMBS.index(kind))
        if self.tick >= self.charge_due_at:
            self._charge()

    def _charge(self) -> None:
        """Start to wind up a kind of bomb that is not already in play."""
        taken = [*self.gunners, *(bomb.kind for bomb in self.bombs)]
        free = [kind for kind in HORDE_BOMBS if kind not in taken]
        if not free or not (ready := self._ready_gunners()):
            return
        kind, x = self.rng.choice(free), self.center.box.centre[0]
        if kind == "seeker":
            gunner = min(ready, key=lambda alien: abs(alien.box.centre[0] - x))
        else:
            gunner = self.rng.choice(ready)
        gunner.fires_at = self.tick + WIND_UP_TICKS
        self.gunners[kind] = rank(gunner)
        self.charge_due_at = self.tick + reload_ticks(self.score)
        self.report("charge", *gunner.box.centre)

    def _ready_gunners(self) -> list[Alien]:
        return [alien for alien in self.front if alien.fires_at is None]

    def _fly_bombs(self) -> None:
        step = LAST_BOMB_STEP if head_count(self.horde) <= FEW_ALIENS else BOMB_STEP
        hull = self.center.hull
        for bomb in tuple(self.bombs):
            if bomb.kind != "spark":
                bomb.dy = step
            has_moved = bomb.fall()
            if bomb.box.overlaps(hull):
                self._clear_sky()
                self.bombs.append(bomb)  # It stays to be seen, until the next command center.
                self._wreck()
                return
            if has_moved and self._has_burst(bomb):
                self.bombs.remove(bomb)

    def _has_burst(self, bomb: Bomb) -> bool:
        if pixel := chip(self.bunkers, bomb.box, CRATERS[bomb.kind], is_rising=False):
            self.report("chip", *pixel.centre)
        elif bomb.box.bottom >= GROUND_Y:
            self.report("ground", *bomb.box.centre)
        else:
            return not bomb.box.overlaps(FIELD)
        return True

    def _clear_sky(self) -> None:
        self.bombs.clear()
        self.gunners.clear()
        for alien in self.horde.aliens:
            alien.fires_at = None

    def _respawn(self) -> None:
        self._clear_sky()
        super()._respawn()

    def _launch_ship(self) -> None:
        self.ship_due_at = self.tick + SHIP_GAP_TICKS
        if head_count(self.horde) >= FEW_ALIENS:
            super()._launch_ship()

    def _ship_value(self) -> int:
        return SHIP_TABLE[self.shots_fired % len(SHIP_TABLE)]
