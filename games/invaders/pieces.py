"""The field, and the things in it.

Lengths are in units, 64 to an art pixel. An art pixel is two of the 550×600 field's own.
"""

from dataclasses import dataclass
from typing import NamedTuple

from games.core.box import Box, clamp
from games.core.clock import seconds
from games.core.controls import Controls
from games.core.units import box_in_units, sideways_step, to_pixels, to_units

FIELD = box_in_units(0, 0, 275, 300)
GROUND_Y = to_units(286)

CENTER_START = Box.around(FIELD.centre[0], GROUND_Y - to_units(8), to_units(22), to_units(16))
GRAZE_X, GRAZE_Y = to_units(3), to_units(4)
"""So much of the command center's sides and top can be touched without harm."""
EARLY_PRESS_TICKS = seconds(0.12)

ROWS, COLUMNS = 5, 11
ALIEN_WIDTH, ALIEN_HEIGHT = to_units(16), to_units(14)
COLUMN_PITCH, ROW_PITCH = to_units(19), to_units(18)
LOOK_OF_ROW = (0, 1, 1, 2, 2)
BREED_OF_ROW = tuple(("boffin", "peeper", "chomper")[look] for look in LOOK_OF_ROW)
WIND_UP_TICKS = seconds(0.4)
"""An alien trembles for this long before it drops a bomb."""

SHOT_WIDTH, SHOT_HEIGHT = to_units(2), to_units(8)
BOMB_WIDTH, BOMB_HEIGHT = to_units(3), to_units(8)
SHIP_START = box_in_units(-28, 14, 28, 12)
"""A spaceship that flies to the right starts here, just off the field."""


@dataclass(slots=True)
class Projectile:
    """The player's shot or an alien's bomb."""

    box: Box
    dy: int

    def fly(self) -> None:
        self.box = self.box.moved(0, self.dy)


@dataclass(slots=True)
class Trigger:
    """The action button. It remembers a press that came a little too early."""

    is_down: bool = False
    early_ticks: int = 0

    @property
    def is_pulled(self) -> bool:
        return self.is_down or self.early_ticks > 0

    def update(self, is_down: bool) -> None:
        if is_down and not self.is_down:
            self.early_ticks = EARLY_PRESS_TICKS + 1
        elif self.early_ticks:
            self.early_ticks -= 1
        self.is_down = is_down

    def spend(self) -> None:
        self.early_ticks = 0


@dataclass(slots=True)
class CommandCenter:
    box: Box = CENTER_START
    dx: int = 0
    """How far the command center moved on the last tick."""
    arrived_at: int = 0
    fired_at: int | None = None
    wrecked_at: int | None = None

    @property
    def x(self) -> int:
        """The middle of the command center, which is what the aliens aim at."""
        return self.box.centre[0]

    @property
    def hull(self) -> Box:
        """The part that a bomb must touch. It is less than is drawn, so a graze is a miss."""
        x, y, width, height = self.box
        return Box(x + GRAZE_X, y + GRAZE_Y, width - 2 * GRAZE_X, height - GRAZE_Y)

    def steer(self, controls: Controls, speed: int) -> None:
        step = sideways_step(self.box, controls, speed, speed)
        self.dx = step and clamp(step, FIELD.x - self.box.x, FIELD.right - self.box.right)
        if self.dx:
            self.box = self.box.moved(self.dx, 0)

    def fire(self, speed: int, tick: int) -> Projectile:
        self.fired_at = tick
        muzzle = Box.around(self.x, self.box.y, SHOT_WIDTH, SHOT_HEIGHT)
        return Projectile(muzzle, -speed)


@dataclass(slots=True)
class Alien:
    row: int
    """Rows are counted from the top."""
    column: int
    box: Box
    last_box: Box
    """Where the alien stood before its last move."""
    moved_at: int = 0
    moves: int = 0
    fires_at: int | None = None
    """The tick on which the alien drops its bomb, while it is winding one up."""

    def __deepcopy__(self, memo: object) -> "Alien":
        """Copy an alien many times faster than `deepcopy` would. Aliens are most of a world."""
        return Alien(
            self.row, self.column, self.box, self.last_box, self.moved_at, self.moves, self.fires_at
        )

    @property
    def look(self) -> int:
        """Which of the three kinds of alien this is, counted from the top."""
        return LOOK_OF_ROW[self.row]

    def move(self, dx: int, dy: int, tick: int) -> None:
        self.last_box, self.box = self.box, self.box.moved(dx, dy)
        self.moved_at = tick
        self.moves += 1

    def fire(self, speed: int) -> Projectile:
        self.fires_at = None
        belly = Box.around(self.box.centre[0], self.box.bottom, BOMB_WIDTH, BOMB_HEIGHT)
        return Projectile(belly, speed)


@dataclass(slots=True)
class Horde:
    columns: list[list[Alien]]
    """The living aliens, from left to right and top to bottom. An emptied column stays."""
    heading: int = 1
    arrived_at: int = 0

    @staticmethod
    def standing_on(foot_y: int, tick: int) -> "Horde":
        """A full horde in the middle of the field, whose bottom row ends at `foot_y`."""
        spare_width = FIELD.width - (COLUMNS - 1) * COLUMN_PITCH - ALIEN_WIDTH
        left = to_units(to_pixels(spare_width // 2))
        top = foot_y - (ROWS - 1) * ROW_PITCH - ALIEN_HEIGHT

        def alien(row: int, column: int) -> Alien:
            x, y = left + column * COLUMN_PITCH, top + row * ROW_PITCH
            box = Box(x, y, ALIEN_WIDTH, ALIEN_HEIGHT)
            return Alien(row, column, box, last_box=box, moved_at=tick)

        columns = [[alien(row, column) for row in range(ROWS)] for column in range(COLUMNS)]
        return Horde(columns, arrived_at=tick)

    @property
    def is_alive(self) -> bool:
        return any(self.columns)

    @property
    def aliens(self) -> list[Alien]:
        return [alien for column in self.columns for alien in column]

    @property
    def front(self) -> list[Alien]:
        """The lowest living alien of each column, from left to right."""
        return [column[-1] for column in self.columns if column]

    @property
    def room(self) -> int:
        """The gap between the leading column and the side that the horde heads for."""
        front = self.front
        return FIELD.right - front[-1].box.right if self.heading > 0 else front[0].box.x - FIELD.x

    def remove(self, alien: Alien) -> None:
        self.columns[alien.column].remove(alien)


@dataclass(slots=True)
class Spaceship:
    box: Box
    dx: int

    @staticmethod
    def entering(dx: int) -> "Spaceship":
        return Spaceship(SHIP_START if dx > 0 else SHIP_START._replace(x=FIELD.right), dx)

    def fly(self) -> None:
        self.box = self.box.moved(self.dx, 0)


class Prize(NamedTuple):
    """A spaceship's value, shown where it was hit."""

    box: Box
    value: int
    gone_at: int
