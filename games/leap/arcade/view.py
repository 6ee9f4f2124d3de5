"""Shows a game of Arcade Shadow Leap."""

from games.core.box import Box
from games.core.clock import TICKS_PER_SECOND, seconds
from games.core.world import Event
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT, text_width
from games.engine.gfx.palette import BLUE, INK, PINK, RED, WHITE, YELLOW
from games.leap.arcade import art, hud
from games.leap.arcade.field import RIVER, ArcadeField, season_of
from games.leap.arcade.levels import NOVELTIES
from games.leap.arcade.rules import FROG_TICKS, HURRY_TICKS, ArcadeLeap
from games.leap.art import TILE_PIXELS, frames, in_flight, sprite
from games.leap.base_view import CHEER_TICKS, BaseView, blinking, walker_place
from games.leap.events import EventKind
from games.leap.field import SIZE
from games.leap.pieces import HOME_Y
from games.leap.units import to_pixels

TIME_BAR = Box(66, 250, 256, 5)
COUNTDOWN_SECONDS = 5
LEAVING_TICKS = seconds(2)
BANNER_TICKS, NEWS_TICKS = seconds(1.6), seconds(3)
BANNER_TOP = 38
BANNER_NEWS_Y, PAVEMENT_NEWS_Y = BANNER_TOP + 36 + LINE_HEIGHT, 235

NEWS_ICONS = {"crocodile": "croc-jaws", "night": "lamp"}
"""The sprite for each novelty that has none of its own name."""


