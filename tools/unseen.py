"""Playback with no arcade around it, for tools that draw or count."""

from games.cabinet.setup import Setup
from games.core.world import World
from games.engine.playback import Playback
from games.engine.speaker import Speaker


class Nowhere:
    """Takes images and sounds, and does nothing with them."""

    def load_image(self, slot: int, width: int, height: int, rgba: bytes) -> None: ...

    def play_sound(self, name: str, volume: float) -> None: ...

    def play_music(self, name: str | None, volume: float) -> None: ...


def unheard_playback(setup: Setup, world: World) -> Playback:
    wardrobe = setup.game.load().wardrobe
    outfit = wardrobe.outfit({}) if wardrobe else None
    return Playback(setup.mode.new_view, world, Speaker(Nowhere()), outfit)
