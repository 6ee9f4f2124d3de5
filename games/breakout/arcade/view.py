"""Shows a game of Arcade Breakout."""

from games.breakout.arcade import art, hud
from games.breakout.arcade.backdrops import backdrop
from games.breakout.arcade.pieces import POWERS
from games.breakout.arcade.rules import ArcadeBreakout
from games.breakout.arcade.wall import BOMB, FIRST_BLOCK, GAP
from games.breakout.art import RAIL, court, sprite
from games.breakout.court_view import HURRY_AT_BLOCKS, SERVE, CourtView
from games.core.box import Box
from games.core.clock import seconds
from games.core.units import UNITS_PER_PIXEL, centre_in_pixels
from games.core.world import Event
from games.engine.control_hints import Hint
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import BLUE, GREEN, ORANGE, PURPLE, RED, SNOW, TEAL, YELLOW
from games.engine.speaker import Speaker
from games.engine.view import Gauge

TRAIL_RAMPS = (BLUE, GREEN, YELLOW, ORANGE, RED)
"""For each multiple of a combo."""
TALLY_TICKS = FREEZE_TICKS = seconds(0.3)
WARNING_TICKS = seconds(1.5)
SILENT = ("block", "points", "combo", "power")
"""These have no sound of their own name."""


class ArcadeView(CourtView[ArcadeBreakout]):
    def __init__(self, world: ArcadeBreakout, speaker: Speaker) -> None:
        super().__init__(world, speaker)
        self._shatter_tick = -1
        self._tally = Event("points")
        """Points not shown yet. They are added up, or a blast would bury the wall in numbers."""
        self._tally_ticks = 0

    def react(self, event: Event) -> None:
        x, y = event.x // UNITS_PER_PIXEL, event.y // UNITS_PER_PIXEL
        self._react_to_wall(event, x, y)
        self._react_to_play(event, x, y)
        if event.kind not in SILENT:
            self.speaker.play(f"breakout/{event.kind}")

    def _react_to_wall(self, event: Event, x: int, y: int) -> None:
        effects = self.effects
        match event.kind:
            case "block" if self._shatter_tick != self.world.tick:  # A blast hides the others.
                self._shatter_tick = self.world.tick
                mark = chr(event.value)
                self.shatter(art.block(mark), art.RAMPS[mark], x, y)
            case "points":
                self._tally = Event("points", x, y, self._tally.value + event.value)
            case "combo":
                self.speaker.play(f"breakout/combo-{event.value - 2}")
            case "crack":
                effects.burst(x, y, art.RAMPS[chr(event.value)][1:], count=5)
            case "steel" | "wall":
                effects.burst(x, y, SNOW[2:], count=2)
            case "blast":
                effects.animate(art.blast(), x, y, ticks=20)
                effects.shake()
            case "lightning":
                zigzag = art.sprite("lightning")
                for top in range(y - zigzag.height // 2, RAIL, -zigzag.height):
                    effects.animate([zigzag], x, top, ticks=14)
                effects.burst(x, y, TEAL[2:])
            case "clear":
                self.show_fireworks()

    def _react_to_play(self, event: Event, x: int, y: int) -> None:
        match event.kind:
            case "paddle" | "catch":
                self.show_return(x, y)
            case "serve":
                self._blocks_in_a_row = 0
            case "spill" | "recall":
                self.show_lost_ball(x, y)
            case "drop":
                self.effects.freeze(FREEZE_TICKS)
                self.effects.shake()
            case "faster":
                self._popup("Faster!", x, y, YELLOW.base)
            case "power":
                power = POWERS[event.value]
                self.speaker.play(f"breakout/power-{event.value}")
                self.effects.burst(x, y, art.POWER_RAMPS[power][1:], count=14)
                self._popup(hud.POWER_NAMES[power], x, y - 8, art.POWER_RAMPS[power].light)

    def update(self) -> None:
        super().update()
        self._tally_ticks = max(self._tally_ticks - 1, 0)
        if self._tally.value and not self._tally_ticks:
            _, x, y, points = self._tally
            self._popup(str(points), x, y, TRAIL_RAMPS[self.world.multiple - 1].light)
            self._tally, self._tally_ticks = Event("points"), TALLY_TICKS

    def _popup(self, text: str, x: int, y: int, colour: str) -> None:
        margin = RAIL + 3 * len(text)
        self.effects.popup(text, self.within_sides(x, margin), max(y, 28), colour)

    def flying_balls(self) -> list[Box]:
        return [ball.box for ball in self.world.balls if ball.is_served]

    def draw(self, canvas: Canvas) -> None:
        world = self.world
        canvas.draw(court(backdrop(world.design.backdrop, *self.size)), 0, 0)
        self._draw_wall(canvas)
        hud.draw(canvas, world, TRAIL_RAMPS[world.multiple - 1])
        for bolt in world.bolts:
            canvas.centre(art.sprite("bolt", world.tick // 4), *centre_in_pixels(bolt))
        if world.capsule:
            canvas.centre(art.capsule(world.capsule.power), *centre_in_pixels(world.capsule.box))
        self._draw_aims(canvas)
        self.draw_trails(canvas, PURPLE if world.slow_ticks else TRAIL_RAMPS[world.multiple - 1])
        self.draw_player(canvas)

    def _draw_wall(self, canvas: Canvas) -> None:
        world = self.world
        left, top = FIRST_BLOCK.x // UNITS_PER_PIXEL, FIRST_BLOCK.y // UNITS_PER_PIXEL
        glow = world.tick // 24 % 2
        for row, marks in enumerate(world.wall.rows):
            if marks.strip(GAP):
                course = art.course(marks, glow if BOMB in marks else 0)
                y = top + row * art.BLOCK_HEIGHT
                canvas.draw(course.silhouette(), left + 2, y + 3)
                canvas.draw(course, left, y)
        for _, bomb in world.fuses:
            canvas.centre(art.block(BOMB, 1), *centre_in_pixels(bomb.box))
        is_threatened = world.help_ticks <= WARNING_TICKS
        if is_threatened and (doomed := next(world.wall.breakable(), None)):
            canvas.centre(art.sprite("target"), *centre_in_pixels(doomed.box))

    def _draw_aims(self, canvas: Canvas) -> None:
        """Dots show the way that a held ball will go."""
        dot = sprite("trail", 2).recoloured(BLUE, SNOW)
        for ball in self.world.balls:
            if not ball.is_served:
                sent = ball.sent_off(self.world.paddle.box, 9 * UNITS_PER_PIXEL)
                for step in range(1, 5):
                    canvas.centre(
                        dot, *centre_in_pixels(sent.box.moved(sent.dx * step, sent.dy * step))
                    )

    def draw_player(self, canvas: Canvas) -> None:
        world = self.world
        box = world.paddle.box
        x, y = centre_in_pixels(box)
        paddle = art.paddle(box.width // UNITS_PER_PIXEL, world.power, world.tick // 20 % 2)
        canvas.centre(paddle, x, y + self.recoil)
        for ball in world.balls:
            canvas.centre(sprite("ball"), *centre_in_pixels(ball.box))

    def player_x(self) -> int:
        return centre_in_pixels(self.world.paddle.box)[0]

    def prompt(self) -> Hint | None:
        return SERVE if self.world.balls and not self.flying_balls() else None

    def gauges(self) -> list[Gauge]:
        return [Gauge("Wall", self.world.level), Gauge("Balls", self.world.lives, sprite("ball"))]

    def tune(self) -> str:
        world = self.world
        is_tense = world.lives == 1 or world.wall.blocks_left <= HURRY_AT_BLOCKS
        return "breakout_arcade-hurry" if is_tense else "breakout_arcade"

    def verdict(self) -> str:
        world = self.world
        if world.outcome == "won":
            return "The whole wall is down!"
        left = world.wall.blocks_left
        return f"Wall {world.level} held, with {left} {'block' if left == 1 else 'blocks'} left."
