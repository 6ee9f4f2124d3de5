"""What the views of all modes share: the frog, its deaths, the filled holes and the lives."""

from abc import abstractmethod
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Self, TypeVar

from games.core.box import Box
from games.core.world import Event
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import CAP_HEIGHT, text_width
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import BLUE, GREEN, INK, PINK, WHITE, YELLOW
from games.engine.gfx.sprite import Sprite
from games.engine.speaker import Speaker
from games.engine.view import Gauge, View
from games.leap import art, insight
from games.leap.base_rules import BaseLeap
from games.leap.costumes import skin_of
from games.leap.deaths import DEATH_STYLES
from games.leap.events import EventKind
from games.leap.field import Field
from games.leap.pieces import BUBBLING_TICKS, HOME_Y, SINKING_TICKS, TILE, Hole, LogWalker, Turtles
from games.leap.rows import MOST_HEIGHT, SIZE, Rows
from games.leap.sounds import sound_of
from games.leap.units import to_pixels

W = TypeVar("W", bound=BaseLeap)

LIVES_X = TILE // 2
LIVES_APART = 2 * TILE // 3
"""The spare lives are placed in units, since they are not a whole number of art pixels apart."""
DEATH_FREEZE_TICKS = 30
DEATH_SHOWN_TICKS = 54
DROP_IN_TICKS = 12
CHEER_TICKS = 70
WALKER_HOP_TICKS = 16
BLINK_TICKS = 15


