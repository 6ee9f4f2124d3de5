"""Tunes on pygbag's stock runtime, where they play as long sounds on a channel of their own.

That runtime swaps `pygame.mixer.music` for an audio element, which cannot be relied on to take a
volume, and which plays no Ogg Vorbis on an older iPhone.
"""

from functools import lru_cache

import pygame

from games.core.assets import ASSETS
from games.hosts.pygame_mixer import Mixer

TUNES_KEPT = 4
"""A decoded tune takes about 5 MB."""


class StockMixer(Mixer):
    def __init__(self) -> None:
        super().__init__()
        self._load = lru_cache(TUNES_KEPT)(pygame.mixer.Sound)
        if self._has_device:
            pygame.mixer.set_reserved(1)

    def play_music(self, name: str | None, volume: float) -> None:
        if not self._has_device:
            return
        channel = pygame.mixer.Channel(0)
        if name is None:
            channel.pause()
            return
        if name != self._tune:
            self._tune = name
            channel.play(self._load(str(ASSETS / "music" / f"{name}.ogg")), loops=-1)
        channel.set_volume(volume)
        channel.unpause()
