"""The field, and the things in it.

Lengths are in units, 64 to an art pixel. An art pixel is two of the 550×600 field's own.
"""

from dataclasses import dataclass
from typing import NamedTuple

from games.core.box import Box, clamp
from games.core.clock import seconds
from games.core.controls import Controls
from games.core.units import UNITS_PER_PIXEL, box_in_units, sideways_step

FIELD = box_in_units(0, 0, 275, 300)
GROUND_Y = 286 * UNITS_PER_PIXEL

CENTER_START = Box.around(
    FIELD.centre[0], GROUND_Y - 8 * UNITS_PER_PIXEL, 22 * UNITS_PER_PIXEL, 16 * UNITS_PER_PIXEL
)
EARLY_PRESS_TICKS = seconds(0.12)

ROWS, COLUMNS = 5, 11
ALIEN_WIDTH, ALIEN_HEIGHT = 16 * UNITS_PER_PIXEL, 14 * UNITS_PER_PIXEL
COLUMN_PITCH, ROW_PITCH = 19 * UNITS_PER_PIXEL, 18 * UNITS_PER_PIXEL
LOOK_OF_ROW = (0, 1, 1, 2, 2)

SHOT_WIDTH, SHOT_HEIGHT = 2 * UNITS_PER_PIXEL, 8 * UNITS_PER_PIXEL
BOMB_WIDTH, BOMB_HEIGHT = 3 * UNITS_PER_PIXEL, 8 * UNITS_PER_PIXEL
SHIP_BERTH = box_in_units(-28, 14, 28, 12)
"""Just off the left of the field."""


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

    def feel(self, is_down: bool) -> None:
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
    """How far it moved on the last tick."""
    arrived_at: int = 0
    fired_at: int | None = None
    wrecked_at: int | None = None

    @property
    def hull(self) -> Box:
        """What a bomb must touch: less than is drawn, so that a graze is a miss."""
        x, y, width, height = self.box
        return Box(
            x + 3 * UNITS_PER_PIXEL,
            y + 4 * UNITS_PER_PIXEL,
            width - 6 * UNITS_PER_PIXEL,
            height - 4 * UNITS_PER_PIXEL,
        )

    def steer(self, controls: Controls, speed: int) -> None:
        step = sideways_step(self.box, controls, speed, speed)
        self.dx = clamp(step, FIELD.x - self.box.x, FIELD.right - self.box.right)
        self.box = self.box.moved(self.dx, 0)

    def fire(self, speed: int, tick: int) -> Projectile:
        self.fired_at = tick
        muzzle = Box.around(self.box.centre[0], self.box.y, SHOT_WIDTH, SHOT_HEIGHT)
        return Projectile(muzzle, -speed)


@dataclass(slots=True)
class Alien:
    row: int
    """Counted from the top."""
    column: int
    box: Box
    was: Box
    """Where it stood before its last move."""
    moved_at: int = 0
    moves: int = 0
    fires_at: int | None = None
    """Set while it winds up to drop a bomb."""

    def __deepcopy__(self, memo: object) -> "Alien":
        """Many times quicker than the general way, and a horde is most of a world."""
        return Alien(
            self.row, self.column, self.box, self.was, self.moved_at, self.moves, self.fires_at
        )

    @property
    def look(self) -> int:
        """Which of the three kinds it is, counted from the top."""
        return LOOK_OF_ROW[self.row]

    def move(self, dx: int, dy: int, tick: int) -> None:
        self.was, self.box = self.box, self.box.moved(dx, dy)
        self.moved_at = tick
        self.moves += 1

    def fire(self, speed: int) -> Projectile:
        self.fires_at = None
        belly = Box.around(self.box.centre[0], self.box.bottom, BOMB_WIDTH, BOMB_HEIGHT)
        return Projectile(belly, speed)


@dataclass(slots=True)
class Horde:
    columns: list[list[Alien]]
    """The living, from left to right and top to bottom. An emptied column stays in the list."""
    heading: int = 1
    arrived_at: int = 0

    @staticmethod
    def standing_on(foot_y: int, tick: int) -> "Horde":
        """A full horde in the middle of the field, whose bottom row ends at `foot_y`."""
        left = (
            (FIELD.width - (COLUMNS - 1) * COLUMN_PITCH - ALIEN_WIDTH)
            // (2 * UNITS_PER_PIXEL)
            * UNITS_PER_PIXEL
        )
        top = foot_y - (ROWS - 1) * ROW_PITCH - ALIEN_HEIGHT

        def alien(row: int, column: int) -> Alien:
            x, y = left + column * COLUMN_PITCH, top + row * ROW_PITCH
            box = Box(x, y, ALIEN_WIDTH, ALIEN_HEIGHT)
            return Alien(row, column, box, was=box, moved_at=tick)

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
        """From the living edge to the side that the horde heads for."""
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
        return Spaceship(SHIP_BERTH if dx > 0 else SHIP_BERTH._replace(x=FIELD.right), dx)

    def fly(self) -> None:
        self.box = self.box.moved(self.dx, 0)


class Prize(NamedTuple):
    """A spaceship's value, shown where it was hit."""

    box: Box
    value: int
    gone_at: int
