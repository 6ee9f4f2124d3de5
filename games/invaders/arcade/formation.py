"""A wave's aliens: those waiting to fly in, those in their seats, and those in the air.

A seated alien has no place of its own, so moving the formation costs the same for any number.
"""

from dataclasses import dataclass, field

from games.core.clock import TICKS_PER_SECOND, seconds
from games.core.units import to_units
from games.invaders.arcade.aliens import Alien, Flight, Kind, Seat
from games.invaders.arcade.curves import PEAK, TURN, Point, along, swing, zigzag
from games.invaders.arcade.plan import Wave
from games.invaders.pieces import ALIEN_HEIGHT, CENTER_START, FIELD, ROW_PITCH

COLUMN_PITCH = to_units(20)
TOP_Y = to_units(40)
LANDING_Y = CENTER_START.y - ALIEN_HEIGHT // 2
REACH = to_units(9)
"""A shot this near to an alien's middle, across and down, hits it."""
WIDEST_SWAY = to_units(48)
ENTRY_GAP_TICKS = 5
SHIELD_CYCLE_TICKS, SHIELD_UP_TICKS = seconds(3.5), seconds(2)
FINE = 256
"""The formation's angle and depth are kept in so many parts, so that slow speeds add up."""


@dataclass(slots=True)
class Formation:
    wave: Wave
    waiting: list[Alien]
    seated: dict[Seat, Alien] = field(default_factory=dict)
    flying: list[Alien] = field(default_factory=list)
    fallen: list[Alien] = field(default_factory=list)
    """The destroyed aliens that a mender may bring back, oldest first."""
    age_ticks: int = 0
    fine_angle: int = 0
    fine_depth: int = 0

    @staticmethod
    def of(wave: Wave) -> "Formation":
        return Formation(wave, [Alien(kind, seat) for seat, kind in wave.aliens])

    def digest_values(self) -> tuple[object, ...]:
        groups = self.waiting, self.seated.values(), self.flying, self.fallen
        aliens = [[alien.digest_values() for alien in group] for group in groups]
        return aliens, self.age_ticks, self.fine_angle, self.fine_depth

    @property
    def is_alive(self) -> bool:
        return bool(self.seated or self.flying or self.waiting)

    @property
    def top_y(self) -> int:
        return TOP_Y + self.fine_depth // FINE

    @property
    def sinking(self) -> int:
        """How far the seats will come down on the next tick."""
        return (self.fine_depth % FINE + self._fine_descent) // FINE

    @property
    def _fine_descent(self) -> int:
        return to_units(self.wave.descent) * FINE // (10 * TICKS_PER_SECOND)

    @property
    def lowest_y(self) -> int:
        """The middle of the lowest row in which an alien is seated."""
        return self.top_y + max(self.seated)[0] * ROW_PITCH if self.seated else 0

    @property
    def front(self) -> list[Alien]:
        """The lowest seated alien of each column."""
        return list({seat[1]: self.seated[seat] for seat in sorted(self.seated)}.values())

    @property
    def _sway(self) -> int:
        room = (FIELD.width - self.wave.columns * COLUMN_PITCH) // 2
        return room if room < WIDEST_SWAY else WIDEST_SWAY

    @property
    def _fine_turn(self) -> int:
        """How far the angle moves in a tick. A turn is four sways."""
        return to_units(self.wave.pace) * TURN * FINE // (4 * TICKS_PER_SECOND * self._sway)

    def row_x(self, row: int, ticks_ahead: int = 0) -> int:
        """The middle of a row's first seat."""
        angle = (self.fine_angle + (ticks_ahead and ticks_ahead * self._fine_turn)) // FINE
        motion = self.wave.motion
        if motion == "march":
            lean = zigzag(angle)
        else:
            lean = swing(angle - row * (TURN // 14 if motion == "ripple" else TURN // 2))
        middle = (FIELD.width - (self.wave.columns - 1) * COLUMN_PITCH) // 2
        return middle + self._sway * lean // PEAK

    def seat_place(self, seat: Seat, ticks_ahead: int = 0) -> Point:
        row, column = seat
        return self.row_x(row, ticks_ahead) + column * COLUMN_PITCH, self.top_y + row * ROW_PITCH

    def place_of(self, alien: Alien, ticks_ahead: int = 0) -> Point:
        """Where an alien is, or will be if it keeps to its course."""
        flight = alien.flight
        if flight and not ticks_ahead:
            return alien.place
        end = (flight and flight.end) or self.seat_place(alien.seat or (0, 0), ticks_ahead)
        if flight and alien.flown_ticks + ticks_ahead < flight.ticks:
            return along(*flight[:3], end, alien.flown_ticks + ticks_ahead, flight.ticks)
        return end

    def is_shielded(self, alien: Alien, ticks_ahead: int = 0) -> bool:
        """Wardens open their shields in a ripple from left to right."""
        if alien.kind is not Kind.WARDEN or alien.flight or alien.seat is None:
            return False
        beat = self.age_ticks + ticks_ahead - 12 * alien.seat[1]
        return beat % SHIELD_CYCLE_TICKS < SHIELD_UP_TICKS

    def advance(self) -> None:
        self.age_ticks += 1
        self.fine_angle += self._fine_turn
        self.fine_depth += self._fine_descent
        if self.waiting and self.age_ticks % ENTRY_GAP_TICKS == 0:
            is_mirrored = len(self.waiting) % 2 == 1
            self.launch(self.waiting.pop(0), Flight.entering(self.wave.entry, is_mirrored))
        if self.flying:
            self._fly()

    def _fly(self) -> None:
        rows: dict[int, Point] = {}
        for alien in tuple(self.flying):
            assert alien.flight
            start, first, second, end, ticks = alien.flight
            alien.flown_ticks += 1
            if alien.flown_ticks == ticks:
                self.land(alien)
                continue
            if end is None:
                row, column = alien.seat or (0, 0)
                x, y = rows.get(row) or rows.setdefault(row, self.seat_place((row, 0)))
                end = x + column * COLUMN_PITCH, y
            alien.place = along(start, first, second, end, alien.flown_ticks, ticks)

    def launch(self, alien: Alien, flight: Flight) -> None:
        alien.flight, alien.flown_ticks, alien.place = flight, 0, flight.start
        self.flying.append(alien)

    def land(self, alien: Alien) -> None:
        """End a flight. A diver comes back from the top, and a mite is gone."""
        self.remove(alien)
        if alien.seat and alien.is_diving:
            self.launch(alien, Flight.returning(self.seat_place(alien.seat)[0]))
        elif alien.seat:
            alien.flight, self.seated[alien.seat] = None, alien

    def remove(self, alien: Alien) -> None:
        if alien.flight:
            self.flying = [other for other in self.flying if other is not alien]
        elif alien.seat:
            del self.seated[alien.seat]

    def struck_at(self, x: int, y: int) -> Alien | None:
        for alien in self.flying:
            place = alien.place
            if -REACH <= place[0] - x <= REACH and -REACH <= place[1] - y <= REACH:
                return alien
        row = (y - self.top_y + ROW_PITCH // 2) // ROW_PITCH
        if not self.seated or not 0 <= row <= self.wave.aliens[-1][0][0]:
            return None
        return self.seated.get((row, (x - self.row_x(row) + COLUMN_PITCH // 2) // COLUMN_PITCH))

    def within(self, reach: int, x: int, y: int) -> list[Alien]:
        aliens = [*self.seated.values(), *self.flying]
        places = zip(aliens, map(self.place_of, aliens), strict=True)
        return [alien for alien, (ax, ay) in places if (ax - x) ** 2 + (ay - y) ** 2 <= reach**2]
