"""Shows a game of Shadow Leap, at a third of the rules' size."""

from collections.abc import Collection
from typing import NamedTuple

from games.engine.box import Box, clamp
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import text_width
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import BLUE, GREEN, PINK, SHADOW, WHITE, YELLOW
from games.engine.gfx.sheet import sheet
from games.engine.speaker import Speaker
from games.engine.view import Gauge, View
from games.engine.world import Event
from games.leap import art
from games.leap.course import Course
from games.leap.field import SIZE, Field, pixels
from games.leap.pieces import HOME_Y, PIXEL, Cause, ExtraLife, Hole, Turtles
from games.leap.rules import EXTRA_LIFE_TICKS, Leap

LIVES_X, LIVES_Y, LIVES_APART = 24 * PIXEL, 744 * PIXEL, 32 * PIXEL
DEATH_FREEZE_TICKS = 30
MISHAP_TICKS = 54
DROP_IN_TICKS = 12
CHEER_TICKS = 70
BANNER_TICKS = 80
STROLL_TICKS = 16
FADING_TICKS = 180
BLINK_TICKS = 15


class Mishap(NamedTuple):
    """How a death looks and sounds."""

    sound: str
    pose: str
    cry: str
    verdict: str


MISHAPS = {
    Cause.BUS: Mishap("squash", "squashed", "Splat!", "You caught the bus, the hard way."),
    Cause.RACECAR: Mishap("squash", "squashed", "Splat!", "The racecar was faster."),
    Cause.BIKE: Mishap("squash", "squashed", "Splat!", "A bike ran you down."),
    Cause.BULLDOZER: Mishap("shove", "squashed", "Pushed off!", "A bulldozer pushed you off."),
    Cause.WATER: Mishap("splash", "splash", "Splash!", "You fell in the water."),
    Cause.DIVE: Mishap("splash", "splash", "They dived!", "The turtles were under water."),
    Cause.EDGE: Mishap("splash", "splash", "Swept off!", "Your ride left without you."),
    Cause.FILLED_HOLE: Mishap("taken", "squashed", "Taken!", "That lily pad was taken."),
}


