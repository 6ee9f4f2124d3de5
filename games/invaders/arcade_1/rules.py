"""Version 1 of Arcade: the rules of 1978, with divers from wave 3 and a mothership every fifth.

The ripple, the bombardment, the flight of divers and the mothership each keep their own state.
The world here gives them their turns, and settles what they do to each other and to the player.
"""

from dataclasses import dataclass, field

from games.core.box import Box
from games.core.clock import seconds
from games.core.rng import Rng
from games.core.world import Event
from games.invaders.arcade_1 import digest, waves
from games.invaders.arcade_1.bombs import Bomb, Bombardment, reload_ticks
from games.invaders.arcade_1.bunkers import BOTTOM_Y, CRATERS, Bunker, chip, new_bunkers, wipe
from games.invaders.arcade_1.divers import FIRST_DIVE_TICKS, Diver, Flight
from games.invaders.arcade_1.mothership import CORE, Mothership, Move
from games.invaders.arcade_1.ripple import FEW_ALIENS, Ripple, alien_of_rank, head_count
from games.invaders.arcade_1.units import height_in_units, width_in_units
from games.invaders.base_rules import LIVES, MarchingDefence
from games.invaders.events import EventKind
from games.invaders.pieces import COLUMNS, Alien, Horde

DESIGNED_LEVELS = len(waves.DESIGNED)

CENTER_SPEED = width_in_units(1)
SHOT_SPEED = height_in_units(4)
SHIP_GAP_TICKS = seconds(25)

ROW_VALUES = (30, 20, 20, 10, 10)
SHIP_TABLE = (100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100)
"""The spaceship's value moves along this table with every shot that the player fires."""
DIVER_BONUS = 50
CORE_VALUE, GUN_VALUE = 20, 150
BOUNTY_A_WAVE = 200
"""A mothership is worth so much, times the number of her wave."""
EXTRA_LIFE_SCORE = 1500


