"""Shows a game of Arcade Breakout."""

from collections.abc import Sequence

from games.breakout.arcade import art, hud
from games.breakout.arcade.backdrops import backdrop
from games.breakout.arcade.capsules import POWERS, Power
from games.breakout.arcade.pieces import ArcadeBall
from games.breakout.arcade.rules import ArcadeBreakout
from games.breakout.arcade.wall import BOMB, FIRST_BLOCK, GAP, STEEL, hits_to_break
from games.breakout.art import RAIL, court, sprite
from games.breakout.base_view import HURRY_AT_BLOCKS, SERVE_HINT, BaseView
from games.breakout.course import NEVER_BREAKS
from games.breakout.events import EventKind
from games.breakout.pieces import Ball
from games.core.box import Box
from games.core.clock import seconds
from games.core.units import centre_in_pixels, to_pixels, to_units
from games.core.world import Event
from games.engine.control_hints import Hint
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import BLUE, GREEN, ORANGE, PURPLE, RED, SNOW, TEAL, YELLOW
from games.engine.speaker import Speaker
from games.engine.view import Gauge

TRAIL_RAMPS = (BLUE, GREEN, YELLOW, ORANGE, RED)
"""The colours of the ball's trail, for each multiplier of a combo."""
TALLY_TICKS = FREEZE_TICKS = seconds(0.3)
WARNING_TICKS = seconds(1.5)
WITHOUT_FIXED_SOUND = (EventKind.BLOCK, EventKind.POINTS, EventKind.COMBO, EventKind.POWER)
"""These events are silent, or have a sound that depends on what came before or on their value."""


def draw_wall(canvas: Canvas, rows: Sequence[str], tick: int) -> None:
    left, top = to_pixels(FIRST_BLOCK.x), to_pixels(FIRST_BLOCK.y)
    glow = tick // 24 % 2
    for row, marks in enumerate(rows):
        if marks.strip(GAP):
            blocks = art.wall_row(marks, glow if BOMB in marks else 0)
            y = top + row * art.BLOCK_HEIGHT
            canvas.draw(blocks.silhouette(), left + 2, y + 3)
            canvas.draw(blocks, left, y)


