"""Arcade Invaders: formations that fly in, weapons earned by aim, and a boss in each sector.

The formation, the raid, the boss, the arsenal and the chain each keep their own state. The world
here gives them their turns, and settles what they do to each other and to the player.
"""

from dataclasses import dataclass, field
from typing import ClassVar

from games.core.box import Box
from games.core.clock import seconds
from games.core.controls import Controls
from games.core.rng import Rng
from games.core.rules import Rules
from games.core.units import to_units
from games.core.workshop.plans import level_format
from games.invaders.arcade import hazards, waves
from games.invaders.arcade.aliens import KINDS, VALUES, Alien, Kind
from games.invaders.arcade.blueprint import BLUEPRINT, DESIGNED, wave_of
from games.invaders.arcade.bosses import ARMOUR, BOSSES, FALL_TICKS, Boss, Part
from games.invaders.arcade.formation import LANDING_Y, Formation
from games.invaders.arcade.hazards import Blast, Bomb, BombKind
from games.invaders.arcade.plan import Wave
from games.invaders.arcade.raids import Raid, mend
from games.invaders.arcade.weapons import (
    MISS_LINKS,
    RELOAD_TICKS,
    SHOT_SPEED,
    WEAPON_OF_KIND,
    Arsenal,
    Chain,
    Shot,
    Weapon,
)
from games.invaders.base_rules import LIVES, SCHEME, WRECK_TICKS, Defence
from games.invaders.events import EventKind
from games.invaders.pieces import FIELD, GROUND_Y, Spaceship

DESIGNED_LEVELS = DESIGNED

CENTER_SPEED = to_units(5) // 2
BETWEEN_WAVES_TICKS = seconds(2)
SHIP_DUE_TICKS = seconds(10)
"""The spaceship sets out once in a wave, when the formation is this old."""
KEG_REACH, SHELL_REACH = to_units(32), to_units(22)
KEG_FUSE_TICKS, RUMBLE_TICKS = 7, 15
SHIP_VALUE, HIT_VALUE, PART_VALUE, BOUNTY = 200, 20, 100, 1000
"""Points before the multiplier."""