@contextmanager
def blinking(canvas: Canvas, ticks_left: int, warning_ticks: int) -> Iterator[None]:
    """Make what is drawn inside blink in its last ticks, as a visitor does before it leaves."""
    with canvas.faded(0.4 if ticks_left < warning_ticks and ticks_left // BLINK_TICKS % 2 else 1):
        yield


def walker_place(walker: LogWalker, age: int, rows: Rows) -> tuple[int, int]:
    """Where to draw a walker, in art pixels. It is in the air for a while after each step."""
    x, y = to_pixels(walker.x_at(age)), rows.y(walker.y) - 2
    to_go = WALKER_HOP_TICKS - (age - walker.stepped_at)
    if to_go > 0 and walker.stepped_at != walker.appeared_at:
        x -= walker.heading * art.TILE_PIXELS * to_go // WALKER_HOP_TICKS
        y -= to_go * (WALKER_HOP_TICKS - to_go) // 16
    return x, y


class BaseView(View[W]):
    size = SIZE
    most_height = MOST_HEIGHT
    cheer_length = CHEER_TICKS

    def __init__(self, world: W, speaker: Speaker) -> None:
        super().__init__(world, speaker)
        self.rows = Rows()
        self.field = self.new_field()
        self._age = world.age
        """The age of the level on show, which stays a moment after the rules have left it."""
        self.cheer_ticks = 0
        """The ticks left for which the frogs of a finished level cheer."""
        self.has_set_off = world.frog.hopped_at is not None
        """Whether the player has hopped on this level."""
        self._death: Event | None = None
        self._died_at = self.shown_ticks
        if world.outcome == "lost" and world.last_cause:
            self._death = Event(EventKind.DEATH, world.frog.x, world.frog.y, world.last_cause)

    def new_field(self) -> Field:
        return Field(self.world.course, self.rows)

    def set_height(self, height: int) -> None:
        super().set_height(height)
        if height != self.rows.height:
            self.rows = Rows.filling(height)
            self.field = self.field.fitted(self.rows)

    @property
    def frog_place(self) -> tuple[int, int]:
        return self.rows.place(self.world.frog.x, self.world.frog.y)

    def react(self, event: Event) -> None:
        self.start_effects(event, *self.rows.place(event.x, event.y))
        if sound := sound_of(event):
            self.speaker.play(f"leap/{sound}")

    def start_effects(self, event: Event, x: int, y: int) -> None:
        """Start the sparks and floating words for an event at (x, y), in art pixels."""
        match event.kind:
            case EventKind.HOP:
                self.has_set_off = True
            case EventKind.BUMP:
                frog_x, frog_y = self.frog_place
                between = (x + frog_x) // 2, (y + frog_y) // 2
                self.effects.animate(art.frames("star"), *between, ticks=12)
            case EventKind.DEATH:
                self._show_death(event, x, y)
            case EventKind.HOME:
                self.effects.burst(x, y, (*GREEN[2:], PINK.base, YELLOW.base), count=16)
                self.float_words(f"+{event.value}", x, y, YELLOW.base)
            case EventKind.LIFE_GAINED:
                self.effects.burst(x, y, PINK[1:], count=18)
                self.float_words("+1 life", x, y, PINK.base)
            case EventKind.NEXT_LEVEL:
                self.has_set_off = False
                self.celebrate()
                self.cheer_ticks = self.cheer_length
                self.effects.freeze(self.cheer_length)

    def _show_death(self, death: Event, x: int, y: int) -> None:
        style = DEATH_STYLES[death.value]
        self._death, self._died_at = death, self.shown_ticks
        self.effects.burst(
            x, y, (BLUE if style.pose == "splash" else skin_of(self.look))[2:], count=14
        )
        self.float_words(style.cry, x, y, WHITE)
        self.effects.shake()
        self.effects.freeze(DEATH_FREEZE_TICKS)

    def float_words(self, text: str, x: int, y: int, colour: str) -> None:
        """Float words near a place, where all of them can be read."""
        margin = text_width(text) // 2 + 3
        is_high = y < self.rows.y(HOME_Y + 3 * TILE // 2)
        y += 30 if is_high else -14 - art.growth(self.rows.depth)
        self.effects.popup(text, self.within_sides(x, margin), y, colour)

    def finished_holes(self) -> Collection[Hole]:
        """The holes that were filled on the level that has just been finished."""
        return self.field.course.holes

    def celebrate(self) -> None:
        """Start the effects over the holes of a finished level."""
        for hole in self.finished_holes():
            self.effects.burst(*self.rows.place(hole.x, HOME_Y), "YPLk6", count=20)

    def update(self) -> None:
        super().update()
        self.cheer_ticks = max(self.cheer_ticks - 1, 0)
        if not self.cheer_ticks and self._age != self.world.age:
            self._age = self.world.age
            self.sound_warnings()

    def sound_warnings(self) -> None:
        """Play the sounds that warn of danger. This is called once for each tick of the rules."""
        ride = self.world.lane.ride_under(self.world.frog.x, self._age)
        warnings = (BUBBLING_TICKS, SINKING_TICKS)
        if isinstance(ride, Turtles) and ride.ticks_to_dive(self._age) in warnings:
            self.speaker.play("leap/bubbles")

    def draw(self, canvas: Canvas) -> None:
        world = self.world
        if self.cheer_ticks:
            self.draw_field(canvas, self._age)
            self.draw_homes(canvas, self.finished_holes(), cheering=True)
        else:
            if self.field.course is not world.course:
                self.field = self.new_field()
            self.draw_field(canvas, world.age)
            self.draw_homes(canvas, world.filled, cheering=world.outcome == "won")
            self.draw_visitors(canvas)
            if not world.outcome:
                self.draw_banner(canvas)
        self.draw_status(canvas)
        if death := self.death_on_show:
            pose, ticks = DEATH_STYLES[death.value].pose, self.shown_ticks - self._died_at
            self.draw_death(canvas, pose, *self.rows.place(death.x, death.y), ticks)
        self.draw_player(canvas)

    def draw_insight(self, canvas: Canvas) -> None:
        world = self.world
        if not (self.cheer_ticks or world.outcome):
            insight.draw_gaps(canvas, world, self.rows, self.safe_holes())

    def safe_holes(self) -> list[Hole]:
        return [hole for hole in self.world.course.holes if hole not in self.world.filled]

    def draw_field(self, canvas: Canvas, age: int) -> None:
        self.field.draw(canvas, age)

    @abstractmethod
    def draw_visitors(self, canvas: Canvas) -> None:
        """Draw whatever comes and goes by chance."""

    @abstractmethod
    def draw_banner(self, canvas: Canvas) -> None:
        """Announce a new level, in a row where nothing moves."""

    def draw_title(self, canvas: Canvas, name: str = "") -> None:
        """Draw the level's number and name on a ribbon, if the level has a row for it."""
        if not (row := self.field.quiet_row):
            return
        self.draw_ribbon(canvas, row)
        title, y = self.level_title(), row.centre[1]
        x = (row.width - title.width - (text_width(name) + 10 if name else 0)) // 2
        canvas.draw(title, x, y - title.height // 2)
        if name:
            canvas.text(name, x + title.width + 10, y - CAP_HEIGHT // 2)

    def draw_ribbon(self, canvas: Canvas, row: Box) -> None:
        with canvas.faded(0.75):
            canvas.fill(INK, row)

    def level_title(self) -> Sprite:
        words = f"Level {self.world.level}"
        return logo(words, 2 if self.rows.depth >= art.TALL_DEPTH else 1, "6LLGG", "f")

    @property
    def hop_ticks(self) -> int:
        """The ticks since the frog last hopped."""
        frog, tick = self.world.frog, self.world.tick
        return tick + art.FLIGHT_TICKS if frog.hopped_at is None else tick - frog.hopped_at

    @property
    def death_on_show(self) -> Event | None:
        """The death to draw, if any. A dead frog stays a moment, or for good if it was the last."""
        is_fresh = self.shown_ticks - self._died_at < DEATH_SHOWN_TICKS
        return self._death if is_fresh or self.world.outcome == "lost" else None

    def draw_player(self, canvas: Canvas) -> None:
        frog, tick = self.world.frog, self.world.tick
        (x, y), depth, to_arrive = self.frog_place, self.rows.depth, frog.arrives_at - tick
        if self.world.outcome or to_arrive > DROP_IN_TICKS:
            return
        if to_arrive > 0:  # It hops in from below the screen.
            below = to_arrive * to_arrive * depth // (6 * art.TILE_PIXELS)
            canvas.centre(art.frog("hop-up", 0, depth, self.look), x, y + below)
            return
        art.draw_frog(canvas, x, y, frog.facing.value, self.hop_ticks, depth, self.look)

    def draw_rival(self, canvas: Canvas, rival: Self) -> None:
        rival.set_height(self.size[1])
        super().draw_rival(canvas, rival)

    def draw_death(self, canvas: Canvas, pose: str, x: int, y: int, ticks: int) -> None:
        art.draw_death(canvas, pose, x, y, ticks, self.rows.depth, self.look)

    def draw_homes(self, canvas: Canvas, holes: Collection[Hole], cheering: bool) -> None:
        for turn, hole in enumerate(holes):
            x, y = self.rows.place(hole.x, HOME_Y)
            tick = self.shown_ticks + 37 * turn
            art.draw_at_home(canvas, x, y, tick, cheering, self.rows.depth, self.look)

    def draw_status(self, canvas: Canvas) -> None:
        self.draw_lives(canvas)

    def draw_lives(self, canvas: Canvas) -> None:
        for life in range(self.world.lives):
            x, y = to_pixels(LIVES_X + life * LIVES_APART), self.size[1] - art.TILE_PIXELS // 2
            canvas.centre(art.frog("life", look=self.look), x, y)

    def gauges(self) -> list[Gauge]:
        world = self.world
        return [
            Gauge("Level", world.level),
            Gauge("Lives", world.lives, art.frog("life", look=self.look)),
        ]

    def verdict(self) -> str:
        if self.world.outcome == "lost" and self.world.last_cause:
            return DEATH_STYLES[self.world.last_cause].verdict
        return "Every frog is home!"
