"""Aliens that peel off, swoop at the place where the command center stood, and fly home."""

from dataclasses import dataclass, field, replace

from games.core.box import Box, clamp
from games.core.clock import seconds
from games.core.rng import Rng
from games.core.units import UNITS_PER_PIXEL, to_units
from games.invaders.arcade_1.mothership import Mothership
from games.invaders.arcade_1.ripple import FEW_ALIENS, alien_of_rank, head_count, rank
from games.invaders.arcade_1.waves import Wave
from games.invaders.pieces import ALIEN_HEIGHT, ALIEN_WIDTH, FIELD, GROUND_Y, ROWS, Alien, Horde

FIRST_DIVE_TICKS = seconds(3)
WARNING_TICKS = seconds(0.9)
DIVE_TICKS = seconds(2.2)
CLIMB_TICKS = seconds(1.4)
FOLLOW_TICKS = seconds(0.45)
"""The time from one diver of a flight to the next."""
SKIM_Y = GROUND_Y - ALIEN_HEIGHT // 2 - UNITS_PER_PIXEL
LOOP = to_units(60)
WEAVE = to_units(22)
GRAZE = to_units(3)
"""So much of a diver's outside is harmless."""


def _curve(points: tuple[int, int, int, int], done: int, whole: int) -> int:
    """One coordinate of a cubic Bézier curve."""
    a, b, c, d = points
    left = whole - done
    return (a * left**3 + 3 * left * done * (b * left + c * done) + d * done**3) // whole**3


@dataclass(slots=True)
class Diver:
    row: int
    rank: int | None
    """The diver's place in the horde, which marches on without it. An escort has none."""
    box: Box
    age_ticks: int
    """The time since the diver peeled off. Below zero it is still at home, giving its warning."""
    dive_ticks: int
    weaves: bool
    start: tuple[int, int] = (0, 0)
    target_x: int = 0

    def __deepcopy__(self, memo: object) -> "Diver":
        return replace(self)

    @staticmethod
    def called(row: int, rank: int | None, home: Box, turn: int, wave: Wave) -> "Diver":
        """A diver that starts its warning. `turn` counts the divers that leave before it."""
        wait_ticks = WARNING_TICKS + turn * FOLLOW_TICKS
        dive_ticks = max(DIVE_TICKS * 100 // wave.haste_percent, 2)
        return Diver(row, rank, home, -wait_ticks, dive_ticks, wave.divers_weave)

    @property
    def is_away(self) -> bool:
        return self.age_ticks >= 0

    @property
    def is_diving(self) -> bool:
        return 0 <= self.age_ticks <= self.dive_ticks

    @property
    def is_back(self) -> bool:
        return self.age_ticks >= self.dive_ticks + CLIMB_TICKS

    @property
    def body(self) -> Box:
        return self.box.grown(-GRAZE)

    def place_at(self, age_ticks: int) -> tuple[int, int]:
        """The diver's middle as it loops up and outwards, and then down on to its target."""
        (x, y), target, whole = self.start, self.target_x, self.dive_ticks
        outwards = LOOP if x > target else -LOOP
        x = _curve((x, x + outwards, target, target), age_ticks, whole)
        y = _curve((y, y - LOOP, (y + SKIM_Y) // 2, SKIM_Y), age_ticks, whole)
        if self.weaves:
            bend, along = divmod(5 * age_ticks, whole)
            sway = 4 * WEAVE * along * (whole - along) // whole**2
            x += (0, 1, -1, 1, 0, 0)[bend] * sway
        return clamp(x, FIELD.x + ALIEN_WIDTH // 2, FIELD.right - ALIEN_WIDTH // 2), y

    def home(self, horde: Horde, mothership: Mothership | None) -> Box:
        """The place that the diver starts from and returns to, as it is now."""
        if mothership:
            return mothership.perch(self.row)
        assert self.rank is not None
        return alien_of_rank(horde, self.rank).box

    def fly(self, home: Box, player_x: int) -> None:
        self.age_ticks += 1
        if self.age_ticks < 0:
            self.box = home
            return
        if self.age_ticks == 0:
            self.start, self.target_x = home.centre, player_x
        if self.is_diving:
            x, y = self.place_at(self.age_ticks)
        else:
            climbed, (x, y) = self.age_ticks - self.dive_ticks, home.centre
            x = _curve((self.target_x, self.target_x, x, x), climbed, CLIMB_TICKS)
            y = _curve((SKIM_Y, y, y, y), climbed, CLIMB_TICKS)
        self.box = Box.around(x, y, ALIEN_WIDTH, ALIEN_HEIGHT)


@dataclass(slots=True)
class Flight:
    """The divers that have been called, from a horde or from the mothership."""

    divers: list[Diver] = field(default_factory=list)
    wait_ticks: int = FIRST_DIVE_TICKS
    """The time until a horde calls its next divers. It runs only while there are none."""

    def at_home(self, aliens: list[Alien]) -> list[Alien]:
        """The aliens, less any that are away on a dive."""
        if not self.divers:
            return aliens
        away = [diver.rank for diver in self.divers if diver.is_away]
        return [alien for alien in aliens if rank(alien) not in away]

    def includes(self, alien: Alien) -> bool:
        return rank(alien) in [diver.rank for diver in self.divers]

    def struck_by(self, shot: Box) -> Diver | None:
        """The diver in the air that a shot touches, if there is one."""
        for diver in self.divers:
            if diver.is_away and shot.overlaps(diver.box):
                return diver
        return None

    def forget(self, alien: Alien) -> None:
        """Cancel the dive of a destroyed alien."""
        self.divers = [diver for diver in self.divers if diver.rank != rank(alien)]

    def call_when_due(self, horde: Horde, wave: Wave, rng: Rng) -> list[Diver]:
        """Wait a tick, and return any divers that are then called from the tops of columns."""
        self.wait_ticks -= 1
        if self.wait_ticks > 0 or head_count(horde) <= FEW_ALIENS:
            return []
        self.wait_ticks = wave.rest_ticks
        tops = [column[0] for column in horde.columns if column and not column[0].fires_at]
        for turn in range(min(wave.flight, len(tops))):
            alien = tops.pop(rng.below(len(tops)))
            self.divers.append(Diver.called(alien.row, rank(alien), alien.box, turn, wave))
        return self.divers

    def call_escorts(self, mothership: Mothership, wave: Wave) -> None:
        rows = range(min(wave.flight, ROWS))
        self.divers = [Diver.called(row, None, mothership.perch(row), row, wave) for row in rows]
