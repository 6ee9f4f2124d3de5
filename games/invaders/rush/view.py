"""Shows a game of Rush Invaders."""

from functools import cache

from games.core.box import Box
from games.core.units import to_pixels
from games.core.world import Event
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import RED, YELLOW
from games.engine.gfx.sprite import Sprite
from games.engine.speaker import Speaker
from games.invaders.arcade.hazards import BOMB_REACH
from games.invaders.arcade.view import ArcadeView
from games.invaders.base_view import GROUND
from games.invaders.events import EventKind
from games.invaders.rush.rules import CLOSE_REACH, RushInvaders

CLOSE_Y = GROUND - 66
"""Close calls are told well above the other news, which would push them onto the player."""


@cache
def close_marks() -> Sprite:
    """A bracket on each side of the command center, for the ground where a bomb pays."""
    reach = to_pixels(CLOSE_REACH)
    width = reach - to_pixels(BOMB_REACH) - 1
    picture = Bitmap(2 * reach, 3)
    for left in (0, picture.width - width):
        picture.fill(YELLOW.dark, Box(left, 2, width, 1))
        for x in (left, left + width - 1):
            picture.fill(YELLOW.base, Box(x, 0, 1, 3))
    return picture.sprite().outlined()


class RushView(ArcadeView):
    hits = (*ArcadeView.hits, EventKind.CLOSE_CALL)

    def __init__(self, world: RushInvaders, speaker: Speaker) -> None:
        super().__init__(world, speaker)
        self._last_multiplier = world.chain.multiplier

    def update(self) -> None:
        super().update()
        self._last_multiplier = self.world.chain.multiplier

    def react(self, event: Event) -> None:
        super().react(event)
        x, multiplier = to_pixels(event.x), self.world.chain.multiplier
        if event.kind is EventKind.CLOSE_CALL:
            self.effects.burst(x, GROUND - 2, YELLOW, count=8)
            self.effects.popup(
                f"Close +{event.value}", self.within_sides(x, 32), CLOSE_Y, YELLOW.base
            )
        elif event.kind is EventKind.MISS and multiplier < self._last_multiplier:
            self.effects.popup(f"Miss: ×{multiplier}", self.within_sides(x, 28), 32, RED.base)

    def _own_sound(self, event: Event) -> str | None:
        return "parry" if event.kind is EventKind.CLOSE_CALL else super()._own_sound(event)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.world.center.wrecked_at is None:
            canvas.centre(close_marks(), self.player_x(), GROUND + 2)

    def _caption(self) -> str:
        return f"Wave {self.world.level}"
