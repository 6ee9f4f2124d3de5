"""Advances a world and shows it. Play, replays, rivals, demos, tools and tests all use this."""

from collections.abc import Callable, Iterable
from typing import Any

from games.core.world import Event, World
from games.engine.gfx.canvas import Canvas
from games.engine.rush_clock import draw_fuse, is_beep_due, time_gauge
from games.engine.speaker import Speaker
from games.engine.view import Gauge, View
from games.engine.wardrobe import Outfit

RIVAL_STRENGTH = 0.45

Step = Callable[[], Iterable[Event]]
"""Plays one tick of the rules, with controls from wherever they come, and tells what happened."""


class Playback:
    def __init__(
        self,
        new_view: Callable[[Any, Speaker], View[Any]],
        world: World,
        speaker: Speaker,
        outfit: Outfit | None = None,
        is_calm: bool = False,
        look: str = "",
    ) -> None:
        self._new_view = new_view
        self._speaker = speaker
        self._outfit = outfit or {}
        self._is_calm = is_calm
        self._look = look
        self._height = 0
        self.shows_insight = False
        self.jump_to(world)

    @property
    def world(self) -> World:
        world: World = self.view.world
        return world

    @property
    def is_frozen(self) -> bool:
        """The view is holding the rules back, so that the player sees what went wrong."""
        return bool(self.view.effects.frozen_ticks)

    def set_calm(self, is_calm: bool) -> None:
        self._is_calm = is_calm
        self.view.effects.set_calm(is_calm)

    def set_height(self, height: int) -> None:
        """Have the field drawn this tall, if its view can grow. This lasts through jumps."""
        self._height = height
        if self.view.most_height and height != self.view.size[1]:
            self.view.set_height(height)

    def jump_to(self, world: World) -> None:
        """Show a world that does not follow from the last tick shown."""
        self.view = self._new_view(world, self._speaker)
        self.view.effects.is_calm = self._is_calm
        self.view.outfit, self.view.look = self._outfit, self._look
        if self._height:
            self.set_height(self._height)

    def advance(self, step: Step, through_freezes: bool = False) -> bool:
        """Let one tick pass. Tells whether the rules moved: they wait while frozen or over."""
        self.view.update()
        if self.world.outcome or (self.is_frozen and not through_freezes):
            return False
        for event in step():
            self.view.react(event)
        if (limit := self.world.most_ticks) and is_beep_due(limit - self.world.tick):
            self._speaker.play("cabinet/count")
        return True

    def gauges(self) -> list[Gauge]:
        """Where there is a time limit, it takes the place of the view's first gauge."""
        gauges, limit = self.view.gauges(), self.world.most_ticks
        return [time_gauge(limit - self.world.tick), *gauges[1:]] if limit else gauges

    def verdict(self) -> str:
        is_time_up = self.world.tick == self.world.most_ticks and self.world.outcome == "won"
        return (
            f"You lasted, and reached level {self.world.level}."
            if is_time_up
            else self.view.verdict()
        )

    def draw(self, canvas: Canvas, rival: "Playback | None" = None) -> None:
        """Draw the field with its effects, and the player of a rival's run faintly."""
        view = self.view
        with canvas.shifted(*view.effects.offset):
            view.draw(canvas)
            if self.shows_insight:
                view.draw_insight(canvas)
            if rival:
                with canvas.faded(RIVAL_STRENGTH):
                    view.draw_rival(canvas, rival.view)
            view.effects.draw(canvas)
        if limit := view.world.most_ticks:
            draw_fuse(canvas, limit - view.world.tick, limit)
