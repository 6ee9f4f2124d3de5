"""What the scenes of both modes share. They are drawn at a third of the rules' size."""

from abc import abstractmethod
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import ClassVar, NamedTuple, TypeVar

from games.core.box import clamp
from games.core.world import Event
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import text_width
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import BLUE, GREEN, PINK, WHITE, YELLOW
from games.engine.gfx.sprite import Sprite
from games.engine.speaker import Speaker
from games.engine.view import Gauge, View
from games.leap import art
from games.leap.field import SIZE, Field, pixels
from games.leap.journey import Journey
from games.leap.pieces import HOME_Y, PIXEL, Cause, Hole, Stroller, Turtles

W = TypeVar("W", bound=Journey)

LIVES_X, LIVES_Y, LIVES_APART = 24 * PIXEL, 744 * PIXEL, 32 * PIXEL
DEATH_FREEZE_TICKS = 30
MISHAP_TICKS = 54
DROP_IN_TICKS = 12
CHEER_TICKS = 70
STROLL_TICKS = 16
BLINK_TICKS = 15


class Mishap(NamedTuple):
    """How a death looks and sounds."""

    sound: str
    pose: str
    cry: str
    verdict: str


MISHAPS: dict[int, Mishap] = {
    Cause.BUS: Mishap("squash", "squashed", "Splat!", "You caught the bus,\nthe hard way."),
    Cause.RACECAR: Mishap("squash", "squashed", "Splat!", "The racecar was faster."),
    Cause.BIKE: Mishap("squash", "squashed", "Splat!", "A bike ran you down."),
    Cause.BULLDOZER: Mishap("shove", "squashed", "Pushed off!", "A bulldozer pushed you off."),
    Cause.WATER: Mishap("splash", "splash", "Splash!", "You fell in the water."),
    Cause.DIVE: Mishap("splash", "splash", "They dived!", "The turtles were under water."),
    Cause.EDGE: Mishap("splash", "splash", "Swept off!", "Your ride left without you."),
    Cause.FILLED_HOLE: Mishap("taken", "squashed", "Taken!", "That lily pad was taken."),
}