@dataclass(kw_only=True)
class ArcadeInvaders(MarchingDefence):
    center_speed = CENTER_SPEED
    shot_speed = SHOT_SPEED
    row_values = ROW_VALUES

    ripple: Ripple = field(default_factory=Ripple)
    bunkers: list[Bunker] = field(default_factory=new_bunkers)
    bombardment: Bombardment = field(default_factory=Bombardment)
    flight: Flight = field(default_factory=Flight)
    mothership: Mothership | None = None
    shots_fired: int = 0

    def digest_values(self) -> tuple[object, ...]:
        return (
            *self.base_values(),
            digest.ripple_values(self.ripple),
            [(bunker.box, bunker.mask) for bunker in self.bunkers],
            [digest.bomb_values(bomb) for bomb in self.bombardment.bombs],
            self.bombardment.gunners,
            self.shots_fired,
            [digest.diver_values(diver) for diver in self.flight.divers],
            self.flight.wait_ticks,
            self.mothership and digest.mothership_values(self.mothership),
        )

    @property
    def wave(self) -> waves.Wave:
        return waves.numbered(self.level)

    @property
    def front(self) -> list[Alien]:
        """The lowest alien of each column, not counting those that are away on a dive."""
        return [column[-1] for column in map(self.flight.at_home, self.horde.columns) if column]

    @property
    def _is_fighting(self) -> bool:
        return self.outcome is None and self.center.wrecked_at is None

    def _set_out_wave(self) -> None:
        self.horde = Horde.standing_on(waves.foot_y(self.level), self.tick)
        self.ripple, self.flight, self.bunkers = Ripple(), Flight(), new_bunkers()
        self.ship_due_at = self.tick + SHIP_GAP_TICKS
        if health := self.wave.health:
            self.horde.columns = [[] for _ in range(COLUMNS)]
            self.mothership = Mothership(health, health)

    def _clear_sky(self) -> None:
        self.bombardment.call_off(self.horde)
        self.flight.divers.clear()

    def _respawn(self) -> None:
        """Divers are back in their places, and a mothership starts her pattern again."""
        super()._respawn()
        self._clear_sky()
        self.flight.wait_ticks = FIRST_DIVE_TICKS
        if self.mothership:
            self.mothership.begin(Move.RAIN, self.wave, self.center.x)

    def _launch_ship(self) -> None:
        self.ship_due_at = self.tick + SHIP_GAP_TICKS
        if head_count(self.horde) >= FEW_ALIENS:
            super()._launch_ship()

    def _ship_value(self) -> int:
        return SHIP_TABLE[self.shots_fired % len(SHIP_TABLE)]

    def _award(self, points: int) -> None:
        if self.score < EXTRA_LIFE_SCORE <= self.score + points:
            self.lives += 1
            self.report(EventKind.LIFE, *self.center.box.centre, self.lives)
        super()._award(points)

    def _shoot(self) -> None:
        self.shots_fired += 1
        super()._shoot()

    def _strike(self, shot: Box) -> bool:
        if bomb := self.bombardment.parry(shot):
            self.report(EventKind.PARRY, *bomb.box.centre)
        elif pixel := chip(self.bunkers, shot, CRATERS["shot"], is_rising=True):
            self.report(EventKind.CHIP, *pixel.centre)
        elif diver := self.flight.struck_by(shot):
            self._down_diver(diver)
        elif self.mothership and (hit := self.mothership.take_hit(shot, self.tick)):
            self._settle_hit(self.mothership, hit)
        elif alien := self._alien_struck_by(shot):
            self._destroy(alien)
        else:
            return False
        return True

    def _alien_struck_by(self, shot: Box) -> Alien | None:
        for column in self.horde.columns:
            # In mid-ripple the aliens of a column are up to a stride apart.
            if column and abs(column[0].box.x - shot.x) < 2 * column[0].box.width:
                for alien in reversed(self.flight.at_home(column)):
                    if shot.overlaps(alien.box):
                        return alien
        return None

    def _destroy(self, alien: Alien) -> None:
        for part in (self.ripple, self.bombardment, self.flight):
            part.forget(alien)
        super()._destroy(alien)

    def _down_diver(self, diver: Diver) -> None:
        self._award(DIVER_BONUS)
        self.report(EventKind.DIVER, *diver.box.centre, diver.row)
        if diver.rank is None:
            self.flight.divers.remove(diver)
            self._award(ROW_VALUES[diver.row])
            self.report(EventKind.ALIEN, *diver.box.centre, diver.row)
        else:
            alien = alien_of_rank(self.horde, diver.rank)
            alien.box = diver.box
            self._destroy(alien)

    def _settle_hit(self, mothership: Mothership, hit: Event) -> None:
        self.events.append(hit)
        if hit.kind is EventKind.GUN:
            self._award(GUN_VALUE)
        elif hit.kind is EventKind.HURT:
            self._award(CORE_VALUE)
            if mothership.health == 0:
                self._clear_sky()
                mothership.begin(Move.FALL, self.wave, self.center.x)
                self.report(EventKind.FALL, *mothership.place)
            elif mothership.health == mothership.full_health // 2:
                self.report(EventKind.RAGE, *mothership.place)

    def _attack(self) -> None:
        if self.horde.is_alive:
            self._march()
            self._bombard()
        if self.bombardment.bombs and self.outcome is None:
            self._fly_bombs()
        if self.flight.divers and self._is_fighting:
            self._fly_divers()
        if self._is_fighting:
            if self.mothership:
                self._fly_mothership(self.mothership)
            elif self.wave.flight and not self.flight.divers:
                self._call_divers()

    def _march(self) -> None:
        ripple, horde = self.ripple, self.horde
        if ripple.keep_time(horde):
            self.report(EventKind.BEAT, value=ripple.beats - 1)
        if not ripple.waiting:
            ripple.begin_step(horde)
            if ripple.is_dropping:
                self.report(EventKind.DROP)
        alien = ripple.move_next(horde, self.tick)
        if self.flight.at_home([alien]):
            self._grind(alien.box)
            if alien.box.bottom > self.center.box.y:
                self._be_invaded(alien.box)

    def _grind(self, box: Box) -> None:
        if wipe(self.bunkers, box):
            self.report(EventKind.GRIND, box.centre[0], min(box.bottom, BOTTOM_Y))

    def _bombard(self) -> None:
        self.events += self.bombardment.release(self.horde, self.tick)
        if self.tick < self.charge_due_at or not self.bombardment.free_kinds:
            return
        idle = (alien for alien in self.front if alien.fires_at is None)
        if ready := [alien for alien in idle if not self.flight.includes(alien)]:
            gunner = self.bombardment.wind_up(ready, self.center.x, self.rng, self.tick)
            self.charge_due_at = self.tick + reload_ticks(self.score)
            self.report(EventKind.CHARGE, *gunner.box.centre)

    def _fly_bombs(self) -> None:
        bursts, has_struck = self.bombardment.fly(self.horde, self.bunkers, self.center.hull)
        self.events += bursts
        if has_struck:
            self.flight.divers.clear()
            self._wreck()

    def _call_divers(self) -> None:
        if called := self.flight.call_when_due(self.horde, self.wave, self.rng):
            self.report(EventKind.WARNING, *called[0].box.centre, len(called))

    def _fly_divers(self) -> None:
        for diver in tuple(self.flight.divers):
            diver.fly(diver.home(self.horde, self.mothership), self.center.x)
            if not diver.is_away:
                continue
            if diver.age_ticks == 0:
                self.report(EventKind.DIVE, *diver.box.centre)
            elif diver.age_ticks == diver.dive_ticks // 2 and self.wave.divers_shoot:
                self.bombardment.bombs.append(Bomb.aimed(*diver.box.centre, self.center.x))
                self.report(EventKind.SPARK, *diver.box.centre)
            body = diver.body
            self._grind(body)
            if body.overlaps(self.center.hull):
                self.bombardment.call_off(self.horde)  # The divers stay, for the player to see.
                self._wreck()
                return
            if diver.is_back:
                self.flight.divers.remove(diver)

    def _fly_mothership(self, mothership: Mothership) -> None:
        sparks, event = mothership.advance(self.wave, self.center.x)
        self.bombardment.bombs += sparks
        if event:
            self.events.append(event)
            if event.kind is EventKind.SWARM:
                self.flight.call_escorts(mothership, self.wave)
        if mothership.is_gone:
            self._collect_bounty(mothership)
        elif mothership.has_landed:
            self._be_invaded(mothership.part(CORE))
        elif mothership.move is Move.BEAM:
            self._grind(mothership.firing_line)
            if mothership.firing_line.overlaps(self.center.hull):
                self._clear_sky()
                self._wreck()
        else:
            self._grind(mothership.part(CORE))

    def _collect_bounty(self, mothership: Mothership) -> None:
        self.mothership = None
        self._award(BOUNTY_A_WAVE * self.level)
        self.report(EventKind.BOUNTY, *mothership.place, BOUNTY_A_WAVE * self.level)
        self._end_wave(mothership.part(CORE))


def new_game(seed: int, level: int = 1) -> ArcadeInvaders:
    world = ArcadeInvaders(rng=Rng(seed), lives=LIVES, level=level, horde=Horde([]), ship_due_at=0)
    world._set_out_wave()
    return world
