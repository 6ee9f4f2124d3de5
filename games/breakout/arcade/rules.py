"""Arcade Breakout: three balls against wall after wall."""

from dataclasses import dataclass, field
from typing import ClassVar

from games.breakout.arcade.blueprint import BLUEPRINT, WALLS, design_of, designed_walls
from games.breakout.arcade.capsules import POWERS, Capsule, Capsules, Power
from games.breakout.arcade.design import Design
from games.breakout.arcade.levels import read_wall
from games.breakout.arcade.pieces import SLOPES, ArcadeBall, ball_speed, paddle_width
from games.breakout.arcade.tidy import tidy_wall
from games.breakout.arcade.wall import BOMB, CRACKS, GAP, POINTS, STEEL, Cell, Wall
from games.breakout.arcade.weapons import Bombs, Laser, Lightning
from games.breakout.events import EventKind
from games.breakout.pieces import COURT, RAILS, Paddle
from games.core.box import Box
from games.core.clock import seconds
from games.core.controls import SIDEWAYS, Controls, Scheme
from games.core.levels import LevelFormat
from games.core.rng import Rng
from games.core.rules import Rules
from games.core.units import to_units
from games.core.workshop.plans import level_format
from games.core.world import World

SCHEME = Scheme(holds=SIDEWAYS, acts=True, aims=True)
DESIGNED_LEVELS = WALLS

BALLS, MOST_BALLS = 3, 5
FASTER_AT_RETURNS = (4, 8, 12)
CAPSULE_POINTS, WALL_POINTS = 100, 1000
BLOCKS_PER_MULTIPLIER, TOP_MULTIPLIER = 3, 5
POWER_TICKS, SLOW_TICKS = seconds(12), seconds(10)
HOLD_TICKS = seconds(5)
"""A held ball leaves the paddle by itself after this long."""
NUDGE_TICKS, RECALL_TICKS = seconds(4), seconds(15)
"""An idle ball bounces at random slopes after the first, and is handed back after the second."""
LIFE_LOST_TICKS, CLEAR_TICKS = seconds(0.7), seconds(1.8)


