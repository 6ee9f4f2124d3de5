"""Plays Crossing Guard Joe by the keys: it takes one kid at a time over, lane by lane."""

from games.core.controls import IDLE, Controls, Way
from games.crossing.pieces import (
    CAR_WIDTH,
    GRAZE,
    JOE_RADIUS,
    JOE_START_X,
    LANE_WIDTH,
    LANE_XS,
    STEP_DEPTH,
    WALK_Y,
    Kid,
)
from games.crossing.rules import JOE_SPEED, ClassicCrossing
from games.crossing.units import UNITS_PER_CM

SAFE_DISTANCE = CAR_WIDTH // 2 - GRAZE + JOE_RADIUS
"""Nobody is hit who is this far from the middle of a lane."""
DECISION_DISTANCE = LANE_WIDTH // 2 + 2 * UNITS_PER_CM
"""This far from the middle of a lane, the pilot chooses between waiting and crossing."""
SPARE_TICKS = 2

SEND, STOP = Controls(tapped=Way.DOWN), Controls(tapped=Way.UP)
GO_LEFT, GO_RIGHT = Controls(held=Way.LEFT), Controls(held=Way.RIGHT)


class Autopilot:
    def __init__(self, world: ClassicCrossing) -> None:
        self._world = world

    def controls(self) -> Controls:
        for kid in self._world.kids:
            lane_x = self._lane_ahead(kid.x, -1)
            if kid.state != "walking":
                return self._fetch(kid, lane_x)
            if lane_x is not None:
                return self._escort(kid, lane_x)
        return self._walk_to(JOE_START_X)

    def _fetch(self, kid: Kid, lane_x: int | None) -> Controls:
        """Go to a kid who stands, and send it when it can get over the next lane, or out of one."""
        world = self._world
        if world.target is not kid:
            return self._walk_to(kid.x)
        if lane_x is None or self._is_in_lane(kid.x):
            return SEND
        if self._is_in_lane(world.joe.x):
            return self._walk_to(kid.x)
        return SEND if self._is_clear(lane_x, kid.x, kid.speed) else IDLE

    def _escort(self, kid: Kid, lane_x: int) -> Controls:
        """Wait for a kid at the edge of its next lane, and there stop it or run on ahead."""
        if kid.x - lane_x <= DECISION_DISTANCE:
            if self._is_clear(lane_x, kid.x, kid.speed):
                return IDLE if lane_x == LANE_XS[0] else self._walk_to(lane_x - LANE_WIDTH // 2)
            if self._world.target is kid:
                return STOP
        return self._walk_to(lane_x + LANE_WIDTH // 2)

    def _walk_to(self, goal_x: int) -> Controls:
        x = self._world.joe.x
        if abs(goal_x - x) <= JOE_SPEED // 2:
            return IDLE
        heading = 1 if goal_x > x else -1
        lane_x = self._lane_ahead(x, heading)
        if (
            lane_x is not None
            and abs(lane_x - x) <= DECISION_DISTANCE
            and not self._is_clear(lane_x, x, JOE_SPEED)
        ):
            return IDLE
        return GO_RIGHT if heading > 0 else GO_LEFT

    @staticmethod
    def _lane_ahead(x: int, heading: int) -> int | None:
        """The middle of the next lane that somebody at `x` has not yet set foot in."""
        for lane_x in LANE_XS[::heading]:
            if (lane_x - x) * heading >= SAFE_DISTANCE:
                return lane_x
        return None

    @staticmethod
    def _is_in_lane(x: int) -> bool:
        return any(abs(lane_x - x) < SAFE_DISTANCE for lane_x in LANE_XS)

    def _is_clear(self, lane_x: int, x: int, speed: int) -> bool:
        """Whether somebody who sets off from `x` now gets over the lane untouched."""
        distance = abs(lane_x - x)
        enters = (distance - SAFE_DISTANCE) // speed - SPARE_TICKS
        leaves = (distance + SAFE_DISTANCE) // speed + SPARE_TICKS
        for car in self._world.cars:
            if car.x == lane_x:
                arrives = (WALK_Y - STEP_DEPTH - car.nose_y) // car.speed
                is_past = (WALK_Y + STEP_DEPTH + car.length - car.nose_y) // car.speed
                if arrives <= leaves and enters <= is_past:
                    return False
        return True
