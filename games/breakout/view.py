"""Shows a game of Classic Breakout."""

from games.breakout import art
from games.breakout.base_view import HURRY_AT_BLOCKS, SERVE_HINT, BaseView
from games.breakout.events import EventKind
from games.breakout.pieces import Ball
from games.breakout.rules import BLOCK_HEIGHT, BLOCK_WIDTH, ClassicBreakout, slope_off
from games.core.box import Box
from games.core.clock import as_time
from games.core.units import centre_in_pixels, to_pixels
from games.core.world import Event
from games.engine.control_hints import Hint
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import SNOW
from games.engine.view import Gauge


class ClassicView(BaseView[ClassicBreakout]):
    def react(self, event: Event) -> None:
        x, y = to_pixels(event.x), to_pixels(event.y)
        match event.kind:
            case EventKind.BLOCK:
                ramp = art.BLOCK_RAMPS[event.value]
                self.shatter(art.block(BLOCK_WIDTH, BLOCK_HEIGHT, ramp), ramp, x, y)
                self.effects.popup("+1", x, y, ramp.light)
                return
            case EventKind.PADDLE:
                self.show_return(x, y)
            case EventKind.RAIL:
                self.effects.burst(x, y, SNOW[2:], count=2)
            case EventKind.LIFE_LOST:
                self.show_lost_ball(x, y)
                self.effects.shake()
            case EventKind.CLEAR:
                self.show_fireworks()
        self.play_sound_of(event.kind)

    def flying_balls(self) -> list[Box]:
        ball = self.world.ball
        return [ball.box] if ball.is_served and not self.world.outcome else []

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(art.court(art.night(*self.size)), 0, 0)
        for box, colour in self.world.blocks:
            brick = art.block(BLOCK_WIDTH, BLOCK_HEIGHT, art.BLOCK_RAMPS[colour])
            canvas.draw(brick, to_pixels(box.x), to_pixels(box.y))
        self.draw_trails(canvas)
        self.draw_player(canvas)

    def draw_player(self, canvas: Canvas) -> None:
        world = self.world
        x, y = centre_in_pixels(world.paddle.box)
        canvas.centre(art.paddle(self.look, world.tick // 20), x, y + self.recoil)
        if world.lives:
            canvas.centre(art.sprite("ball"), *centre_in_pixels(world.ball.box))

    def draw_insight(self, canvas: Canvas) -> None:
        """Chance picks the serve, so a ball has no course until it is in flight."""
        world = self.world
        if self.flying_balls():
            (course,) = self._insight.courses([world.ball], len(world.blocks), self.blocks_near)
            self.draw_course(canvas, world.ball, course, world.paddle.box)

    def blocks_near(self, area: Box) -> dict[Box, int]:
        return {box: 1 for box, _ in self.world.blocks if area.overlaps(box)}

    def returned(self, ball: Ball) -> Ball:
        heading = 1 if ball.dx > 0 else -1
        across, up = slope_off(self.world.paddle.box, ball.box.centre[0], heading)
        return Ball(ball.box, heading * across, -up)

    def player_x(self) -> int:
        return centre_in_pixels(self.world.paddle.box)[0]

    def prompt(self) -> Hint | None:
        return None if self.world.ball.is_served else SERVE_HINT

    def gauges(self) -> list[Gauge]:
        return [Gauge("Blocks", len(self.world.blocks)), Gauge("Time", as_time(self.world.tick))]

    def tune(self) -> str:
        return "breakout-hurry" if len(self.world.blocks) <= HURRY_AT_BLOCKS else "breakout"

    def verdict(self) -> str:
        if self.world.outcome == "won":
            return "The whole wall is down!"
        return "The ball got past you."