@dataclass(kw_only=True)
class ArcadeBreakout(World):
    life_lost_ticks: ClassVar[int] = LIFE_LOST_TICKS
    clear_ticks: ClassVar[int] = CLEAR_TICKS

    designs: tuple[Design, ...]
    is_own_wall: bool = False
    """A player's own wall has every capsule from the start, and clearing it wins the game."""
    wall: Wall = field(default_factory=lambda: Wall([]))
    wall_built_tick: int = 0
    paddle: Paddle = field(default_factory=Paddle)
    balls: list[ArcadeBall] = field(default_factory=list)
    capsules: Capsules = field(default_factory=Capsules)
    bombs: Bombs = field(default_factory=Bombs)
    laser: Laser = field(default_factory=Laser)
    lightning: Lightning = field(default_factory=Lightning)
    power: Power | None = None
    """The paddle has one power at a time: wide, laser or catch."""
    power_ticks: int = 0
    slow_ticks: int = 0
    combo: int = 0
    """The blocks broken since a ball last met the paddle."""
    returns: int = 0
    """How often the paddle has met a ball, since this life or this wall began."""
    has_reached_top: bool = False
    pause_ticks: int = 0
    """The ticks until the next ball or the next wall, or 0 during play."""

    def digest_values(self) -> tuple[object, ...]:
        balls = [(b.box, b.dx, b.dy, b.slope, b.grip, b.idle_ticks) for b in self.balls]
        capsule = self.capsules.falling
        return (
            *self.common_values(),
            *((self.wall.rows,), self.bombs.fuses, self.combo, self.lightning.ticks_left),
            *(self._design_values(), self.is_own_wall, self.wall_built_tick),
            *((self.paddle.box,), balls, self.laser.bolts),
            capsule and (capsule.box, capsule.power, capsule.is_new),
            *(self.capsules.released, self.capsules.blocks_to_next),
            *(self.power, self.power_ticks, self.slow_ticks, self.laser.loaded_tick),
            *(self.returns, self.has_reached_top, self.pause_ticks),
        )

    def _design_values(self) -> list[object]:
        return [(each.name, each.backdrop, each.rows, each.warnings) for each in self.designs]

    @property
    def design(self) -> Design:
        return self.designs[(self.level - 1) % len(self.designs)]

    @property
    def lap(self) -> int:
        """How many times the player has been through all the walls."""
        return (self.level - 1) // len(self.designs)

    @property
    def multiplier(self) -> int:
        return min(1 + self.combo // BLOCKS_PER_MULTIPLIER, TOP_MULTIPLIER)

    @property
    def speed(self) -> int:
        speed_ups = sum(self.returns >= count for count in FASTER_AT_RETURNS) + self.has_reached_top
        speed = self._full_speed(speed_ups)
        return speed * 2 // 3 if self.slow_ticks else speed

    def _full_speed(self, speed_ups: int) -> int:
        return ball_speed(self.level, self.lap, speed_ups)

    def advance(self, controls: Controls) -> None:
        self.paddle.steer(controls)
        if self.pause_ticks:
            self._wait_out_pause()
            return
        self._run_down_powers()
        for ball in list(self.balls):
            ball.idle_ticks += 1
            if ball.is_served:
                self._fly(ball)
            else:
                self._hold(ball, controls.act)
        paddle = self.paddle.box
        self.laser.move_bolts(self.wall, self._hit)
        if controls.act and self.power is Power.LASER and self.laser.fire(paddle, self.tick):
            self.report(EventKind.FIRE, *paddle.centre)
        for bomb in self.bombs.take_due(self.tick):
            self._explode(bomb)
        if capsule := self.capsules.fall(paddle if self.balls else None):
            self._collect(capsule)
        is_in_flight = any(ball.is_served for ball in self.balls)
        if is_in_flight and (cell := self.lightning.count_down(self.wall)):
            self._strike_by_lightning(cell)
        if not self.wall.blocks_left:
            self._clear()
        elif not self.balls:
            self._lose_life()

    def build_wall(self) -> None:
        self.wall, self.wall_built_tick, self.bombs = self.design.build(), self.tick, Bombs()
        self.capsules = Capsules() if self.is_own_wall else Capsules.of_level(self.level)
        self._new_ball()

    def _new_ball(self) -> None:
        self.returns, self.has_reached_top, self.combo = 0, False, 0
        self._give_paddle(None)
        self.lightning.put_off(self.wall)
        grip = self.rng.choice((-1, 1)) * to_units(self.rng.between(5, 11))
        self.balls = [ArcadeBall(self.paddle.box, grip=grip)]
        self.balls[0].ride(self.paddle.box)

    def _clear(self) -> None:
        self.score += WALL_POINTS
        self.report(EventKind.CLEAR, *COURT.centre, WALL_POINTS)
        self._pause(self.clear_ticks)
        if self.is_own_wall:
            self.outcome = "won"

    def _lose_life(self) -> None:
        self.lives -= 1
        self.report(EventKind.LIFE_LOST, *self.paddle.box.centre)
        self._pause(self.life_lost_ticks)
        if not self.lives:
            self.outcome = "lost"

    def _pause(self, ticks: int) -> None:
        self.pause_ticks, self.slow_ticks = ticks, 0
        self.balls, self.laser.bolts, self.capsules.falling = [], [], None

    def _wait_out_pause(self) -> None:
        self.pause_ticks -= 1
        if self.pause_ticks:
            return
        if self.wall.blocks_left:
            self._new_ball()
        else:
            self.level += 1
            self.build_wall()
            self.report(EventKind.LEVEL)

    def _hold(self, ball: ArcadeBall, lets_go: bool) -> None:
        ball.ride(self.paddle.box)
        if lets_go or ball.idle_ticks >= HOLD_TICKS:
            ball.leave(self.paddle.box, self.speed)
            self.report(EventKind.SERVE, *ball.box.centre)

    def _fly(self, ball: ArcadeBall) -> None:
        paddle = self.paddle.box
        if struck := self.wall.fly(ball):
            self._bounce(ball, struck)
        if ball.dy > 0 and ball.box.overlaps(paddle):
            self._return(ball)
        elif ball.box.y >= paddle.bottom:
            self.balls = [other for other in self.balls if other is not ball]
            self.report(EventKind.BALL_OUT, *ball.box.centre)
        elif ball.idle_ticks >= RECALL_TICKS:
            self.report(EventKind.RECALL, *ball.box.centre)
            ball.stick(paddle, 0)

    def _bounce(self, ball: ArcadeBall, struck: Box) -> None:
        if struck in RAILS:
            self.report(EventKind.RAIL, *ball.box.centre)
            if ball.box.y == COURT.y and not self.has_reached_top:
                self.has_reached_top = True
                self._speed_up(ball)
        elif self._hit(Cell.under(*struck.centre)):
            ball.idle_ticks = 0
        if ball.idle_ticks >= NUDGE_TICKS:
            ball.slope = self.rng.below(len(SLOPES))
            ball.set_speed(self.speed)

    def _return(self, ball: ArcadeBall) -> None:
        paddle = self.paddle.box
        self.combo = 0
        self.returns += 1
        if self.power is Power.CATCH:
            ball.stick(paddle, ball.box.centre[0] - paddle.centre[0])
            self.report(EventKind.CATCH, *ball.box.centre)
        else:
            ball.leave(paddle, self.speed)
            self.report(EventKind.PADDLE, *ball.box.centre)
        if self.returns in FASTER_AT_RETURNS:
            self._speed_up(ball)

    def _speed_up(self, ball: ArcadeBall) -> None:
        self._set_ball_speeds()
        self.report(EventKind.FASTER, *ball.box.centre)

    def _set_ball_speeds(self) -> None:
        for ball in self.balls:
            if ball.is_served:
                ball.set_speed(self.speed)

    def _hit(self, cell: Cell) -> bool:
        """Strike a block once, and tell whether that harmed it."""
        mark = self.wall[cell]
        if mark == STEEL:
            self.report(EventKind.STEEL, *cell.box.centre)
        elif mark in CRACKS:
            self.wall[cell] = CRACKS[mark]
            self.report(EventKind.CRACK, *cell.box.centre, ord(mark))
            self.lightning.put_off(self.wall)
        else:
            self._break(cell)
        return mark != STEEL

    def _break(self, cell: Cell) -> None:
        mark, multiplier, centre = self.wall[cell], self.multiplier, cell.box.centre
        self.wall[cell] = GAP
        self.score += POINTS[mark] * multiplier
        self.combo += 1
        self.report(EventKind.BLOCK, *centre, ord(mark))
        self.report(EventKind.POINTS, *centre, POINTS[mark] * multiplier)
        if self.multiplier > multiplier:
            self.report(EventKind.COMBO, *centre, self.multiplier)
        if mark == BOMB:
            self.bombs.light(cell, self.tick)
        self.lightning.put_off(self.wall)
        if self.capsules.count_block(cell.box, self.rng):
            self.report(EventKind.CAPSULE, *centre)

    def _explode(self, bomb: Cell) -> None:
        self.report(EventKind.BLAST, *bomb.box.centre)
        for cell in self.wall.blocks_touching(bomb):
            if self.wall[cell] != STEEL:
                self._break(cell)

    def _strike_by_lightning(self, cell: Cell) -> None:
        self.report(EventKind.LIGHTNING, *cell.box.centre)
        self._break(cell)
        self.lightning.repeat_soon()

    def _collect(self, capsule: Capsule) -> None:
        self.score += CAPSULE_POINTS
        self.report(EventKind.POWER, *capsule.box.centre, POWERS.index(capsule.power))
        match capsule.power:
            case Power.EXTRA:
                self.lives = min(self.lives + 1, MOST_BALLS)
            case Power.SLOW:
                self.slow_ticks = SLOW_TICKS
                self._set_ball_speeds()
            case Power.TRIPLE:
                self._split(self.balls[0])
            case power:
                self._give_paddle(power)

    def _split(self, ball: ArcadeBall) -> None:
        """Bring the number of balls up to three."""
        if not ball.is_served:
            self._hold(ball, lets_go=True)
        self.balls += ball.twins()[: 3 - len(self.balls)]
        self._set_ball_speeds()

    def _give_paddle(self, power: Power | None) -> None:
        self.power, self.power_ticks = power, POWER_TICKS if power else 0
        self.paddle.resize(paddle_width(self.lap, is_wide=power is Power.WIDE))

    def _run_down_powers(self) -> None:
        if self.power:
            self.power_ticks -= 1
            if not self.power_ticks:
                self._give_paddle(None)
                self.report(EventKind.FADE, *self.paddle.box.centre)
        if self.slow_ticks:
            self.slow_ticks -= 1
            if not self.slow_ticks and self.balls:
                self._speed_up(self.balls[0])


def new_game(seed: int, level: int = 1) -> ArcadeBreakout:
    world = ArcadeBreakout(rng=Rng(seed), lives=BALLS, level=level, designs=designed_walls())
    world.build_wall()
    return world


def new_game_on(seed: int, design: Design) -> ArcadeBreakout:
    world = ArcadeBreakout(rng=Rng(seed), lives=BALLS, designs=(design,), is_own_wall=True)
    world.build_wall()
    return world


LEVELS = level_format(
    BLUEPRINT,
    lambda seed, draft: new_game_on(seed, design_of(draft)),
    LevelFormat(tidy_wall, read_wall, new_game_on),
)
RULES = Rules("breakout", "arcade", new_game, SCHEME, LEVELS, new_world_at=new_game)
