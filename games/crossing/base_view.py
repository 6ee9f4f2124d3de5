"""What every mode shows of the road: Joe, the kids who leave it, and the ending.

Places are those of the shortest picture. A taller one shows more street above and below them.
"""

from abc import abstractmethod
from typing import Any, Self, TypeVar

from games.core.box import Box, clamp
from games.core.clock import seconds
from games.core.controls import Way
from games.core.world import Event
from games.crossing import art, insight, weather
from games.crossing.base_rules import BaseCrossing
from games.crossing.cast import DEFAULT_OUTFIT, Cast, draw_with_shadow, frames, hop_height
from games.crossing.events import EventKind
from games.crossing.pieces import FIELD, LANE_WIDTH, LEFT_KERB_X, THROW_TICKS, WALK_Y, Kid, Sky
from games.crossing.scenery import DOOR_RISE, DOOR_X
from games.crossing.street import JOE_BEHIND, KIDS_AHEAD, PAVEMENT
from games.crossing.trips import Trip, Trips
from games.crossing.units import FIELD_TOP_Y, LEAST_HEIGHT, to_pixels, to_units
from games.engine.control_hints import Hint
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import GREEN, PINK, RED, TEAL, WHITE, YELLOW
from games.engine.gfx.sprite import Sprite
from games.engine.speaker import Speaker
from games.engine.view import View

STREET = Box(0, -120, 334, 460)
"""The whole street, which is drawn once. A picture of any height shows the middle of it."""
CROSSING_Y = FIELD_TOP_Y + to_pixels(WALK_Y)
STREET_WALK_Y = CROSSING_Y - STREET.y
"""The middle of the crossing, from the top of the whole street."""
JOE_Y, KIDS_Y = CROSSING_Y - JOE_BEHIND, CROSSING_Y + KIDS_AHEAD
WARNING_Y = 30
ARRIVAL_Y = to_units(WARNING_Y - 14 - FIELD_TOP_Y)
"""A vehicle whose nose is here, in units, is in sight and about to touch its warning sign."""
BANNER_Y, LOW_BANNER_Y = 92, CROSSING_Y + 44
LOW_BANNER_HEIGHT = 352
"""From this height, a banner and a card fit below the crossing, where the danger is past."""
ENDING_BANNER_Y = 58
"""This is clear of the longest vehicle that can stand on the crossing."""
SHADOW_REACH = 3
"""How far ahead of a vehicle's nose anything of it is drawn."""
BEAM_RUN = to_units(16)
"""Headlights come up to full strength over this much of the way, as a vehicle nears."""
PATH_TO_DOOR = 44
"""How far a kid walks from the kerb to the school's door."""

GROUND_BEAT_TICKS = 10
"""The street, with its beacons and puddles, is drawn anew only this often."""
WAVE_TICKS = seconds(0.45)
STARTLE_TICKS = seconds(0.4)
HOP_TICKS = 8
BANNER_TICKS = seconds(1.5)
ENDING_TICKS = seconds(2)
DIMMING_TICKS, DIMMED = 20, 0.25
"""At the ending, traffic fades to this strength, so that the banner is read through it."""
PROMPT_TICKS = seconds(3.5)
"""A player who has given no order by now is told how to begin. The first news has gone by then."""
GO_HINT = Hint("Press {down} when the road is clear", "Tap Go when the road is clear")
CHIMES = 5
CONFETTI = (YELLOW.base, PINK.base, TEAL.base, GREEN.light, WHITE)

R = TypeVar("R", bound=BaseCrossing[Any, Any])


