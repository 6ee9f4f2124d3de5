"""Shows a game of Arcade Shadow Leap."""

from games.core.box import Box
from games.core.clock import TICKS_PER_SECOND, seconds
from games.core.world import Event
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import CAP_HEIGHT, text_width
from games.engine.gfx.palette import BLUE, PINK, RED, WHITE, YELLOW
from games.leap.arcade import art, hud
from games.leap.arcade.field import ArcadeField, river, season_of
from games.leap.arcade.levels import NOVELTIES
from games.leap.arcade.rules import FROG_TICKS, HURRY_TICKS, LEAVING_TICKS, ArcadeLeap
from games.leap.art import TILE_PIXELS, frames, in_flight, sprite
from games.leap.base_view import BaseView, blinking, walker_place
from games.leap.events import EventKind
from games.leap.pieces import HOME_Y, START_Y, Cause, Hole
from games.leap.rows import SIZE, Rows
from games.leap.units import to_pixels

COUNTDOWN_SECONDS = 5
BAR_BEAT_TICKS = 5
"""The time bar is drawn anew only this often. It takes longer to lose a pixel."""
BANNER_TICKS, NEWS_TICKS = seconds(1.6), seconds(4)

NEWS_ICONS = {"crocodile": "croc-jaws", "night": "lamp"}
"""The sprite for each novelty that has none of its own name."""


def time_bar(rows: Rows) -> Box:
    """The bar lies below the frog's start, and is thicker where deep rows leave it more room."""
    spare = (rows.depth - TILE_PIXELS) // 5
    return Box(66, rows.height - 6 - 2 * spare, 256, 5 + spare)


class ArcadeView(BaseView[ArcadeLeap]):
    field: ArcadeField

    def new_field(self) -> ArcadeField:
        return ArcadeField(self.world.plan, season_of(self.world.level), self.rows)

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
                self.float_words(
                    f"All home! +{event.value}", x, river(self.rows).bottom, YELLOW.base
                )
            case EventKind.WON:
                self.celebrate()
            case EventKind.LIFE_GAINED:
                x, y = SIZE[0] // 2, river(self.rows).bottom + TILE_PIXELS
        super().start_effects(event, x, y)

    def celebrate(self) -> None:
        """Arcade celebrates with stars, which take far fewer draw calls than sparks."""
        for hole in self.finished_holes():
            x = to_pixels(hole.x)
            for dx, rise in ((-12, 16), (12, 12)):
                self.effects.animate(
                    frames("star") * 3, x + dx, self.rows.y(HOME_Y) + 4, self.cheer_length, rise
                )

    def sound_warnings(self) -> None:
        super().sound_warnings()
        second, part = divmod(self.world.ticks_left, TICKS_PER_SECOND)
        if 0 < second <= COUNTDOWN_SECONDS and not part:
            self.speaker.play(f"leap/tick-{COUNTDOWN_SECONDS - second}")

    def draw_field(self, canvas: Canvas, age: int) -> None:
        if night := self.field.night:
            night.frog = self._glow_centre()
        super().draw_field(canvas, age)

    def safe_holes(self) -> list[Hole]:
        """A hole is not called safe from the moment that a crocodile peeps out of it."""
        lurker = self.world.lurker
        return [hole for hole in super().safe_holes() if not (lurker and lurker.hole == hole)]

    def _glow_centre(self) -> tuple[int, int]:
        """The glow follows the frog, and stays with a dead one until the next is in play."""
        frog, death = self.world.frog, self.death_on_show
        if death and self.world.tick < frog.arrives_at:
            return self.rows.place(death.x, death.y)
        return in_flight(*self.frog_place, frog.facing.value, self.hop_ticks, self.rows.depth)[:2]

    def draw_visitors(self, canvas: Canvas) -> None:
        world, age, y = self.world, self.world.age, self.rows.y(HOME_Y)
        depth = self.rows.depth
        if fly := world.fly:
            with blinking(canvas, fly.leaves_at - age, LEAVING_TICKS):
                art.draw_fly(canvas, to_pixels(fly.hole.x), y, age)
        if lurker := world.lurker:
            bites = lurker.bites(lurker.hole, age)
            art.draw_lurker(canvas, to_pixels(lurker.hole.x), y, age, bites, depth)
        if stray := world.stray:
            with blinking(canvas, stray.leaves_at - age, LEAVING_TICKS):
                art.draw_stray(canvas, *walker_place(stray, age, self.rows), age, depth=depth)

    def draw_banner(self, canvas: Canvas) -> None:
        """The title gives way to the news, which moves to the pavement once the frog has left."""
        plan, age = self.world.plan, self.world.age
        if age < BANNER_TICKS and not self.has_set_off:
            with canvas.faded(min((BANNER_TICKS - age) / 15, 1)):
                self.draw_title(canvas, plan.name)
        elif plan.novelty and age < NEWS_TICKS:
            row = self.rows.band(START_Y) if self.has_set_off else self.field.quiet_row
            if row:
                with canvas.faded(min((NEWS_TICKS - age) / 15, 1)):
                    self._draw_news(canvas, plan.novelty, row)

    def _draw_news(self, canvas: Canvas, novelty: str, row: Box) -> None:
        news = f"New: {NOVELTIES[novelty]}"
        icon = sprite(NEWS_ICONS.get(novelty, novelty), self.world.age // 20, self.rows.depth)
        x, y = (canvas.width - text_width(news) + icon.width + 6) // 2, row.centre[1]
        self.draw_ribbon(canvas, row)
        canvas.centre(icon, x - 6 - icon.width // 2, y)
        canvas.text(news, x, y - CAP_HEIGHT // 2, YELLOW.base)

    def draw_status(self, canvas: Canvas) -> None:
        """The last seconds are also counted beside the frog, where the player is looking."""
        world = self.world
        ticks_left = world.ticks_left + -world.ticks_left % BAR_BEAT_TICKS

        def paint(canvas: Canvas) -> None:
            self.draw_lives(canvas)
            hud.draw_time_bar(canvas, time_bar(self.rows), ticks_left, FROG_TICKS, HURRY_TICKS)

        canvas.layer("status", (world.lives, ticks_left, self.rows, self.look), paint)
        second = hud.whole_seconds(world.ticks_left)
        if second <= COUNTDOWN_SECONDS and not world.outcome:
            x, y = self.frog_place
            canvas.text(
                str(second), x + (11 if x < SIZE[0] // 2 else -17), y - 11, WHITE, outline=RED.dark
            )

    def draw_death(self, canvas: Canvas, pose: str, x: int, y: int, ticks: int) -> None:
        art.draw_death(canvas, pose, x, y, ticks, self.rows.depth, self.look)

    def draw_player(self, canvas: Canvas) -> None:
        super().draw_player(canvas)
        frog = self.world.frog
        if self.world.is_carrying and not self.world.outcome:
            x, y = self.frog_place
            art.draw_passenger(canvas, x, y, frog.facing.value, self.hop_ticks, self.rows.depth)

    def verdict(self) -> str:
        """What the rules call a bus may have been drawn as a lorry or a van."""
        if self.world.outcome == "lost" and self.world.last_cause is Cause.BUS:
            return "The traffic did not stop."
        return super().verdict()

    def tune(self) -> str | None:
        if self.cheer_ticks:
            return None
        if self.world.ticks_left <= HURRY_TICKS:
            return "leap_arcade-hurry"
        return "leap_night" if self.world.plan.is_night else season_of(self.world.level).tune
