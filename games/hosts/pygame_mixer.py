"""Sound through pygame's mixer. With no audio device, it is silent."""

import pygame

from games.core.assets import ASSETS

CHANNELS = 16


class Mixer:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._tune: str | None = None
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
            self._tune = name
            pygame.mixer.music.load(str(ASSETS / "music" / f"{name}.ogg"))
            pygame.mixer.music.play(loops=-1)
