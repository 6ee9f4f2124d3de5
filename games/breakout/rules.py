"""Classic Breakout: clear one wall with one ball."""

from dataclasses import dataclass

from games.breakout.events import EventKind
from games.breakout.pieces import BALL_SIZE, RAILS, Ball, Block, Paddle
from games.core.box import Box, clamp
from games.core.controls import SIDEWAYS, Controls, Scheme
from games.core.rng import Rng
from games.core.rules import Rules
from games.core.units import box_in_units
from games.core.world import World

SCHEME = Scheme(holds=SIDEWAYS, acts=True, aims=True)

ROWS, COLUMNS = 5, 10
BLOCK_WIDTH, BLOCK_HEIGHT = 24, 11
WALL_LEFT, WALL_TOP = 8, 38

SLOPES = ((44, 170), (62, 165), (80, 157), (97, 147), (112, 136), (126, 123), (138, 109))
"""Each slope is a speed across and up, from steep to shallow. All make 2.75 pixels a tick."""


def slope_off(paddle: Box, ball_x: int, heading: int) -> tuple[int, int]:
    """A ball leaves steeply from the end of the paddle that it reaches first, else shallowly."""
    reach = paddle.width + BALL_SIZE
    along = (ball_x - paddle.centre[0]) * heading + reach // 2
    return SLOPES[clamp(along * len(SLOPES) // reach, 0, len(SLOPES) - 1)]


@dataclass(kw_only=True)
class ClassicBreakout(World):
    paddle: Paddle
    ball: Ball
    blocks: list[Block]

    def digest_values(self) -> tuple[object, ...]:
        ball = self.ball
        blocks = [(block.box, block.colour) for block in self.blocks]
        return *self.common_values(), (self.paddle.box,), (ball.box, ball.dx, ball.dy), blocks

    def advance(self, controls: Controls) -> None:
        self.paddle.steer(controls)
        if self.ball.is_served:
            self._fly()
        else:
            self.ball = Ball.resting_on(self.paddle)
            if controls.act:
                self._send_up(self.rng.choice((-1, 1)), self.rng.choice(SLOPES[1:-2]))
                self.report(EventKind.SERVE, *self.ball.box.centre)

    def _send_up(self, heading: int, slope: tuple[int, int]) -> None:
        self.ball.dx, self.ball.dy = heading * slope[0], -slope[1]

    def _fly(self) -> None:
        ball, paddle = self.ball, self.paddle.box
        highest = ball.box.y - max(abs(ball.dx), abs(ball.dy))
        near = [box for box, _ in self.blocks if box.y + box.height >= highest]
        struck = ball.fly([*RAILS, *near])
        if struck in RAILS:
            self.report(EventKind.RAIL, *ball.box.centre)
        elif struck:
            self._break(next(block for block in self.blocks if block.box == struck))
        if ball.dy > 0 and ball.box.overlaps(paddle):
            heading = 1 if ball.dx > 0 else -1
            ball.box = ball.box._replace(y=paddle.y - BALL_SIZE)
            self._send_up(heading, slope_off(paddle, ball.box.centre[0], heading))
            self.report(EventKind.PADDLE, *ball.box.centre)
        elif ball.box.y >= paddle.bottom:
            self.lives = 0
            self.outcome = "lost"
            self.report(EventKind.LIFE_LOST, *ball.box.centre)

    def _break(self, block: Block) -> None:
        self.blocks.remove(block)
        self.score += 1
        self.report(EventKind.BLOCK, *block.box.centre, block.colour)
        if not self.blocks:
            self.outcome = "won"
            self.report(EventKind.CLEAR, *block.box.centre)


def new_game(seed: int) -> ClassicBreakout:
    """Build the wall, in which two colours alternate along each row, and put the ball in place."""
    blocks = [
        Block(
            box_in_units(
                WALL_LEFT + column * BLOCK_WIDTH,
                WALL_TOP + row * BLOCK_HEIGHT,
                BLOCK_WIDTH,
                BLOCK_HEIGHT,
            ),
            colour=row + column % 2,
        )
        for row in range(ROWS)
        for column in range(COLUMNS)
    ]
    paddle = Paddle()
    return ClassicBreakout(
        rng=Rng(seed), paddle=paddle, ball=Ball.resting_on(paddle), blocks=blocks
    )


RULES = Rules("breakout", "classic", new_game, SCHEME, wins_score_alike=True)
