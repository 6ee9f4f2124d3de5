"""Shows a game of Arcade Shadow Leap."""

from games.core.box import Box
from games.core.clock import TICKS_PER_SECOND, seconds
from games.core.world import Event
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT, text_width
from games.engine.gfx.palette import BLUE, INK, PINK, RED, WHITE, YELLOW
from games.leap.arcade import art, hud
from games.leap.arcade.field import RIVER, DayField, NightField, season_of
from games.leap.arcade.pieces import Peril
from games.leap.arcade.rules import FROG_TICKS, HURRY_TICKS, ArcadeLeap
from games.leap.arcade.stages import NOVELTIES
from games.leap.art import TILE, frames, in_flight, sprite
from games.leap.field import SIZE, Field, pixels
from games.leap.journey_view import CHEER_TICKS, MISHAPS, JourneyView, Mishap, blinking, stroll
from games.leap.pieces import HOME_Y

TIME_BAR = Box(66, 250, 256, 5)
COUNTDOWN_SECONDS = 5
LEAVING_TICKS = seconds(2)
BANNER_TICKS, NEWS_TICKS = seconds(1.6), seconds(3)
BANNER_TOP = 38
BANNER_NEWS_Y, PAVEMENT_NEWS_Y = BANNER_TOP + 36 + LINE_HEIGHT, 235

PERILS: dict[int, Mishap] = {
    Peril.TIME: Mishap("alarm", "late", "Time's up!", "You ran out of time."),
    Peril.SNAKE: Mishap("hiss", "poisoned", "Bitten!", "A snake was in the grass."),
    Peril.JAWS: Mishap("chomp", "eaten", "Wrong end!", "You rode the end with the teeth."),
    Peril.LURKER: Mishap("chomp", "eaten", "Snap!", "A crocodile got home first."),
}
NEWS_ICONS = {"crocodile": "croc-jaws", "night": "lamp"}
"""For the novelties that have no sprite of their own name."""
SOUNDS = {
    "row": None,
    "fly": "buzz",
    "fly_eaten": "gulp",
    "fly_gone": None,
    "stray": "call",
    "stray_met": "carry",
    "stray_home": "rescue",
    "stray_gone": "life_gone",
    "lurker": "bubbles",
    "lurker_up": "growl",
    "lurker_gone": None,
    "cleared": None,
}
"""For the events that have no sound of their own name."""