class BaseView(View[R]):
    size = (STREET.width, LEAST_HEIGHT)
    most_height = STREET.height

    def __init__(self, world: R, speaker: Speaker) -> None:
        super().__init__(world, speaker)
        self._ended_ticks = 0
        self._safe_streak = 0
        self._cast = Cast(DEFAULT_OUTFIT)
        self._trips = Trips(world)
        self.top = 0
        """The y of the picture's top edge, which is negative in a tall one."""

    def set_height(self, height: int) -> None:
        super().set_height(height)
        self.top = (LEAST_HEIGHT - height) // 2
        self.effects.scroll = (0, -self.top)

    @property
    def banner_y(self) -> int:
        if self.world.outcome:
            return ENDING_BANNER_Y
        return LOW_BANNER_Y if self.size[1] >= LOW_BANNER_HEIGHT else BANNER_Y

    @property
    def cast(self) -> Cast:
        outfit = self.outfit or self._cast.outfit
        if outfit is not self._cast.outfit or self.look != self._cast.look:
            self._cast = Cast(outfit, self.look)
        return self._cast

    @property
    @abstractmethod
    def sky(self) -> Sky:
        """The light that the street is drawn in."""

    @abstractmethod
    def figure(self, kid: Any, pose: str) -> Sprite:
        """The picture of one of the world's kids, as it looks now."""

    @abstractmethod
    def headline(self) -> str | None:
        """The banner's words while the game goes on."""

    @abstractmethod
    def draw_scene(self, canvas: Canvas, trips: list[Trip]) -> None:
        """Draw the street and all who are on it."""

    def draw(self, canvas: Canvas) -> None:
        with canvas.shifted(0, -self.top):
            self.draw_scene(canvas, self._trips.now())

    def draw_rival(self, canvas: Canvas, rival: Self) -> None:
        with canvas.shifted(0, -self.top):
            rival.draw_player(canvas)

    def draw_insight(self, canvas: Canvas) -> None:
        if self.world.kids and not self.world.outcome:
            noses = [(trip.car, self.nose_y(trip)) for trip in self._trips.now()]
            with canvas.shifted(0, -self.top):
                insight.draw_gaps(canvas, self.world.kids, noses, CROSSING_Y)

    def draw_ground(self, canvas: Canvas) -> None:
        sky, beat = self.sky, self.shown_ticks - self.shown_ticks % GROUND_BEAT_TICKS

        def paint(canvas: Canvas) -> None:
            with canvas.window(STREET):
                weather.draw_ground(canvas, sky, STREET_WALK_Y, beat)

        canvas.layer("street", (sky, beat), paint)

    def draw_headlights(self, canvas: Canvas, trips: list[Trip]) -> None:
        sky = self.sky
        if weather.LIGHTS[sky].beams:
            for trip in trips:
                car = trip.car
                run = car.nose_y + trip.lead if trip.lead > 0 else BEAM_RUN
                strength = min(run / BEAM_RUN, self.strength(trip))
                width, x = to_pixels(car.width), to_pixels(car.x)
                weather.draw_beams(canvas, sky, width, x, self.nose_y(trip), strength)

    def nose_y(self, trip: Trip) -> int:
        """Where a vehicle's nose is drawn."""
        unseen = to_units(FIELD_TOP_Y - self.top + SHADOW_REACH)
        return FIELD_TOP_Y + to_pixels(trip.nose_y(unseen))

    def has_arrived(self, trip: Trip) -> bool:
        """Whether a vehicle has come as far as its warning sign."""
        return self.nose_y(trip) >= FIELD_TOP_Y + to_pixels(ARRIVAL_Y)

    def announced_cars(self, trips: list[Trip]) -> list[Any]:
        """The next car of each lane, while its warning sign would cover no vehicle."""
        if self.world.outcome:
            return []
        first_in_lane = {trip.car.x: trip for trip in reversed(trips) if trip.tail_y < FIELD.y}
        return [trip.car for trip in first_in_lane.values() if not self.has_arrived(trip)]

    def strength(self, trip: Trip) -> float:
        """How solid a vehicle is drawn. One that is on the crossing at the ending stays so."""
        if not self._ended_ticks or trip.car.is_on_crossing or trip.riders:
            return 1
        return max(1 - self._ended_ticks / DIMMING_TICKS, DIMMED)

    def is_under_way(self, began_at: int) -> bool:
        """Whether Joe has given an order since that tick or a kid walks: banners then make way."""
        world = self.world
        return world.joe.ordered_at > began_at or any(kid.state == "walking" for kid in world.kids)

    def prompt(self) -> Hint | None:
        world = self.world
        is_waiting = world.joe.order is None and not world.score and not world.outcome
        return GO_HINT if is_waiting and world.tick >= PROMPT_TICKS else None

    def react(self, event: Event) -> None:
        x, effects, sound = to_pixels(event.x), self.effects, event.kind.value
        match event.kind:
            case EventKind.HORN:
                sound = f"horn-{(event.x - LEFT_KERB_X) // LANE_WIDTH % 4}"
            case EventKind.SENT | EventKind.HALT | EventKind.LAND:
                effects.animate(frames("puff"), x + 6, KIDS_Y - 3, ticks=16, rise=3)
            case EventKind.CROSSED:
                sound = f"crossed-{min(self._safe_streak, CHIMES - 1)}"
                self._safe_streak += 1
                effects.burst(x, KIDS_Y - 20, CONFETTI, count=14)
                effects.popup(f"+{event.value}", x + 14, KIDS_Y - 32, YELLOW.base)
            case EventKind.CARRIED:
                self._safe_streak = 0
                self._show_hit(x, "kid-backpack")
                effects.popup(f"-{self._heads_hit(event)} HP", x, KIDS_Y - 42, RED.light)
            case EventKind.THROWN:
                self._show_hit(x, "joe-vest")
                effects.popup(f"-{event.value}", x, JOE_Y - 52)
            case EventKind.CLEAR if self.world.outcome:
                return  # The ending has its own fanfare.
            case EventKind.CLEAR:
                for column in range(3):
                    effects.burst(97 + 70 * column, self.banner_y, CONFETTI, count=16)
            case EventKind.LEVEL:
                self._safe_streak = 0
        self.speaker.play(f"crossing/{sound}")

    def _heads_hit(self, event: Event) -> int:
        return next((kid.heads for kid in reversed(self.world.leavers) if kid.x == event.x), 1)

    def _show_hit(self, x: int, part: str) -> None:
        self.effects.animate(frames("bonk"), x, CROSSING_Y - 16, ticks=9)
        self.effects.burst(x, CROSSING_Y - 16, self.cast.outfit[part][1:], count=12)
        self.effects.shake()

    def update(self) -> None:
        super().update()
        self._trips.now()
        if outcome := self.world.outcome:
            if not self._ended_ticks:
                self.effects.freeze(ENDING_TICKS)
                self.speaker.play(f"crossing/{outcome}")
            self._ended_ticks += 1
            if outcome == "won" and self._ended_ticks % 8 == 0:
                x = self._ended_ticks * 17 % self.size[0]
                y = self.top + 30 + x * 7 % (self.size[1] - 120)
                self.effects.burst(x, y, CONFETTI, count=18)

    def draw_player(self, canvas: Canvas) -> None:
        world, joe = self.world, self.world.joe
        x = to_pixels(joe.x)
        if joe.throw and not world.outcome:
            self.cast.draw_thrown_joe(
                canvas, x, JOE_Y, world.tick - joe.throw.began_at, THROW_TICKS
            )
        else:
            pose = self._joes_pose()
            faces_right = pose == "walk" and joe.facing is Way.RIGHT
            self.cast.draw_joe(canvas, pose, x, JOE_Y, self.shown_ticks, faces_right)

    def _joes_pose(self) -> str:
        world, joe = self.world, self.world.joe
        if world.outcome:
            return "cheer" if world.outcome == "won" else "sit"
        if joe.is_sign_up:
            return "stop"
        if joe.dx:
            return "walk"
        if joe.order == "go" and world.tick - joe.ordered_at < WAVE_TICKS:
            return "go"
        return "stand" if world.kids else "cheer"

    def _kids_pose(self, kid: Any) -> str:
        if kid.state in ("walking", "shuffling") and not self.world.outcome:
            return "walk"
        is_startled = kid.state == "stopped" and self.world.tick - kid.changed_at < STARTLE_TICKS
        return "stop" if is_startled else "wait"

    def draw_leavers(self, canvas: Canvas, trips: list[Trip]) -> None:
        for kid in self.world.leavers:
            if kid.state == "crossed":
                self._draw_crossed_kid(canvas, kid)
        for trip in trips:
            for kid, behind in trip.riders:
                self._draw_rider(canvas, kid, trip, behind)

    def feet_y(self, kid: Any) -> int:
        return KIDS_Y

    def _draw_crossed_kid(self, canvas: Canvas, kid: Kid) -> None:
        """A kid who has crossed cheers, and goes in at the school's door."""
        walked = max(PAVEMENT - to_pixels(kid.x), 0)
        along = min(walked, PATH_TO_DOOR)
        x = PAVEMENT - (PAVEMENT - DOOR_X) * along * (2 * PATH_TO_DOOR - along) // PATH_TO_DOOR**2
        y = self.feet_y(kid)
        y -= (y - CROSSING_Y + DOOR_RISE) * along**2 // PATH_TO_DOOR**2
        pose = "cheer" if walked < PATH_TO_DOOR // 2 else "walk"
        lift = hop_height(pose, kid.look, self.shown_ticks)
        with canvas.faded(clamp(10 + along - walked, 0, 10) / 10):
            draw_with_shadow(canvas, self.figure(kid, pose), x, y, lift)

    def _draw_rider(self, canvas: Canvas, kid: Kid, trip: Trip, behind: int) -> None:
        """A kid who was hit, `behind` the car's nose, hops aboard and waves."""
        car = trip.car
        hopped = min(self.world.tick - kid.changed_at + self._ended_ticks, HOP_TICKS)
        leeway = max(car.width // 2 - to_units(11), 0)
        seat_x = clamp(kid.x, car.x - leeway, car.x + leeway)
        seat = clamp(behind, to_units(11), car.length - to_units(24))
        x = to_pixels(kid.x + (seat_x - kid.x) * hopped // HOP_TICKS)
        y = self.nose_y(trip) - to_pixels(behind + (seat - behind) * hopped // HOP_TICKS)
        draw_with_shadow(canvas, self.figure(kid, "ride"), x, y)

    def draw_banner(self, canvas: Canvas) -> None:
        if words := "Out of HP!" if self.world.outcome == "lost" else self.headline():
            canvas.centre(art.banner(words), canvas.width // 2, self.banner_y)