class LeapView(View[Leap]):
    size = SIZE

    def __init__(self, world: Leap, speaker: Speaker) -> None:
        super().__init__(world, speaker)
        self._field = Field(world.course)
        self._age = world.age
        """Of the level on show, which stays a moment after the rules have left it."""
        self._ticks = 0
        self._cheer_ticks = 0
        self._death: Event | None = None
        self._died_at = 0

    def react(self, event: Event) -> None:
        x, y = pixels(event.x), pixels(event.y)
        sound = event.kind
        match event.kind:
            case "hop":
                sound = f"hop-{clamp((SIZE[1] - y) // (3 * art.TILE), 0, 4)}"
            case "bump":
                frog = self.world.frog
                between = (x + pixels(frog.x)) // 2, (y + pixels(frog.y)) // 2
                self.effects.animate(sheet("leap").frames("star"), *between, ticks=12)
            case "death":
                sound = self._mourn(event)
            case "home":
                self.effects.burst(x, y, (*GREEN[2:], PINK.base, YELLOW.base), count=16)
                self._cry(f"+{event.value}", x, y, YELLOW.base)
            case "extra_life" | "life_gone":
                self.effects.burst(x, y, PINK[1:], count=8)
            case "life":
                self.effects.burst(x, y, PINK[1:], count=18)
                self._cry("+1 life", x, y, PINK.base)
            case "level":
                self._cheer()
                self._cheer_ticks = CHEER_TICKS
                self.effects.freeze(CHEER_TICKS)
            case "won":
                self._cheer()
                if event.value:
                    self._cry(f"Spare lives +{event.value}", 0, SIZE[1], YELLOW.base)
        self.speaker.play(f"leap/{sound}")

    def _mourn(self, death: Event) -> str:
        mishap, x, y = MISHAPS[Cause(death.value)], pixels(death.x), pixels(death.y)
        self._death, self._died_at = death, self._ticks
        self.effects.burst(x, y, (BLUE if mishap.pose == "splash" else GREEN)[2:], count=14)
        self._cry(mishap.cry, x, y, WHITE)
        self.effects.shake()
        self.effects.freeze(DEATH_FREEZE_TICKS)
        return mishap.sound

    def _cry(self, text: str, x: int, y: int, colour: str) -> None:
        """Float words near a place, where all of them can be read."""
        margin = text_width(text) // 2 + 3
        self.effects.popup(
            text, clamp(x, margin, SIZE[0] - margin), y + (30 if y < 40 else -14), colour
        )

    def _cheer(self) -> None:
        for hole in self._field.course.holes:
            self.effects.burst(pixels(hole.x), pixels(HOME_Y), "YPLk6", count=20)

    def update(self) -> None:
        super().update()
        self._ticks += 1
        self._cheer_ticks = max(self._cheer_ticks - 1, 0)
        if not self._cheer_ticks and self._age != self.world.age:
            self._age = self.world.age
            self._warn_of_dive()

    def _warn_of_dive(self) -> None:
        ride = self.world.lane.ride_under(self.world.frog.x, self._age)
        warnings = (art.BUBBLING_TICKS, art.SINKING_TICKS)
        if isinstance(ride, Turtles) and ride.ticks_to_dive(self._age) in warnings:
            self.speaker.play("leap/bubbles")

    def draw(self, canvas: Canvas) -> None:
        world = self.world
        if self._cheer_ticks:
            self._field.draw(canvas, self._age)
            self.draw_homes(canvas, self._field.course.holes, cheering=True)
        else:
            self._field_of(world.course).draw(canvas, world.age)
            self.draw_homes(canvas, world.filled, cheering=world.outcome == "won")
            if world.extra_life:
                self.draw_extra_life(canvas, world.extra_life)
            self.draw_banner(canvas)
        self.draw_lives(canvas)
        self.draw_mishap(canvas)
        self.draw_player(canvas)

    def _field_of(self, course: Course) -> Field:
        if self._field.course is not course:
            self._field = Field(course)
        return self._field

    def draw_player(self, canvas: Canvas) -> None:
        frog, tick = self.world.frog, self.world.tick
        x, y, to_arrive = pixels(frog.x), pixels(frog.y), frog.arrives_at - tick
        if self.world.outcome or to_arrive > DROP_IN_TICKS:
            return
        if to_arrive > 0:  # It hops in from below the screen.
            canvas.centre(art.sprite("hop-up"), x, y + to_arrive * to_arrive // 6)
            return
        since = tick + art.FLIGHT_TICKS if frog.hopped_at is None else tick - frog.hopped_at
        art.draw_frog(canvas, x, y, frog.facing.value, since)

    def draw_mishap(self, canvas: Canvas) -> None:
        """The last frog stays where it came to grief, if it was the last of all."""
        ticks = self._ticks - self._died_at
        if self._death and (ticks < MISHAP_TICKS or self.world.outcome == "lost"):
            pose = MISHAPS[Cause(self._death.value)].pose
            art.draw_mishap(canvas, pose, pixels(self._death.x), pixels(self._death.y), ticks)

    def draw_homes(self, canvas: Canvas, holes: Collection[Hole], cheering: bool) -> None:
        for turn, hole in enumerate(holes):
            art.draw_at_home(
                canvas, pixels(hole.x), pixels(HOME_Y), self._ticks + 37 * turn, cheering
            )

    def draw_extra_life(self, canvas: Canvas, life: ExtraLife) -> None:
        age = self.world.age
        x, y = pixels(life.x_at(age)), pixels(life.y)
        to_go = STROLL_TICKS - (age - life.stepped_at)
        if to_go > 0 and life.stepped_at != life.appeared_at:
            x -= life.heading * art.TILE * to_go // STROLL_TICKS
            y -= to_go * (STROLL_TICKS - to_go) // 16
        left = life.appeared_at + EXTRA_LIFE_TICKS - age
        with canvas.faded(0.4 if left < FADING_TICKS and left // BLINK_TICKS % 2 else 1):
            canvas.centre(art.sprite("extra-life", age // 12), x, y - 2)

    def draw_lives(self, canvas: Canvas) -> None:
        for life in range(self.world.lives):
            canvas.centre(art.sprite("life"), pixels(LIVES_X + life * LIVES_APART), pixels(LIVES_Y))

    def draw_banner(self, canvas: Canvas) -> None:
        """Far from the start, so that it hides nothing that matters yet."""
        left = BANNER_TICKS - self.world.age
        if left > 0 and not self.world.outcome:
            with canvas.faded(min(left / 15, 1)):
                canvas.fill(SHADOW, Box(0, 48, canvas.width, 32))
                words = logo(f"Level {self.world.level}", 2, "6LLGG", "f")
                canvas.centre(words, canvas.width // 2, 64)

    def gauges(self) -> list[Gauge]:
        world = self.world
        return [Gauge("Level", world.level), Gauge("Lives", world.lives, art.sprite("life"))]

    def tune(self) -> str | None:
        if self._cheer_ticks:
            return None
        return "leap" if self.world.lives else "leap-hurry"

    def verdict(self) -> str:
        world, frog = self.world, self.world.frog
        if world.outcome == "won":
            return "Every frog is home!"
        in_hole = world.course.hole_at(frog.x, frog.y)
        cause = None if in_hole else world.lane.danger(frog.x, world.age)
        return MISHAPS[cause or Cause.FILLED_HOLE].verdict
