"""Aliens that peel off, swoop at the place where the command center stood, and fly home."""

from dataclasses import dataclass, replace

from games.core.box import Box, clamp
from games.core.clock import seconds
from games.core.units import UNITS_PER_PIXEL
from games.invaders.arcade.waves import Wave
from games.invaders.pieces import ALIEN_HEIGHT, ALIEN_WIDTH, FIELD, GROUND_Y

WARNING_TICKS = seconds(0.9)
DIVE_TICKS = seconds(2.2)
CLIMB_TICKS = seconds(1.4)
FOLLOW_TICKS = seconds(0.45)
"""From one diver of a flight to the next."""
SKIM_Y = GROUND_Y - ALIEN_HEIGHT // 2 - UNITS_PER_PIXEL
LOOP = 60 * UNITS_PER_PIXEL
WEAVE = 22 * UNITS_PER_PIXEL
GRAZE = 3 * UNITS_PER_PIXEL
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
    """Its place in the horde, which marches on without it. A mothership's escort has none."""
    box: Box
    age_ticks: int
    """Since it peeled off. Below zero it is still at home, giving its warning."""
    dive_ticks: int
    weaves: bool
    start: tuple[int, int] = (0, 0)
    target_x: int = 0

    def __deepcopy__(self, memo: object) -> "Diver":
        return replace(self)

    @staticmethod
    def called(row: int, rank: int | None, home: Box, place: int, wave: Wave) -> "Diver":
        """The one that has `place` in its flight, counted from 0."""
        wait_ticks = WARNING_TICKS + place * FOLLOW_TICKS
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
        """Its middle during the dive: up and outwards, over, and down on to the target."""
        (x, y), target, whole = self.start, self.target_x, self.dive_ticks
        outwards = LOOP if x > target else -LOOP
        x = _curve((x, x + outwards, target, target), age_ticks, whole)
        y = _curve((y, y - LOOP, (y + SKIM_Y) // 2, SKIM_Y), age_ticks, whole)
        if self.weaves:
            bend, along = divmod(5 * age_ticks, whole)
            sway = 4 * WEAVE * along * (whole - along) // whole**2
            x += (0, 1, -1, 1, 0, 0)[bend] * sway
        return clamp(x, FIELD.x + ALIEN_WIDTH // 2, FIELD.right - ALIEN_WIDTH // 2), y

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
