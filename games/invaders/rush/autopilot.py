"""Plays Rush Invaders: as Arcade's pilot does, but it sidles up to bombs for close calls."""

from games.core.units import to_units
from games.invaders.arcade.autopilot import Autopilot
from games.invaders.arcade.rules import CENTER_SPEED
from games.invaders.pieces import GROUND_Y
from games.invaders.rush.rules import CLOSE_REACH

BERTH = CLOSE_REACH - to_units(4)
TEMPTING_TICKS = 24
"""The pilot leaves its target for a bomb that is this soon to land."""


class Daredevil(Autopilot):
    """A pilot whose judgement may be out by more than its berth leaves bombs alone."""

    def _choose_goal(self, x: int) -> None:
        super()._choose_goal(x)
        if to_units(self._skill.error_percent) > BERTH:
            return
        for bomb in self._world.bombs:
            ticks = (GROUND_Y - bomb.y) // bomb.dy
            landing_x = bomb.x + ticks * bomb.dx
            beside = landing_x + (BERTH if x > landing_x else -BERTH) + self._aim_error // 2
            if ticks <= TEMPTING_TICKS and abs(beside - x) <= ticks * CENTER_SPEED:
                self._goal = beside
                return
