"""How Classic gets harder: within a wave by its pace, and between waves by all the rest."""

from dataclasses import dataclass
from typing import NamedTuple

from games.core.units import to_units
from games.invaders.pieces import CENTER_START, GROUND_Y, ROW_PITCH, Horde

FIRST_FOOT_Y = to_units(126)
LOWEST_FOOT_Y = CENTER_START.y - 2 * ROW_PITCH
WAVES_TO_LOWEST = (LOWEST_FOOT_Y - FIRST_FOOT_Y) // ROW_PITCH

FIRST_PACE_MILLITICKS = 36_000
FASTEST_PACE_MILLITICKS = 5_000
STEPS_A_SPEED_UP = 4
SPEED_UP_PERCENT = 2


class Wave(NamedTuple):
    foot_y: int
    """Where the bottom row ends at the start."""
    stride: int
    """The length of a step sideways."""
    drop: int
    """The depth of a drop. It grows once waves can start no lower, so that every game ends."""
    reload_ticks: int
    """The average time from one bomb to the next."""
    bomb_speed: int
    aimed_percent: int
    """How many of the bombs come from the alien that is nearest the command center."""

    @staticmethod
    def numbered(level: int) -> "Wave":
        cleared = level - 1
        return Wave(
            foot_y=min(FIRST_FOOT_Y + cleared * ROW_PITCH, LOWEST_FOOT_Y),
            stride=to_units(min(5 + cleared, 24)),
            drop=ROW_PITCH // 2 + max(cleared - WAVES_TO_LOWEST, 0) * to_units(3),
            reload_ticks=max(360 // (4 + cleared), 8),
            bomb_speed=min(96 + 8 * cleared, to_units(4)),
            aimed_percent=min(25 + 5 * cleared, 60),
        )


@dataclass(slots=True)
class March:
    """The timing of the horde's steps, which all the aliens take together."""

    steps: int = 0
    pace_milliticks: int = FIRST_PACE_MILLITICKS
    """The time between steps, in thousandths of a tick so that rounding loses no speed-up."""
    waited_ticks: int = 0

    @property
    def step_ticks(self) -> int:
        return (self.pace_milliticks + 500) // 1000

    @property
    def ticks_to_step(self) -> int:
        return self.step_ticks - self.waited_ticks

    def step(self, horde: Horde, wave: Wave, tick: int) -> bool:
        """Step the horde sideways, or at the side drop and turn it. Tell whether it dropped."""
        if room := horde.room:
            dx, dy = min(wave.stride, room) * horde.heading, 0
        else:
            dx, dy = 0, min(wave.drop, *(GROUND_Y - alien.box.bottom for alien in horde.front))
            horde.heading *= -1
        for alien in horde.aliens:
            alien.move(dx, dy, tick)
        self.waited_ticks = 0
        self.steps += 1
        if self.steps % STEPS_A_SPEED_UP == 0:
            faster = self.pace_milliticks * (100 - SPEED_UP_PERCENT) // 100
            self.pace_milliticks = max(faster, FASTEST_PACE_MILLITICKS)
        return dy > 0
