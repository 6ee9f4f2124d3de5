"""Sound through pygame's mixer. With no audio device, it is silent."""

import pygame

from games.core.assets import ASSETS
from games.hosts.ogg import length_seconds

CHANNELS = 16


class Mixer:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._tune: str | None = None
        self._played_seconds: dict[str, float] = {}
        try:
            pygame.mixer.init(buffer=512)
        except (pygame.error, NotImplementedError):
            self._has_device = False
        else:
            self._has_device = True
            pygame.mixer.set_num_channels(CHANNELS)

    def play_sound(self, name: str, volume: float) -> None:
        if not self._has_device:
            return
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(str(ASSETS / "sounds" / f"{name}.ogg"))
        self._sounds[name].set_volume(volume)
        self._sounds[name].play()

    def play_music(self, name: str | None, volume: float) -> None:
        if not self._has_device:
            return
        pygame.mixer.music.set_volume(volume)
        if name is None:
            pygame.mixer.music.pause()
        elif name == self._tune:
            pygame.mixer.music.unpause()
        else:
            self._change_tune(name)

    def _change_tune(self, name: str) -> None:
        """A tune goes on from where another interrupted it."""
        if self._tune:
            self._played_seconds[self._tune] += max(pygame.mixer.music.get_pos(), 0) / 1000
        self._tune = name
        path = ASSETS / "music" / f"{name}.ogg"
        start = self._played_seconds.setdefault(name, 0) % length_seconds(path)
        pygame.mixer.music.load(str(path))
        pygame.mixer.music.play(loops=-1, start=start)
