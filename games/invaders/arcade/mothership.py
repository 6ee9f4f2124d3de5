"""The mothership. Her pattern owes nothing to chance, so it can be learnt.

rain   she crosses the sky, dropping sparks in threes with a gap after each three
fans   from the middle, her two guns take turns to fire fans at the command center
swarm  only once half her health is gone: escorts dive from her
hunt   she moves over the place where the command center stood
aim    she marks the ground
beam   she burns all that is under her
vent   her core is open, and only now can it be hurt

She sinks with every round, so she cannot be dodged for ever.
"""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from games.core.box import Box, clamp
from games.core.units import UNITS_PER_PIXEL, box_in_units
from games.core.world import Event
from games.invaders.arcade.pieces import BOMB_STEP, Bomb
from games.invaders.arcade.waves import Wave
from games.invaders.pieces import CENTER_START, FIELD, GROUND_Y

Move = Literal["arrive", "rain", "fans", "swarm", "hunt", "aim", "beam", "vent", "fall"]

PATTERN: tuple[Move, ...] = ("rain", "fans", "swarm", "hunt", "aim", "beam", "vent")
MOVE_TICKS: dict[Move, int] = {
    "arrive": 210,
    "rain": 200,
    "fans": 240,
    "swarm": 200,
    "hunt": 70,
    "aim": 60,
    "beam": 70,
    "vent": 220,
    "fall": 170,
}
RAIN_CUES, FAN_CUES, RUMBLE_CUES = 16, 6, 8
"""Into how many equal parts these moves are cut."""

HULL = box_in_units(-62, -16, 124, 22)
CORE = box_in_units(-11, 0, 22, 20)
GUNS = (box_in_units(-52, 0, 18, 18), box_in_units(34, 0, 18, 18))
"""Her parts, from her middle."""
GUN_HEALTH = 3

MIDDLE_X = FIELD.centre[0]
SINK = 12 * UNITS_PER_PIXEL
RAIN_MARGIN, HUNT_MARGIN = 40 * UNITS_PER_PIXEL, 20 * UNITS_PER_PIXEL
FAN_SPREAD = 46 * UNITS_PER_PIXEL
"""Between the places where a fan's sparks land."""
BEAM_WIDTH = 24 * UNITS_PER_PIXEL
SWEEP = 56 * UNITS_PER_PIXEL


class Place(NamedTuple):
    x: int
    y: int


OFFSTAGE, FIRST_PLACE = (
    Place(MIDDLE_X, -30 * UNITS_PER_PIXEL),
    Place(MIDDLE_X, 66 * UNITS_PER_PIXEL),
)


