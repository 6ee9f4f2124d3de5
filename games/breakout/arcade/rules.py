"""Arcade Breakout: three balls against wall after wall."""

from dataclasses import dataclass, field, replace

from games.breakout.arcade.demolition import Demolition
from games.breakout.arcade.levels import WALLS, Design, designed_walls, read_wall
from games.breakout.arcade.pieces import (
    BOLT_SPEED,
    CAPSULE_SIZE,
    CAPSULE_SPEED,
    ODDS,
    POWERS,
    SLOPES,
    WIDENING,
    ArcadeBall,
    ArcadePaddle,
    Capsule,
    Power,
    ball_speed,
    paddle_width,
)
from games.breakout.arcade.wall import Cell
from games.breakout.pieces import COURT, RAILS
from games.core.box import Box
from games.core.clock import seconds
from games.core.controls import SIDEWAYS, Controls, Scheme
from games.core.levels import LevelFormat
from games.core.rng import Rng
from games.core.rules import Rules
from games.core.units import UNITS_PER_PIXEL

SCHEME = Scheme(holds=SIDEWAYS, acts=True, aims=True)
DESIGNED_LEVELS = WALLS

BALLS, MOST_BALLS = 3, 5
FASTER_AT_RETURNS = (4, 8, 12)
CAPSULE_POINTS, WALL_POINTS = 100, 1000
BLOCKS_PER_CAPSULE = (5, 9)
POWER_TICKS, SLOW_TICKS, RELOAD_TICKS = seconds(12), seconds(10), seconds(0.5)
HOLD_TICKS = seconds(5)
"""A held ball leaves by itself after this."""
NUDGE_TICKS, RECALL_TICKS = seconds(4), seconds(15)
"""An idle ball bounces at random slopes after the first, and is handed back after the second."""
DROP_TICKS, CLEAR_TICKS = seconds(0.7), seconds(1.8)


