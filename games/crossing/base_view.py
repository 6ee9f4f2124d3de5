"""What every mode shows of the road: Joe, the kids who leave it, and the ending."""

from abc import abstractmethod
from typing import Any, TypeVar

from games.core.box import clamp
from games.core.clock import seconds
from games.core.controls import Way
from games.core.world import Event
from games.crossing import art
from games.crossing.base_rules import BaseCrossing
from games.crossing.cast import DEFAULT_OUTFIT, Cast, draw_with_shadow, frames, hop_height
from games.crossing.events import EventKind
from games.crossing.pieces import FIELD, LANE_WIDTH, LEFT_KERB_X, THROW_TICKS, WALK_Y, Kid
from games.crossing.street import DOOR_RISE, DOOR_X, JOE_BEHIND, KIDS_AHEAD, PAVEMENT
from games.crossing.units import to_pixels, to_units
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import GREEN, PINK, RED, TEAL, WHITE, YELLOW
from games.engine.gfx.sprite import Sprite
from games.engine.speaker import Speaker
from games.engine.view import View

FIELD_TOP_Y = 53
"""Where the rules' field begins in the picture. More road is shown above it."""
CROSSING_Y = FIELD_TOP_Y + to_pixels(WALK_Y)
JOE_Y, KIDS_Y = CROSSING_Y - JOE_BEHIND, CROSSING_Y + KIDS_AHEAD
WARNING_Y = 30
ARRIVAL_Y = to_units(WARNING_Y - 14 - FIELD_TOP_Y)
"""A vehicle whose nose is here, in units, is in sight and about to touch its warning sign."""
BANNER_Y = 92
PATH_TO_DOOR = 44
"""How far a kid walks from the kerb to the school's door."""

WAVE_TICKS = seconds(0.45)
STARTLE_TICKS = seconds(0.4)
HOP_TICKS = 8
BANNER_TICKS = seconds(1.5)
ENDING_TICKS = seconds(2)
CHIMES = 5
CONFETTI = (YELLOW.base, PINK.base, TEAL.base, GREEN.light, WHITE)

R = TypeVar("R", bound=BaseCrossing[Any, Any])


class BaseView(View[R]):
    size = (334, 220)

    def __init__(self, world: R, speaker: Speaker) -> None:
        super().__init__(world, speaker)
        self._ended_ticks = 0
        self._safe_streak = 0
        self._cast = Cast(DEFAULT_OUTFIT)

    @property
    def cast(self) -> Cast:
        if self.outfit and self.outfit is not self._cast.outfit:
            self._cast = Cast(self.outfit)
        return self._cast

    @abstractmethod
    def figure(self, kid: Any, pose: str) -> Sprite:
        """The picture of one of the world's kids, as it looks now."""

    @abstractmethod
    def headline(self) -> str | None:
        """The banner's words while the game goes on."""

    def announced_cars(self) -> list[Any]:
        """The next car of each lane, while its warning sign would cover no vehicle."""
        first_in_lane = {car.x: car for car in reversed(self.world.cars) if car.box.y < FIELD.y}
        return [car for car in first_in_lane.values() if car.nose_y < ARRIVAL_Y]

    def is_under_way(self, began_at: int) -> bool:
        """Whether Joe has given an order since that tick or a kid walks: banners then make way."""
        world = self.world
        return world.joe.ordered_at > began_at or any(kid.state == "walking" for kid in world.kids)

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
                    effects.burst(97 + 70 * column, BANNER_Y, CONFETTI, count=16)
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
        if outcome := self.world.outcome:
            if not self._ended_ticks:
                self.effects.freeze(ENDING_TICKS)
                self.speaker.play(f"crossing/{outcome}")
            self._ended_ticks += 1
            if outcome == "won" and self._ended_ticks % 8 == 0:
                x = self._ended_ticks * 17 % self.size[0]
                self.effects.burst(x, 30 + x * 7 % 100, CONFETTI, count=18)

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

    def draw_leavers(self, canvas: Canvas) -> None:
        for kid in self.world.leavers:
            if kid.state == "carried":
                self._draw_rider(canvas, kid)
            else:
                self._draw_crossed_kid(canvas, kid)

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

    def _draw_rider(self, canvas: Canvas, kid: Kid) -> None:
        """A kid who was hit hops aboard the car, and waves."""
        hopped = min(self.world.tick - kid.changed_at + self._ended_ticks, HOP_TICKS)
        for car in self.world.cars:
            if car.box.grown(to_units(6)).contains(kid.x, kid.y):
                leeway = max(car.width // 2 - to_units(11), 0)
                seat_x = clamp(kid.x, car.x - leeway, car.x + leeway)
                seat_y = clamp(kid.y, car.box.y + to_units(24), car.nose_y - to_units(11))
                x = to_pixels(kid.x + (seat_x - kid.x) * hopped // HOP_TICKS)
                y = FIELD_TOP_Y + to_pixels(kid.y + (seat_y - kid.y) * hopped // HOP_TICKS)
                draw_with_shadow(canvas, self.figure(kid, "ride"), x, y)
                return

    def draw_banner(self, canvas: Canvas) -> None:
        if words := "Out of HP!" if self.world.outcome == "lost" else self.headline():
            canvas.centre(art.banner(words), canvas.width // 2, BANNER_Y)