@dataclass(slots=True)
class Mothership:
    health: int
    full_health: int
    guns: list[int] = field(default_factory=lambda: [GUN_HEALTH] * len(GUNS))
    """The health of each."""
    move: Move = "arrive"
    age_ticks: int = 0
    move_ticks: int = MOVE_TICKS["arrive"]
    place: Place = OFFSTAGE
    start: Place = OFFSTAGE
    goal: Place = FIRST_PLACE
    hurt_at: int | None = None

    def part(self, box: Box) -> Box:
        return box.moved(*self.place)

    @property
    def is_enraged(self) -> bool:
        return 2 * self.health <= self.full_health

    @property
    def has_landed(self) -> bool:
        return self.move != "fall" and self.part(CORE).bottom > CENTER_START.y

    @property
    def is_gone(self) -> bool:
        return self.move == "fall" and self.age_ticks >= self.move_ticks

    @property
    def firing_line(self) -> Box:
        """What the beam burns, or is about to."""
        top = self.part(CORE).bottom
        return Box(self.place.x - BEAM_WIDTH // 2, top, BEAM_WIDTH, GROUND_Y - top)

    @property
    def charging_gun(self) -> int | None:
        """The one that fires the next fan."""
        cue = self.age_ticks * FAN_CUES // self.move_ticks
        is_charging = self.move == "fans" and 1 <= cue < FAN_CUES - 1 and self.guns[cue % 2]
        return cue % 2 if is_charging else None

    def sweep(self, wave: Wave) -> int:
        """How far the beam will travel: towards the middle, if at all."""
        if not wave.beam_sweeps:
            return 0
        return SWEEP if self.start.x < MIDDLE_X else -SWEEP

    def begin(self, move: Move, wave: Wave, player_x: int) -> None:
        self.move, self.age_ticks, self.start = move, 0, self.place
        haste_percent = 100 if move == "fall" else wave.haste_percent
        self.move_ticks = max(MOVE_TICKS[move] * 100 // haste_percent, RAIN_CUES)
        x, y = self.place
        match move:
            case "rain":
                x = FIELD.right - RAIN_MARGIN if x <= MIDDLE_X else RAIN_MARGIN
            case "fans" | "swarm":
                x = MIDDLE_X
            case "hunt":
                x, y = clamp(player_x, HUNT_MARGIN, FIELD.right - HUNT_MARGIN), y + SINK
            case "beam":
                x += self.sweep(wave)
            case "fall":
                x, y = (x + MIDDLE_X) // 2, min(y + 5 * SINK, CENTER_START.y)
        self.goal = Place(x, y)

    def advance(self, wave: Wave, player_x: int) -> list[Bomb | Event]:
        """Play one tick of the pattern, and give what comes of it."""
        if self.age_ticks >= self.move_ticks:
            self.begin(self._next_move(), wave, player_x)
            return [Event(self.move, *self.place)]
        gun = self.charging_gun
        self.age_ticks += 1
        self._glide()
        if self.move == "rain" and self._cue(RAIN_CUES) % 4:
            x, y = self.place.x, self.part(CORE).bottom
            return [Bomb.dropped("spark", x, y, dy=self._spark_step(wave)), Event("spark", x, y)]
        if gun is not None and self._cue(FAN_CUES):
            return self._fan(self.part(GUNS[gun]), wave, player_x)
        if self.move == "fall" and (cue := self._cue(RUMBLE_CUES)):
            return [Event("rumble", *self.place, cue)]
        return []

    def _next_move(self) -> Move:
        """She skips the fans when she has no guns, and the swarm until she is enraged."""
        later = PATTERN[PATTERN.index(self.move) + 1 :] if self.move in PATTERN else ()
        is_skipped = {"fans": not any(self.guns), "swarm": not self.is_enraged}
        return next((move for move in later if not is_skipped.get(move)), PATTERN[0])

    def _cue(self, parts: int) -> int:
        """How many parts of the move are over, on the tick that one ends. Otherwise 0."""
        done = self.age_ticks * parts // self.move_ticks
        return done if done > (self.age_ticks - 1) * parts // self.move_ticks else 0

    def _glide(self) -> None:
        """The beam sweeps at an even pace. All else eases in and out."""
        whole = self.move_ticks // 3 if self.move in ("fans", "swarm") else self.move_ticks
        done = min(self.age_ticks, whole)
        if self.move != "beam":
            done, whole = done * done * (3 * whole - 2 * done), whole**3
        (x, y), goal = self.start, self.goal
        self.place = Place(x + (goal.x - x) * done // whole, y + (goal.y - y) * done // whole)

    @staticmethod
    def _spark_step(wave: Wave) -> int:
        """No longer than a spark, so that none jumps over anything."""
        return min(BOMB_STEP * wave.haste_percent // 100, 8 * UNITS_PER_PIXEL)

    def _fan(self, gun: Box, wave: Wave, player_x: int) -> list[Bomb | Event]:
        x, y, dy = gun.centre[0], gun.bottom, self._spark_step(wave)
        marks = (player_x - FAN_SPREAD, player_x, player_x + FAN_SPREAD)
        return [*(Bomb.aimed(x, y, mark, dy) for mark in marks), Event("volley", x, y)]

    def take(self, shot: Box, tick: int) -> Event | None:
        """What a shot does to her, if it touches her."""
        if self.move == "fall":
            return None
        x, y = shot.centre[0], shot.y
        if self.move == "vent" and shot.overlaps(self.part(CORE)):
            self.health -= 1
            self.hurt_at = tick
            return Event("hurt", x, y, self.health)
        for index, gun in enumerate(map(self.part, GUNS)):
            if self.guns[index] and self.move != "arrive" and shot.overlaps(gun):
                self.guns[index] -= 1
                return Event("dent", x, y) if self.guns[index] else Event("gun", *gun.centre)
        if shot.overlaps(self.part(HULL)) or shot.overlaps(self.part(CORE)):
            return Event("clang", x, y)
        return None