class ArcadeView(JourneyView[ArcadeLeap]):
    mishaps = MISHAPS | PERILS

    def new_field(self) -> Field:
        stage = self.world.stage
        return NightField(stage) if stage.is_night else DayField(stage, season_of(self.world.level))

    def enact(self, event: Event, x: int, y: int) -> str | None:
        """Several prizes may come with one hole, so each floats at a height of its own."""
        match event.kind:
            case "hurry":
                self._cry("Hurry!", x, y, RED.base)
            case "fly" | "fly_gone":
                self.effects.burst(x, y, (WHITE, YELLOW.base), count=5)
            case "fly_eaten":
                self._cry(f"Fly +{event.value}", x, y + 11, YELLOW.base)
            case "stray" | "stray_gone":
                self.effects.burst(x, y, PINK[1:], count=8)
            case "stray_met":
                self.effects.animate([sprite("extra-life")], x, y - TILE, ticks=30, rise=10)
            case "stray_home":
                self.effects.animate([sprite("stray", 1)], x + 13, y + 4, ticks=60, rise=6)
                self._cry(f"Rescue +{event.value}", x, y + 22, PINK.base)
            case "lurker" | "lurker_up" | "lurker_gone":
                self.effects.burst(x, y + 4, BLUE[2:], count=8)
            case "cleared":
                self._cry(f"All home! +{event.value}", x, RIVER.bottom, YELLOW.base)
            case "life":
                x, y = SIZE[0] // 2, RIVER.bottom + TILE
        sound = super().enact(event, x, y)
        return SOUNDS.get(event.kind, sound)

    def _cheer(self) -> None:
        """With stars, which take far fewer draw calls than sparks."""
        for hole in self._field.course.holes:
            for dx, rise in ((-12, 16), (12, 12)):
                self.effects.animate(frames("star") * 3, pixels(hole.x) + dx, 20, CHEER_TICKS, rise)

    def sound_warnings(self) -> None:
        super().sound_warnings()
        second, part = divmod(self.world.ticks_left, TICKS_PER_SECOND)
        if 0 < second <= COUNTDOWN_SECONDS and not part:
            self.speaker.play(f"leap/tick-{COUNTDOWN_SECONDS - second}")

    def draw_field(self, canvas: Canvas, age: int) -> None:
        if isinstance(self._field, NightField):
            self._field.night.frog = self._glow()
        super().draw_field(canvas, age)

    def _glow(self) -> tuple[int, int]:
        """It stays with a frog that has come to grief until the next is in play."""
        frog, death = self.world.frog, self.death_on_show
        if death and self.world.tick < frog.arrives_at:
            return pixels(death.x), pixels(death.y)
        return in_flight(pixels(frog.x), pixels(frog.y), frog.facing.value, self.hop_ticks)[:2]

    def draw_visitors(self, canvas: Canvas) -> None:
        world, age, y = self.world, self.world.age, pixels(HOME_Y)
        if fly := world.fly:
            with blinking(canvas, fly.leaves_at - age, LEAVING_TICKS):
                art.draw_fly(canvas, pixels(fly.hole.x), y, age)
        if lurker := world.lurker:
            art.draw_lurker(canvas, pixels(lurker.hole.x), y, age, lurker.bites(lurker.hole, age))
        if stray := world.stray:
            with blinking(canvas, stray.leaves_at - age, LEAVING_TICKS):
                art.draw_stray(canvas, *stroll(stray, age), age)

    def draw_banner(self, canvas: Canvas) -> None:
        """After the first hop only the news stays, on the pavement that the frog has left."""
        stage = self.world.stage
        left = (NEWS_TICKS if stage.novelty else BANNER_TICKS) - self.world.age
        if left <= 0:
            return
        with canvas.faded(min(left / 15, 1)):
            if not self._has_set_off:
                with canvas.faded(0.75):
                    canvas.fill(INK, Box(0, BANNER_TOP, canvas.width, 66 if stage.novelty else 44))
                canvas.centre(self.level_title(), canvas.width // 2, BANNER_TOP + 15)
                canvas.text(stage.name, canvas.width // 2, BANNER_TOP + 30, WHITE, "centre")
            if stage.novelty:
                self._draw_news(canvas, stage.novelty)

    def _draw_news(self, canvas: Canvas, novelty: str) -> None:
        news = f"New: {NOVELTIES[novelty]}"
        icon = sprite(NEWS_ICONS.get(novelty, novelty), self.world.age // 20)
        x = (canvas.width - text_width(news) + icon.width + 6) // 2
        y = PAVEMENT_NEWS_Y if self._has_set_off else BANNER_NEWS_Y
        canvas.centre(icon, x - 6 - icon.width // 2, y + 4)
        canvas.text(news, x, y, YELLOW.base)

    def draw_status(self, canvas: Canvas) -> None:
        """The last seconds are also counted beside the frog, where the player is looking."""
        super().draw_status(canvas)
        world = self.world
        hud.draw_time_bar(canvas, TIME_BAR, world.ticks_left, FROG_TICKS, HURRY_TICKS)
        second = hud.whole_seconds(world.ticks_left)
        if second <= COUNTDOWN_SECONDS and not world.outcome:
            x, y = pixels(world.frog.x), pixels(world.frog.y)
            canvas.text(
                str(second), x + (11 if x < SIZE[0] // 2 else -17), y - 11, WHITE, outline=RED.dark
            )

    def draw_mishap(self, canvas: Canvas, pose: str, x: int, y: int, ticks: int) -> None:
        art.draw_peril(canvas, pose, x, y, ticks)

    def draw_player(self, canvas: Canvas) -> None:
        super().draw_player(canvas)
        frog = self.world.frog
        if self.world.is_carrying and not self.world.outcome:
            x, y = pixels(frog.x), pixels(frog.y)
            art.draw_passenger(canvas, x, y, frog.facing.value, self.hop_ticks)

    def tune(self) -> str | None:
        if self._cheer_ticks:
            return None
        return "leap_arcade-hurry" if self.world.ticks_left <= HURRY_TICKS else "leap_arcade"