class ArcadeView(BaseView[ArcadeBreakout]):
    def __init__(self, world: ArcadeBreakout, speaker: Speaker) -> None:
        super().__init__(world, speaker)
        self._shatter_tick = -1
        """One block a tick is shown shattering, since a blast hides the others."""
        self._tally = Event(EventKind.POINTS)
        """The points not yet shown. They add up, or a blast would bury the wall in numbers."""
        self._tally_ticks = 0

    def react(self, event: Event) -> None:
        x, y = to_pixels(event.x), to_pixels(event.y)
        self._react_to_wall(event, x, y)
        self._react_to_play(event, x, y)
        if event.kind not in WITHOUT_FIXED_SOUND:
            self.play_sound_of(event.kind)

    def _react_to_wall(self, event: Event, x: int, y: int) -> None:
        effects = self.effects
        match event.kind:
            case EventKind.BLOCK if self._shatter_tick != self.world.tick:
                self._shatter_tick = self.world.tick
                mark = chr(event.value)
                self.shatter(art.block(mark), art.RAMPS[mark], x, y)
            case EventKind.POINTS:
                self._tally = Event(EventKind.POINTS, x, y, self._tally.value + event.value)
            case EventKind.COMBO:
                self.speaker.play(f"breakout/combo-{event.value - 2}")
            case EventKind.CRACK:
                effects.burst(x, y, art.RAMPS[chr(event.value)][1:], count=5)
            case EventKind.STEEL | EventKind.RAIL:
                effects.burst(x, y, SNOW[2:], count=2)
            case EventKind.BLAST:
                effects.animate(art.blast(), x, y, ticks=20)
                effects.shake()
            case EventKind.LIGHTNING:
                zigzag = art.sprite("lightning")
                for top in range(y - zigzag.height // 2, RAIL, -zigzag.height):
                    effects.animate([zigzag], x, top, ticks=14)
                effects.burst(x, y, TEAL[2:])
            case EventKind.CLEAR:
                self.show_fireworks()

    def _react_to_play(self, event: Event, x: int, y: int) -> None:
        match event.kind:
            case EventKind.PADDLE | EventKind.CATCH:
                self.show_return(x, y)
            case EventKind.SERVE:
                self._blocks_in_a_row = 0
            case EventKind.BALL_OUT | EventKind.RECALL:
                self.show_lost_ball(x, y)
            case EventKind.LIFE_LOST:
                self.effects.freeze(FREEZE_TICKS)
                self.effects.shake()
            case EventKind.FASTER:
                self._popup("Faster!", x, y, YELLOW.base)
            case EventKind.POWER:
                power = POWERS[event.value]
                self.speaker.play(f"breakout/power-{event.value}")
                self.effects.burst(x, y, art.POWER_RAMPS[power][1:], count=14)
                self._popup(hud.POWER_NAMES[power], x, y - 8, art.POWER_RAMPS[power].light)

    def update(self) -> None:
        super().update()
        self._tally_ticks = max(self._tally_ticks - 1, 0)
        if self._tally.value and not self._tally_ticks:
            _, x, y, points = self._tally
            self._popup(str(points), x, y, TRAIL_RAMPS[self.world.multiplier - 1].light)
            self._tally, self._tally_ticks = Event(EventKind.POINTS), TALLY_TICKS

    def _popup(self, text: str, x: int, y: int, colour: str) -> None:
        margin = RAIL + 3 * len(text)
        self.effects.popup(text, self.within_sides(x, margin), max(y, 28), colour)

    def flying_balls(self) -> list[Box]:
        return [ball.box for ball in self.world.balls if ball.is_served]

    def draw(self, canvas: Canvas) -> None:
        world = self.world
        canvas.draw(court(backdrop(world.design.backdrop, *self.size)), 0, 0)
        self._draw_wall(canvas)
        hud.draw(canvas, world, TRAIL_RAMPS[world.multiplier - 1])
        for bolt in world.laser.bolts:
            canvas.centre(art.sprite("bolt", world.tick // 4), *centre_in_pixels(bolt))
        if capsule := world.capsules.falling:
            canvas.centre(art.capsule(capsule.power), *centre_in_pixels(capsule.box))
        self._draw_aims(canvas)
        self.draw_trails(canvas, PURPLE if world.slow_ticks else TRAIL_RAMPS[world.multiplier - 1])
        self.draw_player(canvas)

    def _draw_wall(self, canvas: Canvas) -> None:
        world = self.world
        draw_wall(canvas, world.wall.rows, world.tick)
        for _, bomb in world.bombs.fuses:
            canvas.centre(art.block(BOMB, 1), *centre_in_pixels(bomb.box))
        is_threatened = world.lightning.ticks_left <= WARNING_TICKS
        if is_threatened and (doomed := world.lightning.target(world.wall)):
            canvas.centre(art.sprite("target"), *centre_in_pixels(doomed.box))

    def _draw_aims(self, canvas: Canvas) -> None:
        """Dots show the way that a held ball will go."""
        dot = sprite("trail", 2).recoloured(BLUE, SNOW)
        for ball in self.world.balls:
            if not ball.is_served:
                sent = ball.sent_off(self.world.paddle.box, to_units(9))
                for step in range(1, 5):
                    ahead = sent.box.moved(sent.dx * step, sent.dy * step)
                    canvas.centre(dot, *centre_in_pixels(ahead))

    def draw_player(self, canvas: Canvas) -> None:
        world = self.world
        box = world.paddle.box
        x, y = centre_in_pixels(box)
        paddle = art.paddle(to_pixels(box.width), world.power, world.tick // 20 % 2, self.look)
        canvas.centre(paddle, x, y + self.recoil)
        for ball in world.balls:
            canvas.centre(sprite("ball"), *centre_in_pixels(ball.box))

    def draw_insight(self, canvas: Canvas) -> None:
        """A held ball has the course that it would take if it were served now."""
        world, paddle = self.world, self.world.paddle.box
        balls = [b if b.is_served else b.sent_off(paddle, world.speed) for b in world.balls]
        courses = self._insight.courses(balls, tuple(world.wall.rows), self.blocks_near)
        for ball, course in zip(balls, courses, strict=True):
            self.draw_course(canvas, ball, course, paddle)

    def blocks_near(self, area: Box) -> dict[Box, int]:
        wall = self.world.wall
        return {
            cell.box: NEVER_BREAKS if wall[cell] == STEEL else hits_to_break(wall[cell])
            for cell in wall.blocks_in(area)
        }

    def returned(self, ball: Ball) -> Ball:
        return ArcadeBall(ball.box).sent_off(self.world.paddle.box, self.world.speed)

    def player_x(self) -> int:
        return centre_in_pixels(self.world.paddle.box)[0]

    def act_label(self, usual: str) -> str:
        return super().act_label(usual) or "Fire" * (self.world.power is Power.LASER)

    def prompt(self) -> Hint | None:
        return SERVE_HINT if self.world.balls and not self.flying_balls() else None

    def gauges(self) -> list[Gauge]:
        return [Gauge("Wall", self.world.level), Gauge("Balls", self.world.lives, sprite("ball"))]

    def tune(self) -> str:
        world = self.world
        is_tense = world.lives == 1 or world.wall.blocks_left <= HURRY_AT_BLOCKS
        scene = world.design.backdrop
        tune = "breakout_arcade" if scene == "peaks" else f"breakout_{scene}"
        return f"{tune}-hurry" if is_tense else tune

    def verdict(self) -> str:
        world = self.world
        if world.outcome == "won":
            return "The whole wall is down!"
        left = world.wall.blocks_left
        return f"Wall {world.level} held, with {left} {'block' if left == 1 else 'blocks'} left."
