"""The mothership. Her pattern owes nothing to chance, so it can be learnt.

She sinks with every round, so she cannot be dodged for ever.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from games.core.box import Box, clamp
from games.core.units import box_in_units, to_units
from games.core.world import Event
from games.invaders.arcade_1.bombs import BOMB_STEP, Bomb
from games.invaders.arcade_1.waves import Wave
from games.invaders.events import EventKind
from games.invaders.pieces import ALIEN_HEIGHT, ALIEN_WIDTH, CENTER_START, FIELD, GROUND_Y


class Move(StrEnum):
    """What the mothership is doing. The digest covers the value, so that must never change."""

    ARRIVE = "arrive"
    RAIN = "rain"
    """She crosses the sky, dropping sparks in threes with a gap after each three."""
    FANS = "fans"
    """From the middle, her two guns take turns to fire fans at the command center."""
    SWARM = "swarm"
    """Escorts dive from her, but only once half her health is gone."""
    HUNT = "hunt"
    """She moves over the place where the command center stood."""
    AIM = "aim"
    """She marks the ground that her beam will burn."""
    BEAM = "beam"
    """She burns all that is under her."""
    VENT = "vent"
    """Her core is open, and only now can it be hurt."""
    FALL = "fall"


PATTERN = (Move.RAIN, Move.FANS, Move.SWARM, Move.HUNT, Move.AIM, Move.BEAM, Move.VENT)
MOVE_TICKS = {
    Move.ARRIVE: 210,
    Move.RAIN: 200,
    Move.FANS: 240,
    Move.SWARM: 200,
    Move.HUNT: 70,
    Move.AIM: 60,
    Move.BEAM: 70,
    Move.VENT: 220,
    Move.FALL: 170,
}
RAIN_CUES, FAN_CUES, RUMBLE_CUES = 16, 6, 8
"""Each of these moves is cut into so many equal parts, and she acts as a part ends."""

HULL = box_in_units(-62, -16, 124, 22)
CORE = box_in_units(-11, 0, 22, 20)
GUNS = (box_in_units(-52, 0, 18, 18), box_in_units(34, 0, 18, 18))
"""The boxes of her parts are measured from her middle."""
GUN_HEALTH = 3
PERCHES = (-2, 2, -3, 3, 0)
"""Where the escort from each row sits on her back, in aliens' widths from her middle."""

MIDDLE_X = FIELD.centre[0]
SINK = to_units(12)
RAIN_MARGIN, HUNT_MARGIN = to_units(40), to_units(20)
FAN_SPREAD = to_units(46)
"""The gap between the places where a fan's sparks land."""
BEAM_WIDTH = to_units(24)
SWEEP = to_units(56)


class Place(NamedTuple):
    x: int
    y: int


OFFSTAGE, FIRST_PLACE = Place(MIDDLE_X, to_units(-30)), Place(MIDDLE_X, to_units(66))