@dataclass(kw_only=True)
class ArcadeInvaders(Defence):
    miss_links: ClassVar[int] = MISS_LINKS
    wreck_ticks: ClassVar[int] = WRECK_TICKS
    between_waves_ticks: ClassVar[int] = BETWEEN_WAVES_TICKS

    own_waves: tuple[Wave, ...] = ()
    """Waves to play in place of the endless built-in ones. Clearing the last wins."""
    formation: Formation = field(init=False)
    raid: Raid = field(init=False)
    boss: Boss | None = None
    arsenal: Arsenal = field(default_factory=Arsenal)
    chain: Chain = field(default_factory=Chain)
    shots: list[Shot] = field(default_factory=list)
    bombs: list[Bomb] = field(default_factory=list)
    blasts: list[Blast] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._set_out_wave()

    def digest_values(self) -> tuple[object, ...]:
        center, arsenal = self.center, self.arsenal
        return (
            *self.common_values(),
            (center.box, center.fired_at, center.wrecked_at, self.wave_due_at),
            (self.trigger.is_down, self.trigger.early_ticks),
            self.ship and (self.ship.box, self.ship.dx),
            self.formation.digest_values(),
            self.raid.digest_values(),
            self.boss and self.boss.digest_values(),
            (arsenal.weapon, arsenal.ticks_left, arsenal.earning, arsenal.run),
            (self.chain.links, self.chain.ticks_left),
            [(shot.weapon, shot.x, shot.y, shot.dx) for shot in self.shots],
            [(bomb.x, bomb.y, bomb.dx, bomb.dy) for bomb in self.bombs],
            [(blast.x, blast.y, blast.reach, blast.fuse_ticks) for blast in self.blasts],
        )

    @property
    def is_loaded(self) -> bool:
        return self.center.fired_at is None or self.tick >= self.center.fired_at + RELOAD_TICKS

    def advance(self, controls: Controls) -> None:
        self.trigger.update(controls.act)
        if self.ship:
            self._fly_ship(self.ship)
        if self.center.wrecked_at is not None:
            if self.tick >= self.center.wrecked_at + self.wreck_ticks:
                self._respawn()
            return
        self.center.steer(controls, CENTER_SPEED)
        if self.shots:
            self.shots = [shot for shot in self.shots if self._fly_shot(shot)]
        if self.trigger.is_pulled and self.is_loaded:
            self._shoot()
        if self.blasts:
            self._burn_fuses()
        if self.wave_due_at is None:
            self._fight(self.center.x)
        elif self.tick >= self.wave_due_at:
            self.level += 1
            self._set_out_wave()
            self.report(EventKind.WAVE, value=self.level)

    def plan_for(self, level: int) -> Wave:
        return self.own_waves[level - 1] if self.own_waves else waves.numbered(level)

    def _set_out_wave(self) -> None:
        wave = self.plan_for(self.level)
        self.formation, self.raid = Formation.of(wave), Raid(wave.haste_percent)
        self.boss = BOSSES[wave.boss]() if wave.boss else None
        self.wave_due_at = None

    def _respawn(self) -> None:
        super()._respawn()
        self.raid = Raid(self.raid.haste_percent)
        self._clear_sky()

    def _clear_sky(self) -> None:
        self.bombs.clear()
        for alien in self.formation.flying:
            if alien.is_diving:
                self.formation.land(alien)
        if self.boss:
            self.boss.start_over()

    def _wreck(self) -> None:
        self.arsenal, self.chain, self.shots = Arsenal(), Chain(), []
        super()._wreck()

    def _shoot(self) -> None:
        self.trigger.spend()
        self.center.fired_at = self.tick
        self.shots += self.arsenal.fire(self.center.x, self.center.box.y)
        self.report(EventKind.SHOOT, self.center.x, self.center.box.y)

    def _fly_shot(self, shot: Shot) -> bool:
        """Tell whether the shot flies on."""
        x, y = shot.x, shot.y = shot.x + shot.dx, shot.y - SHOT_SPEED
        if alien := self.formation.struck_at(x, y):
            self._hit_alien(alien, shot)
            return shot.weapon is Weapon.LANCE
        if self.boss and (part := self.boss.struck_at(x, y)):
            self._hit_boss(self.boss, part, shot)
        elif self.ship and self.ship.box.contains(x, y):
            self.report(EventKind.PRIZE, *self.ship.box.centre, self._award(SHIP_VALUE, x, y))
            self.ship = None
        elif y > 0:
            return True
        elif shot.weapon is Weapon.BOLT and self._has_targets:
            self.chain.lose(self.miss_links)
            self.report(EventKind.MISS, x, y)
        return False

    @property
    def _has_targets(self) -> bool:
        """The chain and the weapon are safe while there is nothing to shoot at."""
        if self.boss:
            return self.boss.beat >= 0 and not self.boss.is_falling
        return bool(self.formation.seated)

    def _award(self, value: int, x: int, y: int) -> int:
        """Score a hit, add it to the chain, and return its points."""
        points = value * self.chain.multiplier
        self.score += points
        if self.chain.add():
            self.report(EventKind.CHAIN, x, y, self.chain.multiplier)
        return points

    def _hit_alien(self, alien: Alien, shot: Shot) -> None:
        x, y = self.formation.place_of(alien)
        is_stoppable = shot.weapon is not Weapon.LANCE
        if shot.weapon is Weapon.SHELL:
            self.blasts.append(Blast(x, y, SHELL_REACH, 1))
        if is_stoppable and self.formation.is_shielded(alien):
            self.report(EventKind.CLANG, shot.x, shot.y)
        elif is_stoppable and alien.kind is Kind.MIRROR and not alien.is_cracked:
            alien.is_cracked = True
            self.bombs.append(Bomb(BombKind.REBOUND, shot.x, shot.y, 0, self.raid.bomb_speed))
            self.report(EventKind.REFLECT, shot.x, shot.y)
        else:
            self._destroy(alien)
            if self.arsenal.count(alien.kind):
                self.report(EventKind.WEAPON, x, y, self.arsenal.weapon)

    def _destroy(self, alien: Alien) -> None:
        x, y = self.formation.place_of(alien)
        self.formation.remove(alien)
        self.report(EventKind.POP, x, y, KINDS.index(alien.kind))
        self._award(VALUES[alien.kind] * (2 if alien.flight and alien.seat else 1), x, y)
        if alien.kind is Kind.KEG:
            self.blasts.append(Blast(x, y, KEG_REACH, KEG_FUSE_TICKS))
        elif alien.kind is Kind.JELLY:
            self.raid.let_out_mites(self.formation, (x, y), self.center.x)
            self.report(EventKind.SPLIT, x, y)
        elif alien.kind in WEAPON_OF_KIND:
            self.formation.fallen.append(alien)

    def _burn_fuses(self) -> None:
        for blast in tuple(self.blasts):
            blast.fuse_ticks -= 1
            if not blast.fuse_ticks:
                self.report(EventKind.BLAST, blast.x, blast.y, blast.reach)
                for alien in self.formation.within(blast.reach, blast.x, blast.y):
                    self._destroy(alien)
        self.blasts = [blast for blast in self.blasts if blast.fuse_ticks]

    def _hit_boss(self, boss: Boss, part: Part, shot: Shot) -> None:
        """A shell or a lance counts as two hits."""
        if part.number == ARMOUR:
            self.report(EventKind.CLANG, shot.x, shot.y)
            return
        was_enraged, hits = boss.is_enraged, 2 if shot.weapon >= Weapon.SHELL else 1
        left = boss.hits_left[part.number] = max(boss.hits_left[part.number] - hits, 0)
        self._award(HIT_VALUE if left else PART_VALUE, part.x, part.y)
        self.report(EventKind.HURT if left else EventKind.GUN, part.x, part.y, boss.health[0])
        if boss.is_falling:
            self._clear_sky()
            self.report(EventKind.FALL, *boss.place)
        elif boss.is_enraged and not was_enraged:
            self.report(EventKind.RAGE, *boss.place)

    def _fight(self, player_x: int) -> None:
        if self._has_targets:
            self.arsenal.wear()
            self.chain.wear()
        self.formation.advance()
        if self.boss:
            self._fight_boss(self.boss, player_x)
        elif self.formation.is_alive:
            self._fight_formation(self.formation, player_x)
        else:
            self.bombs.clear()
            self.wave_due_at = self.tick + self.between_waves_ticks
            self.report(EventKind.CLEAR, value=self.level)
            if self.level == len(self.own_waves):
                self.outcome = "won"
                self.shots.clear()
        if self.outcome is None and self._is_struck(player_x):
            self._wreck()

    def _fight_formation(self, formation: Formation, player_x: int) -> None:
        bombing = self.raid.bombard(formation, self.bombs, player_x, self.rng)
        diving = self.raid.send_divers(formation, player_x, self.rng)
        self.events += filter(None, (bombing, diving, mend(formation)))
        if formation.age_ticks == SHIP_DUE_TICKS:
            self._launch_ship()
        if formation.lowest_y > LANDING_Y:
            self._be_invaded(Box(*formation.seat_place(max(formation.seated)), 0, 0))

    def _fight_boss(self, boss: Boss, player_x: int) -> None:
        if boss.is_falling:
            self._let_fall(boss)
            return
        if move := boss.advance(player_x):
            self.report(move, *boss.place)
        if move is EventKind.SWARM:
            for dx in (-to_units(30), to_units(30)):
                self.raid.let_out_mites(self.formation, (boss.x + dx, boss.y), player_x + 2 * dx)
        if boss.beat in boss.volley_beats:
            volley = boss.volley(boss.beat, player_x, self.raid.bomb_speed)
            self.bombs += volley
            if volley:
                self.report(EventKind.VOLLEY, volley[0].x, volley[0].y)

    def _let_fall(self, boss: Boss) -> None:
        boss.fallen_ticks += 1
        if boss.fallen_ticks == FALL_TICKS:
            self.boss = None
            self.lives += 1
            self.report(EventKind.BOUNTY, *boss.place, self._award(BOUNTY, *boss.place))
            self.report(EventKind.LIFE, *self.center.box.centre, self.lives)
        elif boss.fallen_ticks % RUMBLE_TICKS == 0:
            self.report(EventKind.RUMBLE, *boss.place, boss.fallen_ticks // RUMBLE_TICKS)

    def _is_struck(self, player_x: int) -> bool:
        """Let the bombs fall, and tell whether one, or a diver or a strike, has hit the player."""
        for bomb in tuple(self.bombs):
            bomb.x += bomb.dx
            bomb.y += bomb.dy
            if bomb.y > hazards.BOMB_DANGER_Y:
                if abs(bomb.x - player_x) < hazards.BOMB_REACH:
                    self.bombs = [bomb]  # It stays, for the player to see.
                    return True
                if bomb.y >= GROUND_Y - to_units(4):
                    self._ground(bomb)
        for alien in self.formation.flying:
            x, y = alien.place
            if y in hazards.DIVER_DANGER_YS and abs(x - player_x) < hazards.DIVER_REACH:
                return True
        return self.boss is not None and any(s.wrecks(player_x) for s in self.boss.strikes)

    def _ground(self, bomb: Bomb) -> None:
        self.bombs.remove(bomb)
        self.report(EventKind.GROUND, bomb.x, bomb.y)

    def _fly_ship(self, ship: Spaceship) -> None:
        ship.fly()
        if not ship.box.overlaps(FIELD):
            self.ship = None
            self.report(EventKind.ESCAPE, *ship.box.centre)


def new_game(seed: int, level: int = 1) -> ArcadeInvaders:
    return ArcadeInvaders(rng=Rng(seed), lives=LIVES, level=level)


def new_game_on(seed: int, *own_waves: Wave) -> ArcadeInvaders:
    return ArcadeInvaders(rng=Rng(seed), lives=LIVES, own_waves=own_waves)


LEVELS = level_format(BLUEPRINT, lambda seed, draft: new_game_on(seed, wave_of(draft)))
RULES = Rules("invaders", "arcade", new_game, SCHEME, LEVELS, new_world_at=new_game, version=2)
