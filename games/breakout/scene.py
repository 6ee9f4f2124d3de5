"""Shows a game of Breakout."""

from collections import deque

from games.breakout import art
from games.breakout.pieces import FIELD, PIXEL
from games.breakout.rules import BLOCK_HEIGHT, BLOCK_WIDTH, Breakout
from games.engine.clock import as_time
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import SNOW, WHITE
from games.engine.gfx.sheet import sheet
from games.engine.handling import Hint
from games.engine.speaker import Speaker
from games.engine.view import Gauge, View
from games.engine.world import Event

BLOCK_NOTES = 8
HURRY_AT_BLOCKS = 10
RECOIL = (0, 1, 1, 2, 2, 1)
"""How far the paddle dips after a bounce, last tick first."""
TRAIL_TICKS = 6
SERVE = Hint("Press {act} to serve", "Tap to serve")


class BreakoutView(View[Breakout]):
    size = (FIELD.width // PIXEL, FIELD.height // PIXEL)

    def __init__(self, world: Breakout, speaker: Speaker) -> None:
        super().__init__(world, speaker)
        self._blocks_in_a_row = 0
        self._recoil_ticks = 0
        self._trail: deque[tuple[int, int]] = deque(maxlen=TRAIL_TICKS)

    def react(self, event: Event) -> None:
        x, y = event.x // PIXEL, event.y // PIXEL
        sound = event.kind
        match event.kind:
            case "block":
                sound = f"block-{min(self._blocks_in_a_row, BLOCK_NOTES - 1)}"
                self._blocks_in_a_row += 1
                self._shatter(x, y, event.value)
            case "paddle":
                self._blocks_in_a_row = 0
                self._recoil_ticks = len(RECOIL) - 1
                self.effects.burst(x, y + 3, SNOW[2:], count=3)
            case "wall":
                self.effects.burst(x, y, SNOW[2:], count=2)
            case "drop":
                self.effects.animate(sheet("breakout").frames("pop"), x, y + 3, ticks=24)
                self.effects.burst(x, y, SNOW, count=18)
                self.effects.shake()
            case "clear":
                for column, ramp in enumerate(art.BLOCK_RAMPS):
                    self.effects.burst(38 + 36 * column, 60 + column % 2 * 30, ramp[1:], count=18)
        self.speaker.play(f"breakout/{sound}")

    def _shatter(self, x: int, y: int, colour: int) -> None:
        ramp = art.BLOCK_RAMPS[colour]
        flash = art.block(BLOCK_WIDTH, BLOCK_HEIGHT, ramp).silhouette(WHITE)
        self.effects.animate([flash], x, y, ticks=3)
        for dx in (-6, 6):
            self.effects.burst(x + dx, y, ramp[1:], count=5)
        self.effects.popup("+1", x, y, ramp.light)

    def update(self) -> None:
        super().update()
        self._recoil_ticks = max(self._recoil_ticks - 1, 0)
        self._trail.appendleft(self._ball_centre)

    @property
    def _ball_centre(self) -> tuple[int, int]:
        x, y = self.world.ball.box.centre
        return x // PIXEL, y // PIXEL

    def draw(self, canvas: Canvas) -> None:
        world = self.world
        canvas.draw(art.court(*self.size), 0, 0)
        for box, colour in world.blocks:
            brick = art.block(BLOCK_WIDTH, BLOCK_HEIGHT, art.BLOCK_RAMPS[colour])
            canvas.draw(brick, box.x // PIXEL, box.y // PIXEL)
        if world.ball.is_served and not world.outcome:
            ghosts = sheet("breakout").frames("trail")
            for ghost, place in zip(ghosts, list(self._trail)[1::2], strict=False):
                canvas.centre(ghost, *place)
        self.draw_player(canvas)

    def draw_player(self, canvas: Canvas) -> None:
        world = self.world
        x, y = world.paddle.box.centre
        paddle = sheet("breakout").frame("paddle", world.tick // 20)
        canvas.centre(paddle, x // PIXEL, y // PIXEL + RECOIL[self._recoil_ticks])
        if world.lives:
            canvas.centre(art.sprite("ball"), *self._ball_centre)

    def player_x(self) -> int:
        return self.world.paddle.box.centre[0] // PIXEL

    def prompt(self) -> Hint | None:
        return None if self.world.ball.is_served else SERVE

    def gauges(self) -> list[Gauge]:
        return [Gauge("Blocks", len(self.world.blocks)), Gauge("Time", as_time(self.world.tick))]

    def tune(self) -> str:
        return "breakout-hurry" if len(self.world.blocks) <= HURRY_AT_BLOCKS else "breakout"

    def verdict(self) -> str:
        if self.world.outcome == "won":
            return "The whole wall is down!"
        return "The ball got past you."
