"""Arcade Invaders: the siege of 1978, with divers from wave 3 and a mothership every fifth."""

from dataclasses import dataclass, field

from games.core.box import Box
from games.core.clock import seconds
from games.core.controls import SIDEWAYS, Scheme
from games.core.rng import Rng
from games.core.rules import Rules
from games.core.world import Event
from games.invaders.arcade import waves
from games.invaders.arcade.divers import Diver
from games.invaders.arcade.mothership import CORE, HULL, Mothership
from games.invaders.arcade.pieces import FEW_ALIENS, Bomb, head_count, rank, ranked
from games.invaders.arcade.siege import ROW_VALUES, Siege
from games.invaders.defence import LIVES
from games.invaders.pieces import ALIEN_HEIGHT, ALIEN_WIDTH, COLUMNS, ROWS, Alien, Horde

SCHEME = Scheme(holds=SIDEWAYS, acts=True, aims=True)
DESIGNED_LEVELS = len(waves.DESIGNED)

FIRST_DIVE_TICKS = seconds(3)
DIVER_BONUS = 50
CORE_VALUE, GUN_VALUE = 20, 150
BOUNTY_A_WAVE = 200
"""A mothership is worth so much, times the number of her wave."""


@dataclass(kw_only=True)
class ArcadeInvaders(Siege):
    """`level` is the wave. It has Classic's events, less `step`, and these:

    beat      a note of the march (no place); the value counts the wave's notes from 0
    chip      a shot or a bomb blows a crater in a bunker
    grind     an alien or the beam wears a bunker away
    parry     the shot and a bomb destroy each other
    life      the extra life is won
    warning   a flight of divers is called; the value is how many
    dive      a diver peels off
    diver     a diver is shot in the air; the value is its row
    spark     a diver or the mothership drops a spark
    rain      the mothership begins this move, and likewise the next six
    fans
    swarm
    hunt
    aim
    beam
    vent
    volley    one of her guns fires a fan
    clang     the shot is stopped by her armour
    dent      it damages a gun
    gun       it destroys a gun
    hurt      it hits her core; the value is the health left
    rage      half of her health is gone
    fall      all of it is
    rumble    an explosion as she falls; the value counts them
    bounty    she blows up; the value is her points

    The value of `bomb` is its place in HORDE_BOMBS.
    """

    divers: list[Diver] = field(default_factory=list)
    dive_wait_ticks: int = FIRST_DIVE_TICKS
    mothership: Mothership | None = None

    @property
    def wave(self) -> waves.Wave:
        return waves.numbered(self.level)

    def present(self, column: list[Alien]) -> list[Alien]:
        if not self.divers:
            return column
        away = [diver.rank for diver in self.divers if diver.is_away]
        return [alien for alien in column if rank(alien) not in away]

    def _muster(self) -> None:
        super()._muster()
        self.dive_wait_ticks = FIRST_DIVE_TICKS
        if health := self.wave.health:
            self.horde.columns = [[] for _ in range(COLUMNS)]
            self.mothership = Mothership(health, health)

    def _attack(self) -> None:
        super()._attack()
        if self._is_fighting:
            self._fly_divers()
        if self._is_fighting:
            if self.mothership:
                self._fly_mothership(self.mothership)
            elif self.wave.flight and not self.divers:
                self._call_flight()

    @property
    def _is_fighting(self) -> bool:
        return self.outcome is None and self.center.wrecked_at is None

    def _strike_aliens(self, shot: Box) -> bool:
        for diver in self.divers:
            if diver.is_away and shot.overlaps(diver.box):
                self._down_diver(diver)
                return True
        if self.mothership and (hit := self.mothership.take(shot, self.tick)):
            self._settle_hit(self.mothership, hit)
            return True
        return super()._strike_aliens(shot)

    def _destroy(self, alien: Alien) -> None:
        self.divers = [diver for diver in self.divers if diver.rank != rank(alien)]
        super()._destroy(alien)

    def _down_diver(self, diver: Diver) -> None:
        self._award(DIVER_BONUS)
        self.report("diver", *diver.box.centre, diver.row)
        if diver.rank is None:
            self.divers.remove(diver)
            self._award(ROW_VALUES[diver.row])
            self.report("alien", *diver.box.centre, diver.row)
        else:
            alien = ranked(self.horde, diver.rank)
            alien.box = diver.box
            self._destroy(alien)

    def _ready_gunners(self) -> list[Alien]:
        called = [diver.rank for diver in self.divers]
        return [alien for alien in super()._ready_gunners() if rank(alien) not in called]

    def _call_flight(self) -> None:
        """Divers come from the tops of columns. The last few aliens are too busy running."""
        self.dive_wait_ticks -= 1
        if self.dive_wait_ticks > 0 or head_count(self.horde) <= FEW_ALIENS:
            return
        self.dive_wait_ticks = self.wave.rest_ticks
        tops = [column[0] for column in self.horde.columns if column and not column[0].fires_at]
        for place in range(min(self.wave.flight, len(tops))):
            alien = tops.pop(self.rng.below(len(tops)))
            self.divers.append(Diver.called(alien.row, rank(alien), alien.box, place, self.wave))
        if self.divers:
            self.report("warning", *self.divers[0].box.centre, len(self.divers))

    def _home(self, diver: Diver) -> Box:
        if self.mothership:  # Escorts perch along her back.
            x, y = self.mothership.place.x, self.mothership.part(HULL).y
            return Box.around(x + (-2, 2, -3, 3, 0)[diver.row] * ALIEN_WIDTH, y, *diver.box[2:])
        assert diver.rank is not None
        return ranked(self.horde, diver.rank).box

    def _fly_divers(self) -> None:
        for diver in tuple(self.divers):
            diver.fly(self._home(diver), self.center.box.centre[0])
            if not diver.is_away:
                continue
            if diver.age_ticks == 0:
                self.report("dive", *diver.box.centre)
            elif diver.age_ticks == diver.dive_ticks // 2 and self.wave.divers_shoot:
                self.bombs.append(Bomb.aimed(*diver.box.centre, self.center.box.centre[0]))
                self.report("spark", *diver.box.centre)
            body = diver.body
            self._grind(body)
            if body.overlaps(self.center.hull):
                super()._clear_sky()
                self._wreck()
                return
            if diver.is_back:
                self.divers.remove(diver)

    def _fly_mothership(self, mothership: Mothership) -> None:
        for deed in mothership.advance(self.wave, self.center.box.centre[0]):
            if isinstance(deed, Bomb):
                self.bombs.append(deed)
                continue
            self.report(*deed)
            if deed.kind == "swarm":
                self._call_escorts(mothership)
        if mothership.is_gone:
            self._collect_bounty(mothership)
        elif mothership.has_landed:
            self._be_invaded(mothership.part(CORE))
        elif mothership.move == "beam":
            self._grind(mothership.firing_line)
            if mothership.firing_line.overlaps(self.center.hull):
                self._clear_sky()
                self._wreck()
        else:
            self._grind(mothership.part(CORE))

    def _call_escorts(self, mothership: Mothership) -> None:
        hangar = Box.around(*mothership.place, ALIEN_WIDTH, ALIEN_HEIGHT)
        self.divers = [
            Diver.called(row, None, hangar, row, self.wave)
            for row in range(min(self.wave.flight, ROWS))
        ]
        for diver in self.divers:
            diver.box = self._home(diver)

    def _settle_hit(self, mothership: Mothership, hit: Event) -> None:
        self.report(*hit)
        self._award({"hurt": CORE_VALUE, "gun": GUN_VALUE}.get(hit.kind, 0))
        if hit.kind != "hurt":
            return
        if mothership.health == 0:
            self._clear_sky()
            mothership.begin("fall", self.wave, self.center.box.centre[0])
            self.report("fall", *mothership.place)
        elif mothership.health == mothership.full_health // 2:
            self.report("rage", *mothership.place)

    def _collect_bounty(self, mothership: Mothership) -> None:
        self.mothership = None
        self._award(BOUNTY_A_WAVE * self.level)
        self.report("bounty", *mothership.place, BOUNTY_A_WAVE * self.level)
        self._end_wave(mothership.part(CORE))

    def _clear_sky(self) -> None:
        super()._clear_sky()
        self.divers.clear()

    def _respawn(self) -> None:
        """Divers are back in their places, and a mothership starts her pattern again."""
        super()._respawn()
        self.dive_wait_ticks = FIRST_DIVE_TICKS
        if self.mothership:
            self.mothership.begin("rain", self.wave, self.center.box.centre[0])


def new_game(seed: int, level: int = 1) -> ArcadeInvaders:
    world = ArcadeInvaders(rng=Rng(seed), lives=LIVES, level=level, horde=Horde([]), ship_due_at=0)
    world._muster()
    return world


RULES = Rules("invaders", "arcade", new_game, SCHEME)
