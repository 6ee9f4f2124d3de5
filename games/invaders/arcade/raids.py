"""How a formation attacks: who drops the next bomb, who dives, and who is mended."""

from dataclasses import dataclass

from games.core.box import clamp
from games.core.clock import seconds
from games.core.rng import Rng
from games.core.units import to_units
from games.core.world import Event
from games.invaders.arcade.aliens import DIVE_TICKS, WARNING_TICKS, Alien, Flight, Kind, Seat
from games.invaders.arcade.curves import Point
from games.invaders.arcade.formation import Formation
from games.invaders.arcade.hazards import BOMB_SPEED, Bomb, BombKind
from games.invaders.base_rules import CALM_TICKS
from games.invaders.events import EventKind
from games.invaders.pieces import FIELD, WIND_UP_TICKS

AIMED_PERCENT = 35
"""How many of the bombs come from the alien that is nearest the command center."""
MEND_TICKS = seconds(1.5)
MOST_FLYING = 10
"""No mite is let out while so many aliens are in the air."""


@dataclass(slots=True)
class Raid:
    """A gunner or a diver is chosen well before it acts, so a player can shoot it first."""

    haste_percent: int
    gunner: Seat | None = None
    bomb_wait_ticks: int = CALM_TICKS
    diver: Seat | None = None
    dive_wait_ticks: int = 2 * CALM_TICKS

    def digest_values(self) -> tuple[object, ...]:
        return self.gunner, self.bomb_wait_ticks, self.diver, self.dive_wait_ticks

    @property
    def trembling_gunner(self) -> Seat | None:
        """The gunner, once its bomb is so near that the player is shown it."""
        return self.gunner if self.bomb_wait_ticks <= WIND_UP_TICKS else None

    @property
    def bomb_speed(self) -> int:
        return BOMB_SPEED * self.haste_percent // 100

    @property
    def dive_ticks(self) -> int:
        return DIVE_TICKS * 200 // (100 + self.haste_percent)

    def bomb_of(self, formation: Formation, seat: Seat, player_x: int) -> Bomb:
        """The bomb that the alien in a seat would drop now."""
        place = formation.seat_place(seat)
        if formation.seated[seat].kind is Kind.BOFFIN:
            return Bomb.aimed(BombKind.SEEKER, place, player_x, self.bomb_speed)
        return Bomb(BombKind.PLUNGER, *place, 0, self.bomb_speed)

    def bombard(
        self, formation: Formation, bombs: list[Bomb], player_x: int, rng: Rng
    ) -> Event | None:
        if self.gunner is None or self.gunner not in formation.seated:
            self.gunner = _choose_gunner(formation, player_x, rng)
            self.bomb_wait_ticks = max(self.bomb_wait_ticks, WIND_UP_TICKS // 2)
            return None
        self.bomb_wait_ticks -= 1
        if self.bomb_wait_ticks == WIND_UP_TICKS:
            return Event(EventKind.CHARGE, *formation.seat_place(self.gunner))
        if self.bomb_wait_ticks:
            return None
        bombs.append(bomb := self.bomb_of(formation, self.gunner, player_x))
        gap = seconds(10) // formation.wave.bombs
        self.gunner, self.bomb_wait_ticks = None, rng.between(gap * 2 // 3, gap * 4 // 3)
        return Event(EventKind.BOMB, bomb.x, bomb.y, bomb.kind)

    def send_divers(self, formation: Formation, player_x: int, rng: Rng) -> Event | None:
        """Peepers dive. When none is left, the aliens at the front take their place."""
        if not formation.wave.dives or formation.waiting or not formation.seated:
            return None
        self.dive_wait_ticks -= 1
        if self.dive_wait_ticks == WARNING_TICKS:
            peepers = [alien for alien in formation.seated.values() if alien.kind is Kind.PEEPER]
            called = rng.choice(peepers or formation.front)
            self.diver = called.seat
            return Event(EventKind.WARNING, *formation.place_of(called), 1)
        if self.dive_wait_ticks:
            return None
        seat, self.diver = self.diver, None
        self.dive_wait_ticks = max(seconds(10) // formation.wave.dives, WARNING_TICKS + 1)
        if seat is None or seat not in formation.seated:
            return None
        place = formation.seat_place(seat)
        flight = Flight.diving(place, 1 if place[0] < player_x else -1, player_x, self.dive_ticks)
        formation.launch(formation.seated.pop(seat), flight)
        return Event(EventKind.DIVE, *place)

    def let_out_mites(self, formation: Formation, place: Point, player_x: int) -> None:
        """Two mites come down, one on each side of where the player stands."""
        for side in (-1, 1):
            if len(formation.flying) < MOST_FLYING or formation.waiting:
                mark = clamp(player_x + side * to_units(22), FIELD.x, FIELD.right)
                flight = Flight.diving(place, side, mark, self.dive_ticks)
                formation.launch(Alien(Kind.MITE, None), flight)


def _choose_gunner(formation: Formation, player_x: int, rng: Rng) -> Seat | None:
    boffins = [alien for alien in formation.seated.values() if alien.kind is Kind.BOFFIN]
    seats = [alien.seat for alien in (*formation.front, *boffins[:3]) if alien.seat]
    if not seats:
        return None
    if rng.below(100) < AIMED_PERCENT:
        return min(seats, key=lambda seat: abs(formation.seat_place(seat)[0] - player_x))
    return rng.choice(seats)


def mend(formation: Formation) -> Event | None:
    """While a mender is seated, the fallen fly out of it one by one, back to their seats."""
    if formation.age_ticks % MEND_TICKS or not formation.fallen:
        return None
    menders = [alien for alien in formation.seated.values() if alien.kind is Kind.MENDER]
    if not menders:
        return None
    x, y = formation.place_of(menders[formation.age_ticks // MEND_TICKS % len(menders)])
    above = x, y - to_units(30)
    formation.launch(formation.fallen.pop(0), Flight((x, y), above, above, None, MEND_TICKS // 2))
    return Event(EventKind.MEND, x, y)
