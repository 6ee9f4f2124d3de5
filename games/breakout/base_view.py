"""What the views of all modes show alike: balls and their trails, bounces, and broken blocks."""

from abc import abstractmethod
from collections import deque
from enum import StrEnum

from games.breakout import art
from games.breakout.course import FLOOR, Bounce
from games.breakout.events import EventKind
from games.breakout.insight import Insight, draw_course, draw_return, is_covered
from games.breakout.pieces import FIELD, Ball
from games.core.box import Box
from games.core.units import centre_in_pixels, to_pixels
from games.engine.control_hints import Hint
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import BLUE, SNOW, WHITE, Ramp
from games.engine.gfx.sprite import Sprite
from games.engine.speaker import Speaker
from games.engine.view import View, W

BLOCK_NOTES = 8
HURRY_AT_BLOCKS = 10
RECOIL = (0, 1, 1, 2, 2, 1)
"""How many pixels the paddle dips after a bounce, by the ticks of recoil that are left."""
TRAIL_TICKS = 6
SERVE_HINT = Hint("Press {act} to serve", "Tap to serve")
SOUND_NAMES: dict[StrEnum, str] = {
    EventKind.RAIL: "wall",
    EventKind.BALL_OUT: "spill",
    EventKind.LIFE_LOST: "drop",
}
"""The sounds that are not named after their events."""


class BaseView(View[W]):
    size = (to_pixels(FIELD.width), to_pixels(FIELD.height))
    hits = (EventKind.PADDLE, EventKind.CATCH, EventKind.BLOCK)

    def __init__(self, world: W, speaker: Speaker) -> None:
        super().__init__(world, speaker)
        self._blocks_in_a_row = 0
        self._recoil_ticks = 0
        self._trail: deque[list[Box]] = deque(maxlen=TRAIL_TICKS)
        self._insight = Insight()

    @abstractmethod
    def flying_balls(self) -> list[Box]: ...

    @abstractmethod
    def returned(self, ball: Ball) -> Ball:
        """A ball that has landed, as the paddle would send it back from where it is now."""

    def draw_course(self, canvas: Canvas, ball: Ball, course: list[Bounce], paddle: Box) -> None:
        draw_course(canvas, ball.box, course, paddle)
        if course and course[-1].struck == FLOOR and is_covered(course[-1].ball.box, paddle):
            draw_return(canvas, self.returned(course[-1].ball))

    def update(self) -> None:
        super().update()
        self._recoil_ticks = max(self._recoil_ticks - 1, 0)
        self._trail.appendleft(self.flying_balls())

    @property
    def recoil(self) -> int:
        return RECOIL[self._recoil_ticks]

    def act_label(self, usual: str) -> str:
        return "Serve" if self.prompt() else ""

    def play_sound_of(self, kind: StrEnum) -> None:
        self.speaker.play(f"breakout/{SOUND_NAMES.get(kind, kind)}")

    def show_return(self, x: int, y: int) -> None:
        self._blocks_in_a_row = 0
        self._recoil_ticks = len(RECOIL) - 1
        self.effects.burst(x, y + 3, SNOW[2:], count=3)

    def show_lost_ball(self, x: int, y: int) -> None:
        self.effects.animate(art.frames("pop"), x, y + 3, ticks=24)
        self.effects.burst(x, y, SNOW, count=18)

    def show_fireworks(self) -> None:
        for column, ramp in enumerate(art.BLOCK_RAMPS):
            self.effects.burst(38 + 36 * column, 60 + column % 2 * 30, ramp[1:], count=14)

    def shatter(self, brick: Sprite, ramp: Ramp, x: int, y: int) -> None:
        """Show a block breaking. Each one sounds a note higher, until the ball is returned."""
        self.speaker.play(f"breakout/block-{min(self._blocks_in_a_row, BLOCK_NOTES - 1)}")
        self._blocks_in_a_row += 1
        self.effects.animate([brick.silhouette(WHITE)], x, y, ticks=3)
        for side in (-1, 1):
            self.effects.burst(x + side * brick.width // 4, y, ramp[1:], count=brick.height // 2)

    def draw_trails(self, canvas: Canvas, ramp: Ramp = BLUE) -> None:
        if self.flying_balls():
            ghosts = art.frames("trail")
            for ghost, balls in zip(ghosts, list(self._trail)[1::2], strict=False):
                for ball in balls:
                    canvas.centre(ghost.recoloured(BLUE, ramp), *centre_in_pixels(ball))