class ArcadeView(BaseView[ArcadeLeap]):
    field: ArcadeField

    def new_field(self) -> ArcadeField:
        return ArcadeField(self.world.plan, season_of(self.world.level))

    def start_effects(self, event: Event, x: int, y: int) -> None:
        """Several prizes may come with one hole, so each floats at a height of its own."""
        match event.kind:
            case EventKind.HURRY:
                self.float_words("Hurry!", x, y, RED.base)
            case EventKind.FLY_CAME | EventKind.FLY_GONE:
                self.effects.burst(x, y, (WHITE, YELLOW.base), count=5)
            case EventKind.FLY_EATEN:
                self.float_words(f"Fly +{event.value}", x, y + 11, YELLOW.base)
            case EventKind.STRAY_CAME | EventKind.STRAY_GONE:
                self.effects.burst(x, y, PINK[1:], count=8)
            case EventKind.STRAY_MET:
                self.effects.animate([sprite("extra-life")], x, y - TILE_PIXELS, ticks=30, rise=10)
            case EventKind.STRAY_HOME:
                self.effects.animate([sprite("stray", 1)], x + 13, y + 4, ticks=60, rise=6)
                self.float_words(f"Rescue +{event.value}", x, y + 22, PINK.base)
            case EventKind.LURKER_CAME | EventKind.LURKER_UP | EventKind.LURKER_GONE:
                self.effects.burst(x, y + 4, BLUE[2:], count=8)
            case EventKind.LEVEL_CLEARED:
                self.float_words(f"All home! +{event.value}", x, RIVER.bottom, YELLOW.base)
            case EventKind.LIFE_GAINED:
                x, y = SIZE[0] // 2, RIVER.bottom + TILE_PIXELS
        super().start_effects(event, x, y)

    def celebrate(self) -> None:
        """Arcade celebrates with stars, which take far fewer draw calls than sparks."""
        for hole in self.field.course.holes:
            x = to_pixels(hole.x)
            for dx, rise in ((-12, 16), (12, 12)):
                self.effects.animate(frames("star") * 3, x + dx, 20, CHEER_TICKS, rise)

    def sound_warnings(self) -> None:
        super().sound_warnings()
        second, part = divmod(self.world.ticks_left, TICKS_PER_SECOND)
        if 0 < second <= COUNTDOWN_SECONDS and not part:
            self.speaker.play(f"leap/tick-{COUNTDOWN_SECONDS - second}")

    def draw_field(self, canvas: Canvas, age: int) -> None:
        if night := self.field.night:
            night.frog = self._glow_centre()
        super().draw_field(canvas, age)

    def _glow_centre(self) -> tuple[int, int]:
        """The glow follows the frog, and stays with a dead one until the next is in play."""
        frog, death = self.world.frog, self.death_on_show
        if death and self.world.tick < frog.arrives_at:
            return to_pixels(death.x), to_pixels(death.y)
        x, y = to_pixels(frog.x), to_pixels(frog.y)
        return in_flight(x, y, frog.facing.value, self.hop_ticks)[:2]

    def draw_visitors(self, canvas: Canvas) -> None:
        world, age, y = self.world, self.world.age, to_pixels(HOME_Y)
        if fly := world.fly:
            with blinking(canvas, fly.leaves_at - age, LEAVING_TICKS):
                art.draw_fly(canvas, to_pixels(fly.hole.x), y, age)
        if lurker := world.lurker:
            bites = lurker.bites(lurker.hole, age)
            art.draw_lurker(canvas, to_pixels(lurker.hole.x), y, age, bites)
        if stray := world.stray:
            with blinking(canvas, stray.leaves_at - age, LEAVING_TICKS):
                art.draw_stray(canvas, *walker_place(stray, age), age)

    def draw_banner(self, canvas: Canvas) -> None:
        """After the first hop only the news stays, on the pavement that the frog has left."""
        plan = self.world.plan
        left = (NEWS_TICKS if plan.novelty else BANNER_TICKS) - self.world.age
        if left <= 0:
            return
        with canvas.faded(min(left / 15, 1)):
            if not self.has_set_off:
                with canvas.faded(0.75):
                    canvas.fill(INK, Box(0, BANNER_TOP, canvas.width, 66 if plan.novelty else 44))
                canvas.centre(self.level_title(), canvas.width // 2, BANNER_TOP + 15)
                canvas.text(plan.name, canvas.width // 2, BANNER_TOP + 30, WHITE, "centre")
            if plan.novelty:
                self._draw_news(canvas, plan.novelty)

    def _draw_news(self, canvas: Canvas, novelty: str) -> None:
        news = f"New: {NOVELTIES[novelty]}"
        icon = sprite(NEWS_ICONS.get(novelty, novelty), self.world.age // 20)
        x = (canvas.width - text_width(news) + icon.width + 6) // 2
        y = PAVEMENT_NEWS_Y if self.has_set_off else BANNER_NEWS_Y
        canvas.centre(icon, x - 6 - icon.width // 2, y + 4)
        canvas.text(news, x, y, YELLOW.base)

    def draw_status(self, canvas: Canvas) -> None:
        """The last seconds are also counted beside the frog, where the player is looking."""
        super().draw_status(canvas)
        world = self.world
        hud.draw_time_bar(canvas, TIME_BAR, world.ticks_left, FROG_TICKS, HURRY_TICKS)
        second = hud.whole_seconds(world.ticks_left)
        if second <= COUNTDOWN_SECONDS and not world.outcome:
            x, y = to_pixels(world.frog.x), to_pixels(world.frog.y)
            canvas.text(
                str(second), x + (11 if x < SIZE[0] // 2 else -17), y - 11, WHITE, outline=RED.dark
            )

    def draw_death(self, canvas: Canvas, pose: str, x: int, y: int, ticks: int) -> None:
        art.draw_death(canvas, pose, x, y, ticks)

    def draw_player(self, canvas: Canvas) -> None:
        super().draw_player(canvas)
        frog = self.world.frog
        if self.world.is_carrying and not self.world.outcome:
            x, y = to_pixels(frog.x), to_pixels(frog.y)
            art.draw_passenger(canvas, x, y, frog.facing.value, self.hop_ticks)

    def tune(self) -> str | None:
        if self.cheer_ticks:
            return None
        return "leap_arcade-hurry" if self.world.ticks_left <= HURRY_TICKS else "leap_arcade"