@contextmanager
def blinking(canvas: Canvas, ticks_left: int, warning_ticks: int) -> Iterator[None]:
    """For a visitor, which blinks when it is about to leave."""
    with canvas.faded(0.4 if ticks_left < warning_ticks and ticks_left // BLINK_TICKS % 2 else 1):
        yield


def stroll(stroller: Stroller, age: int) -> tuple[int, int]:
    """Where it is seen, which is in the air for a while after each step."""
    x, y = pixels(stroller.x_at(age)), pixels(stroller.y) - 2
    to_go = STROLL_TICKS - (age - stroller.stepped_at)
    if to_go > 0 and stroller.stepped_at != stroller.appeared_at:
        x -= stroller.heading * art.TILE * to_go // STROLL_TICKS
        y -= to_go * (STROLL_TICKS - to_go) // 16
    return x, y


class JourneyView(View[W]):
    size = SIZE
    mishaps: ClassVar[Mapping[int, Mishap]] = MISHAPS
    """By the number of their fate."""

    def __init__(self, world: W, speaker: Speaker) -> None:
        super().__init__(world, speaker)
        self._field = self.new_field()
        self._age = world.age
        """Of the level on show, which stays a moment after the rules have left it."""
        self._cheer_ticks = 0
        self._has_set_off = world.frog.hopped_at is not None
        """The player has hopped on this level."""
        self._death: Event | None = None
        self._died_at = self.shown_ticks
        if world.outcome == "lost" and world.last_fate:
            self._death = Event("death", world.frog.x, world.frog.y, world.last_fate)

    def new_field(self) -> Field:
        return Field(self.world.course)

    def react(self, event: Event) -> None:
        if sound := self.enact(event, pixels(event.x), pixels(event.y)):
            self.speaker.play(f"leap/{sound}")

    def enact(self, event: Event, x: int, y: int) -> str | None:
        """Start an event's effects, and name its sound."""
        match event.kind:
            case "hop":
                self._has_set_off = True
                return f"hop-{clamp((SIZE[1] - y) // (3 * art.TILE), 0, 4)}"
            case "bump":
                frog = self.world.frog
                between = (x + pixels(frog.x)) // 2, (y + pixels(frog.y)) // 2
                self.effects.animate(art.frames("star"), *between, ticks=12)
            case "death":
                return self._mourn(event)
            case "home":
                self.effects.burst(x, y, (*GREEN[2:], PINK.base, YELLOW.base), count=16)
                self._cry(f"+{event.value}", x, y, YELLOW.base)
            case "life":
                self.effects.burst(x, y, PINK[1:], count=18)
                self._cry("+1 life", x, y, PINK.base)
            case "level":
                self._has_set_off = False
                self._cheer()
                self._cheer_ticks = CHEER_TICKS
                self.effects.freeze(CHEER_TICKS)
        return event.kind

    def _mourn(self, death: Event) -> str:
        mishap, x, y = self.mishaps[death.value], pixels(death.x), pixels(death.y)
        self._death, self._died_at = death, self.shown_ticks
        self.effects.burst(x, y, (BLUE if mishap.pose == "splash" else GREEN)[2:], count=14)
        self._cry(mishap.cry, x, y, WHITE)
        self.effects.shake()
        self.effects.freeze(DEATH_FREEZE_TICKS)
        return mishap.sound

    def _cry(self, text: str, x: int, y: int, colour: str) -> None:
        """Float words near a place, where all of them can be read."""
        margin = text_width(text) // 2 + 3
        self.effects.popup(text, self.within_sides(x, margin), y + (30 if y < 40 else -14), colour)

    def _cheer(self) -> None:
        for hole in self._field.course.holes:
            self.effects.burst(pixels(hole.x), pixels(HOME_Y), "YPLk6", count=20)

    def update(self) -> None:
        super().update()
        self._cheer_ticks = max(self._cheer_ticks - 1, 0)
        if not self._cheer_ticks and self._age != self.world.age:
            self._age = self.world.age
            self.sound_warnings()

    def sound_warnings(self) -> None:
        """Once for each tick of the rules."""
        ride = self.world.lane.ride_under(self.world.frog.x, self._age)
        warnings = (art.BUBBLING_TICKS, art.SINKING_TICKS)
        if isinstance(ride, Turtles) and ride.ticks_to_dive(self._age) in warnings:
            self.speaker.play("leap/bubbles")

    def draw(self, canvas: Canvas) -> None:
        world = self.world
        if self._cheer_ticks:
            self.draw_field(canvas, self._age)
            self.draw_homes(canvas, self._field.course.holes, cheering=True)
        else:
            if self._field.course is not world.course:
                self._field = self.new_field()
            self.draw_field(canvas, world.age)
            self.draw_homes(canvas, world.filled, cheering=world.outcome == "won")
            self.draw_visitors(canvas)
            if not world.outcome:
                self.draw_banner(canvas)
        self.draw_status(canvas)
        if death := self.death_on_show:
            pose, ticks = self.mishaps[death.value].pose, self.shown_ticks - self._died_at
            self.draw_mishap(canvas, pose, pixels(death.x), pixels(death.y), ticks)
        self.draw_player(canvas)

    def draw_field(self, canvas: Canvas, age: int) -> None:
        self._field.draw(canvas, age)

    @abstractmethod
    def draw_visitors(self, canvas: Canvas) -> None:
        """Whatever comes and goes by chance."""

    @abstractmethod
    def draw_banner(self, canvas: Canvas) -> None:
        """Announce a new level. What lies over the river goes with the first hop."""

    def level_title(self) -> Sprite:
        return logo(f"Level {self.world.level}", 2, "6LLGG", "f")

    @property
    def hop_ticks(self) -> int:
        """Since the frog last set off."""
        frog, tick = self.world.frog, self.world.tick
        return tick + art.FLIGHT_TICKS if frog.hopped_at is None else tick - frog.hopped_at

    @property
    def death_on_show(self) -> Event | None:
        """A frog stays a moment where it came to grief, or for good if it was the last of all."""
        is_fresh = self.shown_ticks - self._died_at < MISHAP_TICKS
        return self._death if is_fresh or self.world.outcome == "lost" else None

    def draw_player(self, canvas: Canvas) -> None:
        frog, tick = self.world.frog, self.world.tick
        x, y, to_arrive = pixels(frog.x), pixels(frog.y), frog.arrives_at - tick
        if self.world.outcome or to_arrive > DROP_IN_TICKS:
            return
        if to_arrive > 0:  # It hops in from below the screen.
            canvas.centre(art.sprite("hop-up"), x, y + to_arrive * to_arrive // 6)
            return
        art.draw_frog(canvas, x, y, frog.facing.value, self.hop_ticks)

    def draw_mishap(self, canvas: Canvas, pose: str, x: int, y: int, ticks: int) -> None:
        art.draw_mishap(canvas, pose, x, y, ticks)

    def draw_homes(self, canvas: Canvas, holes: Collection[Hole], cheering: bool) -> None:
        for turn, hole in enumerate(holes):
            art.draw_at_home(
                canvas, pixels(hole.x), pixels(HOME_Y), self.shown_ticks + 37 * turn, cheering
            )

    def draw_status(self, canvas: Canvas) -> None:
        for life in range(self.world.lives):
            canvas.centre(art.sprite("life"), pixels(LIVES_X + life * LIVES_APART), pixels(LIVES_Y))

    def gauges(self) -> list[Gauge]:
        world = self.world
        return [Gauge("Level", world.level), Gauge("Lives", world.lives, art.sprite("life"))]

    def verdict(self) -> str:
        if self.world.outcome == "lost" and self.world.last_fate:
            return self.mishaps[self.world.last_fate].verdict
        return "Every frog is home!"