@dataclass(kw_only=True)
class ArcadeBreakout(Demolition):
    """Events, besides the wall's: `serve`, `paddle`, `catch`, `wall` (a rail), `faster`, `recall`,
    `capsule`, `power` (with its place in POWERS), `fade`, `fire`, `spill` (a ball goes out),
    `drop` (none is left), `clear` (with the bonus) and `level`.
    """

    designs: tuple[Design, ...]
    is_own_wall: bool = False
    """It has every capsule from the start, and clearing it wins."""
    wall_tick: int = 0
    """When the wall was built."""
    paddle: ArcadePaddle = field(default_factory=ArcadePaddle)
    balls: list[ArcadeBall] = field(default_factory=list)
    bolts: list[Box] = field(default_factory=list)
    capsule: Capsule | None = None
    capsules_dropped: int = 0
    blocks_to_capsule: int = 0
    power: Power | None = None
    """The paddle has one at a time: wide, laser or catch."""
    power_ticks: int = 0
    slow_ticks: int = 0
    reload_tick: int = 0
    returns: int = 0
    has_reached_top: bool = False
    rest_ticks: int = 0
    """Until the next ball or wall."""

    @property
    def design(self) -> Design:
        return self.designs[(self.level - 1) % len(self.designs)]

    @property
    def lap(self) -> int:
        return (self.level - 1) // len(self.designs)

    @property
    def gear(self) -> int:
        return sum(self.returns >= count for count in FASTER_AT_RETURNS) + self.has_reached_top

    @property
    def speed(self) -> int:
        speed = ball_speed(self.level, self.lap, self.gear)
        return speed * 2 // 3 if self.slow_ticks else speed

    def advance(self, controls: Controls) -> None:
        self.paddle.steer(controls)
        if self.rest_ticks:
            self._rest()
            return
        self._run_down_powers()
        for ball in list(self.balls):
            ball.idle_ticks += 1
            if ball.is_served:
                self._fly(ball)
            else:
                self._hold(ball, controls.act)
        self._shoot(controls.act)
        self._explode()
        self._lower_capsule()
        if any(ball.is_served for ball in self.balls):
            self._help()
        if not self.wall.blocks_left:
            self._clear()
        elif not self.balls:
            self._drop()

    def build_wall(self) -> None:
        self.wall, self.wall_tick = self.design.build(), self.tick
        self.capsules_dropped, self.blocks_to_capsule = 0, BLOCKS_PER_CAPSULE[0]
        self._new_ball()

    def _new_ball(self) -> None:
        self.returns, self.has_reached_top, self.combo = 0, False, 0
        self._give_paddle(None)
        self._wait_to_help()
        grip = self.rng.choice((-1, 1)) * self.rng.between(5, 11) * UNITS_PER_PIXEL
        self.balls = [ArcadeBall(self.paddle.box, grip=grip)]
        self.balls[0].ride(self.paddle.box)

    def _clear(self) -> None:
        self.score += WALL_POINTS
        self.report("clear", *COURT.centre, WALL_POINTS)
        self._stop_play(CLEAR_TICKS)
        if self.is_own_wall:
            self.outcome = "won"

    def _drop(self) -> None:
        self.lives -= 1
        self.report("drop", *self.paddle.box.centre)
        self._stop_play(DROP_TICKS)
        if not self.lives:
            self.outcome = "lost"

    def _stop_play(self, ticks: int) -> None:
        self.rest_ticks, self.slow_ticks = ticks, 0
        self.balls, self.bolts, self.capsule = [], [], None

    def _rest(self) -> None:
        self.rest_ticks -= 1
        if self.rest_ticks:
            return
        if self.wall.blocks_left:
            self._new_ball()
        else:
            self.level += 1
            self.fuses = []
            self.build_wall()
            self.report("level")

    def _hold(self, ball: ArcadeBall, lets_go: bool) -> None:
        ball.ride(self.paddle.box)
        if lets_go or ball.idle_ticks >= HOLD_TICKS:
            ball.leave(self.paddle.box, self.speed)
            self.report("serve", *ball.box.centre)

    def _fly(self, ball: ArcadeBall) -> None:
        paddle = self.paddle.box
        if struck := self.wall.fly(ball):
            self._bounce(ball, struck)
        if ball.dy > 0 and ball.box.overlaps(paddle):
            self._return(ball)
        elif ball.box.y >= paddle.bottom:
            self.balls = [other for other in self.balls if other is not ball]
            self.report("spill", *ball.box.centre)
        elif ball.idle_ticks >= RECALL_TICKS:
            self.report("recall", *ball.box.centre)
            ball.stick(paddle, 0)

    def _bounce(self, ball: ArcadeBall, struck: Box) -> None:
        if struck in RAILS:
            self.report("wall", *ball.box.centre)
            if ball.box.y == COURT.y and not self.has_reached_top:
                self.has_reached_top = True
                self._speed_up(ball)
        elif self._hit(Cell.under(*struck.centre)):
            ball.idle_ticks = 0
        if ball.idle_ticks >= NUDGE_TICKS:
            ball.slope = self.rng.below(len(SLOPES))
            ball.pace(self.speed)

    def _return(self, ball: ArcadeBall) -> None:
        paddle = self.paddle.box
        self.combo = 0
        self.returns += 1
        if self.power is Power.CATCH:
            ball.stick(paddle, ball.box.centre[0] - paddle.centre[0])
            self.report("catch", *ball.box.centre)
        else:
            ball.leave(paddle, self.speed)
            self.report("paddle", *ball.box.centre)
        if self.returns in FASTER_AT_RETURNS:
            self._speed_up(ball)

    def _speed_up(self, ball: ArcadeBall) -> None:
        self._pace_balls()
        self.report("faster", *ball.box.centre)

    def _pace_balls(self) -> None:
        for ball in self.balls:
            if ball.is_served:
                ball.pace(self.speed)

    def _break(self, cell: Cell) -> None:
        super()._break(cell)
        if not self.capsule:
            self.blocks_to_capsule -= 1
            if not self.blocks_to_capsule:
                self._release_capsule(cell)

    def _release_capsule(self, cell: Cell) -> None:
        """The first capsule of a level is the kind that the level adds, if it adds one."""
        known = POWERS if self.is_own_wall else POWERS[: self.level]
        is_new = not (self.is_own_wall or self.capsules_dropped) and self.level <= len(POWERS)
        hat = known[-1:] if is_new else [power for power in known for _ in range(ODDS[power])]
        box = Box.around(*cell.box.centre, *CAPSULE_SIZE)
        self.capsule = Capsule(box, self.rng.choice(hat), is_new)
        self.capsules_dropped += 1
        self.blocks_to_capsule = self.rng.between(*BLOCKS_PER_CAPSULE)
        self.report("capsule", *box.centre)

    def _lower_capsule(self) -> None:
        if not self.capsule:
            return
        box, power, is_new = self.capsule
        box = box.moved(0, CAPSULE_SPEED)
        self.capsule = Capsule(box, power, is_new) if box.y < COURT.bottom else None
        if self.balls and box.overlaps(self.paddle.box):
            self.capsule = None
            self.score += CAPSULE_POINTS
            self.report("power", *box.centre, POWERS.index(power))
            self._grant(power)

    def _grant(self, power: Power) -> None:
        match power:
            case Power.EXTRA:
                self.lives = min(self.lives + 1, MOST_BALLS)
            case Power.SLOW:
                self.slow_ticks = SLOW_TICKS
                self._pace_balls()
            case Power.TRIPLE:
                self._split(self.balls[0])
            case _:
                self._give_paddle(power)

    def _split(self, ball: ArcadeBall) -> None:
        """Make the balls up to three. The new ones start upwards, on slopes of their own."""
        if not ball.is_served:
            self._hold(ball, lets_go=True)
        for turn, way in ((2, -1), (4, 1))[: 3 - len(self.balls)]:
            slope = (ball.slope + turn) % len(SLOPES)
            self.balls.append(replace(ball, dx=way, dy=-1, slope=slope))
        self._pace_balls()

    def _give_paddle(self, power: Power | None) -> None:
        self.power, self.power_ticks = power, POWER_TICKS if power else 0
        self.paddle.resize(paddle_width(self.lap) + WIDENING * (power is Power.WIDE))

    def _run_down_powers(self) -> None:
        if self.power:
            self.power_ticks -= 1
            if not self.power_ticks:
                self._give_paddle(None)
                self.report("fade", *self.paddle.box.centre)
        if self.slow_ticks:
            self.slow_ticks -= 1
            if not self.slow_ticks and self.balls:
                self._speed_up(self.balls[0])

    def _shoot(self, is_firing: bool) -> None:
        """A bolt is longer than its step, so it skips nothing. It strikes one block."""
        flying = []
        for bolt in self.bolts:
            bolt = bolt.moved(0, -BOLT_SPEED)
            if cells := self.wall.blocks_in(bolt):
                self._hit(cells[-1])
            elif bolt.y > COURT.y:
                flying.append(bolt)
        self.bolts = flying
        if is_firing and self.power is Power.LASER and self.tick >= self.reload_tick:
            self.reload_tick = self.tick + RELOAD_TICKS
            self.bolts += self.paddle.bolts()
            self.report("fire", *self.paddle.box.centre)


def new_game(seed: int, level: int = 1) -> ArcadeBreakout:
    world = ArcadeBreakout(rng=Rng(seed), lives=BALLS, level=level, designs=designed_walls())
    world.build_wall()
    return world


def new_game_on(seed: int, design: Design) -> ArcadeBreakout:
    world = ArcadeBreakout(rng=Rng(seed), lives=BALLS, designs=(design,), is_own_wall=True)
    world.build_wall()
    return world


RULES = Rules("breakout", "arcade", new_game, SCHEME, LevelFormat(read_wall, new_game_on))
