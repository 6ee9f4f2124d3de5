"""Shows a game of Rush PacMan: Arcade's picture, with what daring earns."""

from games.core.clock import seconds
from games.core.world import Event
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import ORANGE
from games.engine.speaker import Speaker
from games.engine.view import Gauge
from games.pacman.arcade import hud
from games.pacman.arcade.figures import place_in_field
from games.pacman.arcade.phases import Phase
from games.pacman.arcade.view import ArcadeView
from games.pacman.events import EventKind
from games.pacman.rush.art import draw_sparks, draw_tally
from games.pacman.rush.rules import RushPacMan

TALLY_TICKS = seconds(0.75)
"""Dares that come this close together are added up in one number."""
TALLY_RISE = 18


class RushView(ArcadeView):
    world: RushPacMan

    def __init__(self, world: RushPacMan, speaker: Speaker) -> None:
        super().__init__(world, speaker)
        self._tally = self._tally_until = 0

    def react(self, event: Event) -> None:
        super().react(event)
        if event.kind is EventKind.DARE:
            is_running = self.shown_ticks < self._tally_until
            self._tally = self._tally * is_running + event.value
            self._tally_until = self.shown_ticks + TALLY_TICKS
            self.effects.burst(*place_in_field(event.x, event.y), ORANGE[1:], count=3)

    def _draw_food(self, canvas: Canvas) -> None:
        """Sparks join PacMan to each close ghost. They and the tally go under the ghosts."""
        super()._draw_food(canvas)
        world = self.world
        if world.phase is not Phase.PLAYING:
            return
        x, y = place_in_field(world.pacman.x, world.pacman.y)
        for ghost in world.close_ghosts():
            draw_sparks(canvas, place_in_field(ghost.x, ghost.y), (x, y), world.tick)
        if self.shown_ticks < self._tally_until:
            y += -TALLY_RISE if y > 2 * TALLY_RISE else TALLY_RISE
            draw_tally(canvas, self._tally, self.within_sides(x, 20), y)

    def news(self) -> str:
        world = self.world
        if world.lair.is_after_death:
            return hud.news(world)
        if world.level == 1:
            return "Dots score more near a ghost"
        return f"Level {world.level}: {world.layout.title}"

    def gauges(self) -> list[Gauge]:
        """The time takes the first place, so the lives go in the second."""
        return super().gauges()[::-1]
