"""Plays the school week by the keys: it sends a few kids, and runs ahead to hold them on a line."""

from games.core.clock import seconds
from games.core.controls import IDLE, Controls
from games.core.skill import EXPERT, Skill
from games.crossing.arcade.forecast import TrafficForecast
from games.crossing.arcade.pieces import LINE_SLACK, LINE_XS, ROWS, Pupil, nearest_line
from games.crossing.arcade.rules import FRET_TICKS, JOE_SPEED, ArcadeCrossing
from games.crossing.arcade.traffic import GAP_TICKS
from games.crossing.autopilot import GO_LEFT, GO_RIGHT, SAFE_DISTANCE, SEND, STOP
from games.crossing.pieces import JOE_RADIUS, LANE_WIDTH, LANE_XS, REACH, RIGHT_KERB_X
from games.crossing.units import UNITS_PER_CM

HALF_LANE = LANE_WIDTH // 2
LOADING_X = RIGHT_KERB_X + 15 * UNITS_PER_CM
HEAD_START_TICKS = seconds(0.55)
"""Joe leaves the queue when the first kid is this near to the first lane line."""
ORDER_GAP_TICKS = 10
"""The pilot leaves at least this long between any order and its next Go."""
WHISTLE = Controls(act=True)


class Autopilot:
    """A less skilled pilot misjudges traffic (see `TrafficForecast`) and is slow to see a bolt."""

    def __init__(self, world: ArcadeCrossing, skill: Skill = EXPERT) -> None:
        self._world, self._skill = world, skill
        self._forecast = TrafficForecast(skill)

    def controls(self) -> Controls:
        world = self._world
        self._forecast.watch(world.cars, world.tick)
        kids = world.on_road
        walkers = [kid for kid in kids if kid.state == "walking" and self._has_noticed(kid)]
        stops = [(line_x, kid) for kid in walkers if (line_x := self._stop_line(kid)) is not None]
        if self._needs_whistle(stops):
            return WHISTLE
        if self._can_load(kids, stops):
            return self._load()
        standing = [kid for kid in kids if kid.state == "stopped"]
        if any(kid.is_whistled for kid in standing) and self._can_send(world.targets):
            return self._send()
        if stops:
            return self._hold(min(stops, key=self._urgency)[0])
        if standing:
            return self._fetch(max(standing, key=lambda kid: (kid.bolts_at is not None, kid.x)))
        return self._walk_to(LOADING_X)

    def _has_noticed(self, kid: Pupil) -> bool:
        return (
            kid.changed_at == self._world.joe.ordered_at
            or self._world.tick - kid.changed_at >= self._skill.reaction_ticks
        )

    def _is_clear(self, kid: Pupil, line_x: int) -> bool:
        """Whether a kid who walks from now on gets over the lane beyond that line."""
        lane_x = line_x - HALF_LANE
        return self._forecast.is_clear(lane_x, kid.x - lane_x, kid.speed, kid.radius)

    def _stop_line(self, kid: Pupil) -> int | None:
        """The first line ahead beyond which a vehicle is coming, or may yet come."""
        for line_x in LINE_XS:
            if kid.x >= line_x - LINE_SLACK:
                is_far = (kid.x - line_x + LANE_WIDTH) // kid.speed > GAP_TICKS
                if (is_far and line_x != RIGHT_KERB_X) or not self._is_clear(kid, line_x):
                    return line_x
        return None

    def _urgency(self, stop: tuple[int, Pupil]) -> tuple[bool, int]:
        """Sort key: the rearmost line comes first, and a kid whom Joe cannot reach in time last."""
        line_x, kid = stop
        joes_ticks = (abs(self._world.joe.x - line_x) - HALF_LANE) // JOE_SPEED
        return joes_ticks > (kid.x - line_x + LINE_SLACK) // kid.speed, -line_x

    def _needs_whistle(self, stops: list[tuple[int, Pupil]]) -> bool:
        world = self._world
        return not world.recharge_ticks and any(
            kid.x < line_x - kid.speed and (line_x != world.held_line_x or line_x == kid.defies_x)
            for line_x, kid in stops
            if not self._is_clear(kid, line_x)
        )

    def _can_load(self, kids: list[Pupil], stops: list[tuple[int, Pupil]]) -> bool:
        """Whether Joe is by the queue, with room and time to send another."""
        world = self._world
        return (
            world.joe.x >= LOADING_X - JOE_SPEED
            and len(kids) < min(ROWS, len(world.kids))
            and all(line_x != RIGHT_KERB_X for line_x, _ in stops)
            and all(
                kid.state == "walking" and kid.x - LINE_XS[1] > HEAD_START_TICKS * kid.speed
                for kid in kids
            )
        )

    def _load(self) -> Controls:
        return self._send() if self._can_send(self._world.targets) else IDLE

    def _can_send(self, kids: list[Pupil]) -> bool:
        """Whether these kids can cross their next lane. One already in a lane had better walk."""
        return bool(kids) and all(
            self._is_clear(kid, line_x)
            for kid in kids
            if kid.x >= (line_x := nearest_line(kid.x)) - HALF_LANE + SAFE_DISTANCE
        )

    def _send(self) -> Controls:
        waited_ticks = self._world.tick - self._world.joe.ordered_at
        return SEND if waited_ticks >= max(ORDER_GAP_TICKS, self._skill.reaction_ticks) else IDLE

    def _hold(self, line_x: int) -> Controls:
        """Go to a line, and raise the sign as soon as it is the nearest."""
        joe = self._world.joe
        walk = self._walk_to(line_x)
        if nearest_line(joe.x) != line_x:
            return walk
        if not joe.is_sign_up or (walk.held and walk.held is not joe.held):
            return walk._replace(tapped=STOP.tapped)
        return walk

    def _fetch(self, kid: Pupil) -> Controls:
        """Go to a kid who stands, send it with its company when they can cross, or else calm it."""
        world, line_x = self._world, nearest_line(kid.x)
        walk = self._walk_to(line_x)
        if walk.held or abs(kid.x - world.joe.x) > REACH:
            return walk
        if self._can_send(world.targets):
            return self._send()
        if kid.bolts_at is not None and world.bell_ticks:
            is_noticed = kid.bolts_at - world.tick <= FRET_TICKS - self._skill.reaction_ticks
            return STOP if is_noticed else IDLE
        return IDLE

    def _walk_to(self, goal_x: int) -> Controls:
        """Walk Joe towards `goal_x`, but wait at the edge of a lane that he would not get over."""
        x = self._world.joe.x
        if abs(goal_x - x) <= JOE_SPEED:
            return IDLE
        heading = 1 if goal_x > x else -1
        for lane_x in LANE_XS:
            distance = (lane_x - x) * heading
            is_at_edge = SAFE_DISTANCE <= distance <= min(HALF_LANE + JOE_SPEED, abs(goal_x - x))
            if is_at_edge and not self._forecast.is_clear(lane_x, distance, JOE_SPEED, JOE_RADIUS):
                return IDLE
        return GO_RIGHT if heading > 0 else GO_LEFT
