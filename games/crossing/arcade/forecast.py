"""Predicts, for the autopilot, when vehicles will be on the crossing."""

from games.core.skill import Skill
from games.crossing.arcade.pieces import SWERVE_FROM_Y, Vehicle
from games.crossing.pieces import FIELD, LANE_XS

SPARE_TICKS = 3


class TrafficForecast:
    """A forecast that is only as good as the pilot's skill.

    The pilot notices a vehicle `reaction_ticks` late, and misjudges its timing by up to
    `error_percent`. As often as that, it misses the warning sign or the indicator and sees only
    what the vehicle then does. The vehicle's `look` decides these, so the world's `rng` is unused.
    """

    def __init__(self, skill: Skill) -> None:
        self._skill = skill
        self._announced_at: dict[int, int] = {}
        self._passes: dict[int, list[tuple[int, int, int]]] = {}

    def watch(self, cars: list[Vehicle], tick: int) -> None:
        reaction_ticks, error_percent = self._skill
        self._announced_at = {car.look: self._announced_at.get(car.look, tick) for car in cars}
        self._passes = {lane_x: [] for lane_x in LANE_XS}
        for car in cars:
            if car.ticks_to_pass < 0 or tick - self._announced_at[car.look] < reaction_ticks:
                continue
            lane_x = car.to_x
            if car.look % 100 < error_percent:
                noticed_y = car.nose_y - reaction_ticks * car.speed
                if noticed_y < FIELD.y:
                    continue
                if noticed_y < SWERVE_FROM_Y:
                    lane_x = car.from_x
            percent = 100 + car.look // 100 % (2 * error_percent + 1) - error_percent
            first, last = car.ticks_to_crossing * percent // 100, car.ticks_to_pass * percent // 100
            self._passes[lane_x].append((first, last, car.hit_distance(0)))

    def is_clear(self, lane_x: int, distance: int, speed: int, radius: int) -> bool:
        """Whether somebody who is `distance` short of the lane's middle gets over it untouched."""
        for first, last, reach in self._passes[lane_x]:
            enters = (distance - reach - radius) // speed - SPARE_TICKS
            leaves = (distance + reach + radius) // speed + SPARE_TICKS
            if first <= leaves and enters <= last:
                return False
        return True
