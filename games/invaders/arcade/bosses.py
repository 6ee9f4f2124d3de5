"""The three bosses. Each repeats a pattern, whose ticks are called beats."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from games.core.box import clamp
from games.core.clock import seconds
from games.core.units import to_units
from games.invaders.arcade.curves import PEAK, Point, swing
from games.invaders.arcade.hazards import Bomb, BombKind, Strike
from games.invaders.events import EventKind
from games.invaders.pieces import FIELD

MIDDLE_X = FIELD.centre[0]
ARRIVE_TICKS, FALL_TICKS = seconds(3), seconds(2)


class Part(NamedTuple):
    """A piece of a boss that a shot can strike."""

    number: int
    """Its place in `hits_left`, or ARMOUR."""
    x: int
    y: int
    half_width: int


ARMOUR = -1
PART_HALF_HEIGHT = to_units(10)


@dataclass
class Boss(ABC):
    toughness: ClassVar[tuple[int, ...]]
    """The hits that each part takes. The boss falls with the first."""
    pattern_ticks: ClassVar[int]
    volley_beats: ClassVar[tuple[int, ...]]
    height: ClassVar[int]

    hits_left: list[int] = field(default_factory=list)
    x: int = MIDDLE_X
    angle: int = 0
    """How far it has gone on its walk."""
    beat: int = -ARRIVE_TICKS
    """Below 0 it is arriving, or waiting for a new command center."""
    lift: int = ARRIVE_TICKS
    """How many pixels it has yet to come down."""
    fallen_ticks: int = 0
    strikes: list[Strike] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.hits_left = list(self.toughness)

    def digest_values(self) -> tuple[object, ...]:
        strikes = [(s.x, s.half_width, s.wait_ticks, s.ticks_left, s.dx) for s in self.strikes]
        return self.hits_left, self.x, self.angle, self.beat, self.lift, self.fallen_ticks, strikes

    @property
    def y(self) -> int:
        return self.height - to_units(self.lift) + self.fallen_ticks * to_units(1) // 3

    @property
    def place(self) -> Point:
        return self.x, self.y

    @property
    def health(self) -> tuple[int, int]:
        """The hits still needed to bring it down, and those that were needed at first."""
        return self.hits_left[0], self.toughness[0]

    @property
    def is_enraged(self) -> bool:
        left, full = self.health
        return 2 * left <= full

    @property
    def is_falling(self) -> bool:
        return self.hits_left[0] == 0

    def struck_at(self, x: int, y: int) -> Part | None:
        if self.lift or self.is_falling or y > self.height + to_units(64):
            return None
        for part in self.parts():
            if abs(part.x - x) <= part.half_width and abs(part.y - y) <= PART_HALF_HEIGHT:
                return part
        return None

    def start_over(self) -> None:
        self.beat = min(self.beat, -seconds(1))
        self.strikes.clear()

    def advance(self, player_x: int) -> EventKind | None:
        """Play a beat, and tell of any move that it begins."""
        self.lift = max(self.lift - 1, 0)
        self.beat = self.beat + 1 if self.beat + 1 < self.pattern_ticks else 0
        if self.strikes:
            for strike in self.strikes:
                strike.advance()
            self.strikes = [strike for strike in self.strikes if strike.ticks_left]
        return self._move(player_x)

    @abstractmethod
    def parts(self) -> list[Part]:
        """What a shot can strike now, weak parts before the armour around them."""

    @abstractmethod
    def volley(self, beat: int, player_x: int, speed: int) -> list[Bomb]:
        """The bombs of one of the `volley_beats`, thrown from where the boss is now."""

    @abstractmethod
    def _move(self, player_x: int) -> EventKind | None: ...


class Pincer(Boss):
    """A crab that hides its face behind its claws, except while it strikes with them."""

    toughness = (32,)
    pattern_ticks = 330
    volley_beats = (5, 40, 75)
    height = to_units(72)
    REACH_BEAT, SLAM_BEAT, GUARD_BEAT = 130, 190, 320
    SLAM_TICKS = 30

    @property
    def is_open(self) -> bool:
        return self.REACH_BEAT <= self.beat < self.GUARD_BEAT

    def parts(self) -> list[Part]:
        face = Part(0 if self.is_open else ARMOUR, self.x, self.y + to_units(8), to_units(22))
        return [face, Part(ARMOUR, *self.place, to_units(38))]

    def volley(self, beat: int, player_x: int, speed: int) -> list[Bomb]:
        mouth = self.x, self.y + to_units(14)
        marks = (player_x + to_units(gap) for gap in (-64, 0, 64))
        return [Bomb.aimed(BombKind.SPARK, mouth, mark, speed) for mark in marks]

    def _move(self, player_x: int) -> EventKind | None:
        if not self.is_open:
            self.angle += 2
            self.x = MIDDLE_X + to_units(76) * swing(self.angle) // PEAK
        if self.beat == self.REACH_BEAT:
            marks = [player_x]
            if self.is_enraged:
                marks.append(player_x + to_units(84 if player_x < MIDDLE_X else -84))
            wait = self.SLAM_BEAT - self.REACH_BEAT
            self.strikes = [Strike(x, to_units(12), wait, self.SLAM_TICKS) for x in sorted(marks)]
            return EventKind.AIM
        return EventKind.SLAM if self.beat == self.SLAM_BEAT else None


class Wyrm(Boss):
    """A serpent that flies a figure of eight. Its head can be hurt once its body is bare bones."""

    toughness = (10, *(3,) * 11)
    pattern_ticks = 260
    volley_beats = (*range(10, 130, 10), 190, 225)
    height = to_units(96)

    @property
    def health(self) -> tuple[int, int]:
        return sum(self.hits_left), sum(self.toughness)

    @property
    def place(self) -> Point:
        return self.joint(0)

    @property
    def is_bare(self) -> bool:
        return not any(self.hits_left[1:])

    def joint(self, number: int) -> Point:
        """The middle of the head, which is number 0, or of a segment behind it."""
        angle = self.angle // 8 - 19 * number - (6 if number else 0)
        return MIDDLE_X + 116 * swing(angle) // 4, self.y + 44 * swing(2 * angle) // 4

    def parts(self) -> list[Part]:
        body = [
            Part(number, *self.joint(number), to_units(10))
            for number, hits in enumerate(self.hits_left)
            if number and hits
        ]
        return [*body, Part(ARMOUR if body else 0, *self.joint(0), to_units(14))]

    def volley(self, beat: int, player_x: int, speed: int) -> list[Bomb]:
        """Venom drips from each living segment in turn, and then the head spits twice."""
        number = self.volley_beats.index(beat)
        if number >= len(self.hits_left) or (self.is_bare and number % 4 == 0):
            return [Bomb.aimed(BombKind.SEEKER, self.place, player_x, speed * 5 // 4)]
        if self.hits_left[number] and number:
            return [Bomb(BombKind.ZIGZAG, *self.joint(number), 0, speed * 3 // 4)]
        return []

    def _move(self, player_x: int) -> EventKind | None:
        self.angle += 8 + self.hits_left.count(0) // 2
        return None


class Mothership(Boss):
    """She fires fans, sends out mites and sweeps a beam. Then her core must open to cool."""

    toughness = (32, 8, 8)
    pattern_ticks = 760
    volley_beats = (20, 65, 110, 155, 200, 600, 690)
    height = to_units(70)
    SWARM_BEAT, HUNT_BEAT, AIM_BEAT, BEAM_BEAT, VENT_BEAT = 240, 300, 380, 440, 520
    GUN_XS = (to_units(-43), to_units(43))

    @property
    def is_open(self) -> bool:
        return self.beat >= self.VENT_BEAT

    def parts(self) -> list[Part]:
        y = self.y + to_units(12)
        guns = [
            Part(number, self.x + dx, y, to_units(9))
            for number, dx in enumerate(self.GUN_XS, start=1)
            if self.hits_left[number]
        ]
        core = Part(0 if self.is_open else ARMOUR, self.x, y, to_units(14))
        return [core, *guns, Part(ARMOUR, self.x, self.y - to_units(4), to_units(62))]

    def volley(self, beat: int, player_x: int, speed: int) -> list[Bomb]:
        """Her guns take turns. One that is wrecked spits a single aimed bomb in place of a fan."""
        side = self.volley_beats.index(beat) % 2
        muzzle = self.x + self.GUN_XS[side], self.y + to_units(18)
        if not self.hits_left[1 + side]:
            return [Bomb.aimed(BombKind.SEEKER, muzzle, player_x, speed)]
        return [Bomb(BombKind.SPARK, *muzzle, n * speed // 4, speed) for n in range(-2, 3)]

    def _move(self, player_x: int) -> EventKind | None:
        if self.beat < self.AIM_BEAT:
            self.angle += 2
            goal = MIDDLE_X + to_units(60) * swing(self.angle) // PEAK
            if self.beat >= self.HUNT_BEAT:
                goal = clamp(player_x, to_units(56), FIELD.right - to_units(56))
            self.x += clamp(goal - self.x, -to_units(1), to_units(1))
        elif self.beat == self.AIM_BEAT:
            sweep = (56 if self.is_enraged else 36) * (1 if self.x < MIDDLE_X else -1)
            wait, ticks = self.BEAM_BEAT - self.AIM_BEAT, self.VENT_BEAT - self.BEAM_BEAT
            self.strikes = [Strike(self.x, to_units(11), wait, ticks, sweep)]
        elif self.strikes:
            self.x = self.strikes[0].x
        return _MOTHERSHIP_MOVES.get(self.beat)


_MOTHERSHIP_MOVES = {
    Mothership.SWARM_BEAT: EventKind.SWARM,
    Mothership.HUNT_BEAT: EventKind.HUNT,
    Mothership.AIM_BEAT: EventKind.AIM,
    Mothership.BEAM_BEAT: EventKind.BEAM,
    Mothership.VENT_BEAT: EventKind.VENT,
}
BOSSES: dict[str, type[Boss]] = {"pincer": Pincer, "wyrm": Wyrm, "mothership": Mothership}
