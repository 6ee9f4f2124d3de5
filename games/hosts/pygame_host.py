"""Pictures, input and sound through pygame-ce, on a desktop or on pygbag's stock runtime."""

from collections.abc import Sequence

import pygame

from games.core.errors import CoinlessError
from games.engine.host import Abilities, ClipRecorder, HostEvent, Outline
from games.engine.stage import Stage, Viewport
from games.hosts.pygame_input import translate
from games.hosts.pygame_mixer import Mixer
from games.hosts.pygame_pads import Gamepads
from games.hosts.pygame_painter import Painter
from games.hosts.pygame_scanlines import draw_scanlines

TITLE = "Coinless"
WINDOW_SIZE = (1280, 720)


class PygameHost:
    """All of a Host but for waiting, storage and what only a page or only a desktop can do."""

    def __init__(self, mixer: type[Mixer] = Mixer) -> None:
        pygame.display.init()
        self.closed = False
        self._painter = Painter()
        self._mixer = mixer()
        self._gamepads = Gamepads()
        self._has_scanlines = False
        self.open_window()

    def open_window(self) -> None:
        pygame.display.set_caption(TITLE)
        pygame.display.set_mode(WINDOW_SIZE)

    @property
    def screen(self) -> pygame.Surface:
        screen = pygame.display.get_surface()
        assert screen is not None
        return screen

    def has_games(self) -> bool:
        return True

    def poll(self) -> Sequence[HostEvent]:
        events = pygame.event.get()
        self.closed |= any(event.type == pygame.QUIT for event in events)
        heard = [translated for event in events if (translated := self.hear(event))]
        return [*heard, *self._gamepads.poll(events)]

    def hear(self, event: pygame.event.Event) -> HostEvent | None:
        return translate(event, self.screen.get_size(), self.viewport().pixel_ratio)

    def viewport(self) -> Viewport:
        return Viewport(*self.screen.get_size())

    def load_image(self, slot: int, width: int, height: int, rgba: bytes) -> None:
        self._painter.load_image(slot, width, height, rgba)

    def show(self, stage: Stage, commands: Sequence[int]) -> None:
        picture = self._painter.paint(stage, commands)
        size = (round(stage.width * stage.scale), round(stage.height * stage.scale))
        screen = self.screen
        if size == screen.get_size():
            pygame.transform.scale(picture, size, screen)
        else:
            screen.fill("black")
            screen.blit(pygame.transform.scale(picture, size), (0, 0))
        if self._has_scanlines:
            draw_scanlines(screen, stage.height, size[1])
        self.flip()

    def flip(self) -> None:
        pygame.display.flip()

    def show_outline(self, stage: Stage, outline: Outline) -> None:
        """SDL has no controls of its own."""

    def abilities(self) -> Abilities:
        return Abilities(can_vibrate=self._gamepads.has_any)

    def recorder(self) -> ClipRecorder:
        raise CoinlessError("pygame cannot record a clip")

    def vibrate(self, milliseconds: int) -> None:
        if milliseconds > 0:  # To pygame, no time means for ever.
            self._gamepads.rumble(milliseconds)

    def quit(self) -> None:
        self.closed = True

    def set_scanlines(self, on: bool) -> None:
        self._has_scanlines = on

    def play_sound(self, name: str, volume: float) -> None:
        self._mixer.play_sound(name, volume)

    def play_music(self, name: str | None, volume: float) -> None:
        self._mixer.play_music(name, volume)
