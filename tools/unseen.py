"""Views with no cabinet around them, for tools that draw or count."""

from typing import Any

from games.core.world import World
from games.engine.run import Setup
from games.engine.speaker import Speaker
from games.engine.view import View


class Nowhere:
    """Takes images and sounds, and does nothing with them."""

    def load_image(self, slot: int, width: int, height: int, rgba: bytes) -> None: ...

    def play_sound(self, name: str, volume: float) -> None: ...

    def play_music(self, name: str | None, volume: float) -> None: ...


def unheard_view(setup: Setup, world: World) -> View[Any]:
    view = setup.mode.new_view(world, Speaker(Nowhere()))
    if wardrobe := setup.game.load().wardrobe:
        view.outfit = wardrobe.outfit({})
    return view