@dataclass(slots=True)
class Mothership:
    health: int
    full_health: int
    guns: list[int] = field(default_factory=lambda: [GUN_HEALTH] * len(GUNS))
    """The health that each gun has left."""
    move: Move = Move.ARRIVE
    age_ticks: int = 0
    move_ticks: int = MOVE_TICKS[Move.ARRIVE]
    place: Place = OFFSTAGE
    start: Place = OFFSTAGE
    goal: Place = FIRST_PLACE
    hurt_at: int | None = None

    def part(self, box: Box) -> Box:
        """Where one of her parts is on the field."""
        return box.moved(*self.place)

    def perch(self, row: int) -> Box:
        x = self.place.x + PERCHES[row] * ALIEN_WIDTH
        return Box.around(x, self.part(HULL).y, ALIEN_WIDTH, ALIEN_HEIGHT)

    @property
    def is_enraged(self) -> bool:
        return 2 * self.health <= self.full_health

    @property
    def has_landed(self) -> bool:
        return self.move is not Move.FALL and self.part(CORE).bottom > CENTER_START.y

    @property
    def is_gone(self) -> bool:
        return self.move is Move.FALL and self.age_ticks >= self.move_ticks

    @property
    def firing_line(self) -> Box:
        """The box that the beam burns, or is about to."""
        top = self.part(CORE).bottom
        return Box(self.place.x - BEAM_WIDTH // 2, top, BEAM_WIDTH, GROUND_Y - top)

    @property
    def charging_gun(self) -> int | None:
        """The index of the gun that fires the next fan."""
        cue = self.age_ticks * FAN_CUES // self.move_ticks
        is_charging = self.move is Move.FANS and 1 <= cue < FAN_CUES - 1 and self.guns[cue % 2]
        return cue % 2 if is_charging else None

    def sweep(self, wave: Wave) -> int:
        """How far the beam will travel: towards the middle, if at all."""
        if not wave.beam_sweeps:
            return 0
        return SWEEP if self.start.x < MIDDLE_X else -SWEEP

    def begin(self, move: Move, wave: Wave, player_x: int) -> None:
        self.move, self.age_ticks, self.start = move, 0, self.place
        haste_percent = 100 if move is Move.FALL else wave.haste_percent
        self.move_ticks = max(MOVE_TICKS[move] * 100 // haste_percent, RAIN_CUES)
        x, y = self.place
        match move:
            case Move.RAIN:
                x = FIELD.right - RAIN_MARGIN if x <= MIDDLE_X else RAIN_MARGIN
            case Move.FANS | Move.SWARM:
                x = MIDDLE_X
            case Move.HUNT:
                x, y = clamp(player_x, HUNT_MARGIN, FIELD.right - HUNT_MARGIN), y + SINK
            case Move.BEAM:
                x += self.sweep(wave)
            case Move.FALL:
                x, y = (x + MIDDLE_X) // 2, min(y + 5 * SINK, CENTER_START.y)
        self.goal = Place(x, y)

    def advance(self, wave: Wave, player_x: int) -> tuple[list[Bomb], Event | None]:
        """Play one tick of the pattern. Return the sparks that she drops, and what happened."""
        if self.age_ticks >= self.move_ticks:
            self.begin(self._next_move(), wave, player_x)
            return [], Event(EventKind[self.move.name], *self.place)
        gun = self.charging_gun
        self.age_ticks += 1
        self._glide()
        if self.move is Move.RAIN and self._cue(RAIN_CUES) % 4:
            x, y = self.place.x, self.part(CORE).bottom
            spark = Bomb.dropped("spark", x, y, dy=self._spark_step(wave))
            return [spark], Event(EventKind.SPARK, x, y)
        if gun is not None and self._cue(FAN_CUES):
            return self._fan(self.part(GUNS[gun]), wave, player_x)
        if self.move is Move.FALL and (cue := self._cue(RUMBLE_CUES)):
            return [], Event(EventKind.RUMBLE, *self.place, cue)
        return [], None

    def _next_move(self) -> Move:
        """She skips the fans when she has no guns, and the swarm until she is enraged."""
        later = PATTERN[PATTERN.index(self.move) + 1 :] if self.move in PATTERN else ()
        is_skipped = {Move.FANS: not any(self.guns), Move.SWARM: not self.is_enraged}
        return next((move for move in later if not is_skipped.get(move)), PATTERN[0])

    def _cue(self, parts: int) -> int:
        """How many parts of the move are over, on the tick that one ends. Otherwise 0."""
        done = self.age_ticks * parts // self.move_ticks
        return done if done > (self.age_ticks - 1) * parts // self.move_ticks else 0

    def _glide(self) -> None:
        """The beam sweeps at an even pace. All else eases in and out."""
        whole = self.move_ticks // 3 if self.move in (Move.FANS, Move.SWARM) else self.move_ticks
        done = min(self.age_ticks, whole)
        if self.move is not Move.BEAM:
            done, whole = done * done * (3 * whole - 2 * done), whole**3
        (x, y), goal = self.start, self.goal
        self.place = Place(x + (goal.x - x) * done // whole, y + (goal.y - y) * done // whole)

    @staticmethod
    def _spark_step(wave: Wave) -> int:
        """A spark's step is no longer than the spark, so that it jumps over nothing."""
        return min(BOMB_STEP * wave.haste_percent // 100, to_units(8))

    def _fan(self, gun: Box, wave: Wave, player_x: int) -> tuple[list[Bomb], Event]:
        x, y, dy = gun.centre[0], gun.bottom, self._spark_step(wave)
        marks = (player_x - FAN_SPREAD, player_x, player_x + FAN_SPREAD)
        return [Bomb.aimed(x, y, mark, dy) for mark in marks], Event(EventKind.VOLLEY, x, y)

    def take_hit(self, shot: Box, tick: int) -> Event | None:
        """Let a shot do its damage, and tell what that was. A shot that misses her gives None."""
        if self.move is Move.FALL:
            return None
        x, y = shot.centre[0], shot.y
        if self.move is Move.VENT and shot.overlaps(self.part(CORE)):
            self.health -= 1
            self.hurt_at = tick
            return Event(EventKind.HURT, x, y, self.health)
        for index, gun in enumerate(map(self.part, GUNS)):
            if self.guns[index] and self.move is not Move.ARRIVE and shot.overlaps(gun):
                self.guns[index] -= 1
                if self.guns[index]:
                    return Event(EventKind.DENT, x, y)
                return Event(EventKind.GUN, *gun.centre)
        if shot.overlaps(self.part(HULL)) or shot.overlaps(self.part(CORE)):
            return Event(EventKind.CLANG, x, y)
        return None
