"""What the views of all modes share, and what those with a marching horde add."""

from typing import TypeVar

from games.core.clock import seconds
from games.core.units import UNITS_PER_PIXEL, centre_in_pixels, to_pixels
from games.core.world import Event
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import BLUE, RED, STEEL, TEAL, YELLOW
from games.engine.gfx.sprite import Sprite
from games.engine.view import Gauge, View
from games.invaders import art, ships
from games.invaders.base_rules import Defence, MarchingDefence
from games.invaders.events import EventKind
from games.invaders.pieces import FIELD, GROUND_Y, LOOK_OF_ROW, ROW_PITCH, WIND_UP_TICKS, Alien

D = TypeVar("D", bound=Defence)
W = TypeVar("W", bound=MarchingDefence)

GROUND = to_pixels(GROUND_Y)
GLIDE_TICKS = 4
RECOIL_TICKS = 6
BEAM_IN_TICKS = 18
FREEZE_TICKS = seconds(0.4)
ALARM_GAP = 3 * ROW_PITCH
"""A horde this near to the command center is an emergency."""


class DefenceView(View[D]):
    """Shows the command center, and the events that every game of Invaders has."""

    size = (to_pixels(FIELD.width), to_pixels(FIELD.height))

    def react(self, event: Event) -> None:
        x, y = to_pixels(event.x), to_pixels(event.y)
        effects = self.effects
        match event.kind:
            case EventKind.SHOOT:
                effects.animate(art.frames("muzzle"), x, y - 1, ticks=9)
            case EventKind.MISS:
                effects.burst(x, 2, TEAL[1:], count=3)
            case EventKind.GROUND:
                effects.animate(art.frames("splash"), x, GROUND - 3, ticks=15)
                effects.burst(x, GROUND - 2, STEEL[1:], count=3)
            case EventKind.PRIZE:
                effects.animate(art.frames("big-blast"), x, y, ticks=20)
                effects.burst(x, y, YELLOW, count=20)
            case EventKind.WRECK:
                effects.animate(art.frames("big-blast"), x, y, ticks=FREEZE_TICKS + 6)
                effects.burst(x, y, BLUE[1:] + STEEL[2:], count=28)
                self._jolt()
            case EventKind.INVADED:
                effects.burst(x, y + 6, RED[1:], count=24)
                self._jolt()
            case EventKind.CLEAR:
                for column, look in enumerate(art.LOOKS):
                    effects.burst(68 + 70 * column, 96 - column % 2 * 24, look.ramp[1:], count=18)
        self.speaker.play(f"invaders/{event.kind.value}")

    def _jolt(self) -> None:
        self.effects.shake()
        self.effects.freeze(FREEZE_TICKS)

    def draw_player(self, canvas: Canvas) -> None:
        center, tick = self.world.center, self.world.tick
        x, foot = to_pixels(center.x), to_pixels(center.box.bottom)
        if center.wrecked_at is not None:
            art.draw_wreck(canvas, x, foot, self.shown_ticks)
            return
        is_firing = center.fired_at is not None and tick - center.fired_at < RECOIL_TICKS
        cannon = ships.pose(self.look, x // 3, is_firing)
        if center.arrived_at and tick - center.arrived_at < BEAM_IN_TICKS:
            cannon = art.phased(cannon, tick // 2)
        canvas.stand(cannon, x, foot + 1)

    def player_x(self) -> int:
        return to_pixels(self.world.center.x)

    def draw_cleared(self, canvas: Canvas) -> None:
        canvas.centre(art.banner("Wave clear!"), canvas.width // 2, 130)

    def gauges(self) -> list[Gauge]:
        world = self.world
        return [Gauge("Wave", world.level), Gauge("Lives", world.lives, ships.life(self.look))]

    def verdict(self) -> str:
        if self.world.lives:
            return "The horde has landed."
        return "Your last defender fell."


class BaseView(DefenceView[W]):
    """Adds a marching horde, the ship and the one shot."""

    hits = (EventKind.ALIEN, EventKind.DIVER, EventKind.PRIZE, EventKind.HURT)

    def react(self, event: Event) -> None:
        if event.kind is EventKind.ALIEN:
            self._pop(to_pixels(event.x), to_pixels(event.y), event.value)
            self.speaker.play(f"invaders/alien-{LOOK_OF_ROW[event.value]}")
        else:
            super().react(event)

    def _pop(self, x: int, y: int, row: int) -> None:
        ramp = art.LOOKS[LOOK_OF_ROW[row]].ramp
        self.effects.animate(art.blast(ramp), x, y, ticks=18)
        self.effects.burst(x, y, ramp[1:], count=9)
        # The score floats up into the gap, and not over the alien above.
        self.effects.popup(f"+{self.world.row_values[row]}", x, y + 14)

    @property
    def _is_alarming(self) -> bool:
        alarm_y = self.world.center.box.y - ALARM_GAP
        return any(alien.box.bottom > alarm_y for alien in self.world.horde.front)

    def draw_last_line(self, canvas: Canvas) -> None:
        if self._is_alarming:
            art.draw_last_line(canvas, to_pixels(self.world.center.box.y), self.shown_ticks)

    def draw_gunner(self, canvas: Canvas, pose: Sprite, x: int, y: int, fires_at: int) -> None:
        """Draw an alien that is winding up a bomb, with its top left corner at `x`, `y`."""
        wound_ticks = WIND_UP_TICKS - (fires_at - self.world.tick)
        art.draw_gunner(canvas, pose, x + 8, y + 7, wound_ticks, WIND_UP_TICKS)

    def _corner_in_pixels(self, alien: Alien) -> tuple[int, int]:
        """An alien's top left corner, which glides after each step."""
        box, last = alien.box, alien.last_box
        behind = GLIDE_TICKS - 1 - (self.world.tick - alien.moved_at)
        if behind <= 0 or self.world.outcome:
            return box.x // UNITS_PER_PIXEL, box.y // UNITS_PER_PIXEL
        x = box.x + (last.x - box.x) * behind // GLIDE_TICKS
        y = box.y + (last.y - box.y) * behind // GLIDE_TICKS
        return to_pixels(x), to_pixels(y)

    def draw_ship(self, canvas: Canvas) -> None:
        if ship := self.world.ship:
            saucer = art.sprite("ship", self.shown_ticks // 10)
            canvas.centre(saucer, *centre_in_pixels(ship.box))
        if prize := self.world.prize:
            label = art.prize(prize.value)
            x, y = centre_in_pixels(prize.box)
            canvas.centre(label, self.within_sides(x, label.width // 2 + 1), y)

    def draw_shot(self, canvas: Canvas) -> None:
        if shot := self.world.shot:
            canvas.centre(art.sprite("shot", self.world.tick // 4), *centre_in_pixels(shot.box))
