"""Plays Arcade Breakout by the keys, as an expert or as a fair player.

The expert follows a ball's whole flight in its head. Anyone slower sees only as far as the next
block, acts on each look a reaction time later, and misjudges a landing by up to `error_percent`
of the way that the ball has still to fly. That often, too, the misjudgement is tripled. Such a
player also lets go of a key up to two ticks early or late.
"""

from collections import deque
from dataclasses import replace
from typing import NamedTuple

from games.breakout.arcade.capsules import CAPSULE_SPEED, Power
from games.breakout.arcade.pieces import ArcadeBall
from games.breakout.arcade.rules import ArcadeBreakout
from games.breakout.arcade.wall import CRACKS, GAP, STEEL, Cell, Wall
from games.breakout.events import EventKind
from games.breakout.pieces import COURT, PADDLE_KEY_SPEED, RAILS
from games.core.box import clamp
from games.core.clock import seconds
from games.core.controls import Controls
from games.core.piloting import slips, way_across
from games.core.rng import Rng
from games.core.skill import EXPERT, Skill
from games.core.units import to_units

LOOK_TICKS = seconds(0.25)
FORESIGHT_TICKS = seconds(4)
SPARE_TICKS = 6
"""The time that the pilot keeps in hand when it leaves a ball to fetch a capsule."""
SLIP_FACTOR = 3
KEY_ERROR = 2 * PADDLE_KEY_SPEED
"""How far out the paddle may stop because a key is let go early or late."""
LOOK_AFTER = {
    EventKind.SERVE,
    EventKind.PADDLE,
    EventKind.BLOCK,
    EventKind.CRACK,
    EventKind.STEEL,
    EventKind.POWER,
    EventKind.FASTER,
    EventKind.BALL_OUT,
    EventKind.FADE,
}
"""These events make the pilot look again at once."""


class Landing(NamedTuple):
    """The pilot's forecast of a ball's arrival at the paddle."""

    ticks: int
    ball: ArcadeBall
    wall: Wall
    """The wall as it will be when the ball arrives."""


class Autopilot:
    def __init__(self, world: ArcadeBreakout, skill: Skill = EXPERT) -> None:
        self._world = world
        self._skill = skill
        self._rng = Rng(world.tick + world.paddle.box.x + sum(ball.grip for ball in world.balls))
        self._goal_x = world.paddle.box.centre[0]
        self._decisions: deque[tuple[int, int]] = deque()
        """Each decision is the tick on which it takes effect, and a goal for the paddle."""
        self._look_tick = 0
        self._aim = (0, 0)
        """The landing that was last aimed for, and the paddle's place for it."""

    def controls(self) -> Controls:
        world = self._world
        if world.tick >= self._look_tick or any(event.kind in LOOK_AFTER for event in world.events):
            self._look_tick = world.tick + LOOK_TICKS
            self._decisions.append((world.tick + self._skill.reaction_ticks, self._choose_goal()))
        while self._decisions and self._decisions[0][0] <= world.tick:
            self._goal_x = self._decisions.popleft()[1]
        way = way_across(self._goal_x - world.paddle.box.centre[0], PADDLE_KEY_SPEED)
        serves = any(not ball.is_served and ball.idle_ticks > LOOK_TICKS for ball in world.balls)
        return Controls(held=way, act=serves or world.power is Power.LASER)

    def _choose_goal(self) -> int:
        """Choose the x that the paddle's middle should go to."""
        world = self._world
        landings = [self._foresee(ball) for ball in world.balls if ball.is_served]
        if not landings:
            return world.paddle.box.centre[0]
        landing = min(landings, key=lambda each: each.ticks)
        place = self._fetch_capsule(landing)
        if place is None:
            place = self._place_for(landing) + self._misjudgement(landing)
        half = world.paddle.box.width // 2
        return clamp(place, COURT.x + half, COURT.right - half)

    def _foresee(self, ball: ArcadeBall) -> Landing:
        wall, ball = Wall(list(self._world.wall.rows)), replace(ball)
        floor = self._world.paddle.box.y - ball.box.height
        for ticks in range(FORESIGHT_TICKS):
            if ball.dy > 0 and ball.box.y > floor:
                return Landing(ticks, ball, wall)
            struck = wall.fly(ball)
            if struck and struck not in RAILS:
                if self._skill.reaction_ticks:
                    return Landing(ticks + (floor - ball.box.y) // abs(ball.dy), ball, wall)
                cell = Cell.under(*struck.centre)
                if wall[cell] != STEEL:
                    wall[cell] = CRACKS.get(wall[cell], GAP)
        return Landing(FORESIGHT_TICKS, ball, wall)

    def _fetch_capsule(self, landing: Landing) -> int | None:
        """Return the falling capsule's x, if there is time to catch both it and the ball."""
        capsule, paddle = self._world.capsules.falling, self._world.paddle.box
        if not capsule or capsule.box.y > paddle.bottom:
            return None
        x = capsule.box.centre[0]
        falls = max(paddle.y - capsule.box.bottom, 0) // CAPSULE_SPEED
        back = abs(landing.ball.box.centre[0] - x) // PADDLE_KEY_SPEED
        spare = SPARE_TICKS + self._skill.reaction_ticks
        return x if falls + back + spare < landing.ticks else None

    def _place_for(self, landing: Landing) -> int:
        """Choose an x within reach for the paddle, if possible one that hits a block next."""
        paddle, x = self._world.paddle.box, landing.ball.box.centre[0]
        if landing.ball.box.bottom <= paddle.y:
            return x
        if self._aim[0] != x:
            margin = to_units(9 if self._skill.error_percent else 2)
            widest, half = paddle.width // 2 - margin, paddle.width // 2
            reach = (landing.ticks - self._skill.reaction_ticks - 1) * PADDLE_KEY_SPEED
            places = [
                place
                for place in range(x - widest, x + widest + 1, PADDLE_KEY_SPEED)
                if abs(place - paddle.centre[0]) <= reach
                and COURT.x + half <= place <= COURT.right - half
            ]
            first = self._rng.below(len(places))
            places = self._preferred(places[first:] + places[:first], x)
            hits = (place for place in places if self._returns_into_block(landing, place))
            self._aim = (x, next(hits, places[0] if places else x))
        return self._aim[1]

    def _preferred(self, places: list[int], ball_x: int) -> list[int]:
        """Those of the places within reach that the pilot would like to return a ball from."""
        return places

    def _returns_into_block(self, landing: Landing, place: int) -> bool:
        paddle = self._world.paddle.box
        ball = landing.ball.sent_off(
            paddle._replace(x=place - paddle.width // 2), self._world.speed
        )
        while ball.dy < 0:
            struck = landing.wall.fly(ball)
            if struck and struck not in RAILS:
                return landing.wall[Cell.under(*struck.centre)] != STEEL
        return False

    def _misjudgement(self, landing: Landing) -> int:
        percent = self._skill.error_percent
        if not percent:
            return 0
        most = landing.ticks * self._world.speed * percent // 100
        error = self._rng.between(-most, most)
        if slips(self._skill, self._rng):
            error *= SLIP_FACTOR
        return error + self._rng.between(-KEY_ERROR, KEY_ERROR)
