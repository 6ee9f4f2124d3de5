"""Carries out a draw list on a pygame surface."""

from collections.abc import Sequence

import pygame

from games.engine.gfx.palette import RGBA
from games.engine.host import CLIP, COMMAND_LENGTH, OPAQUE, SPRITE, STRETCH
from games.engine.stage import Stage


class Painter:
    def __init__(self) -> None:
        self.picture = pygame.Surface((0, 0))
        """The last frame, in art pixels."""
        self._images: dict[int, pygame.Surface] = {}

    def load_image(self, slot: int, width: int, height: int, rgba: bytes) -> None:
        image = pygame.image.frombytes(rgba, (width, height), "RGBA")
        if pygame.display.get_surface():
            self._images[slot] = image.convert_alpha()
        else:  # Converting needs a display. A copy in the usual format is as quick to draw.
            self._images[slot] = pygame.Surface((width, height), pygame.SRCALPHA)
            self._images[slot].blit(image, special_flags=pygame.BLEND_RGBA_ADD)

    def paint(self, stage: Stage, commands: Sequence[int]) -> pygame.Surface:
        if self.picture.get_size() != (stage.width, stage.height):
            self.picture = pygame.Surface((stage.width, stage.height))
        picture = self.picture
        for start in range(0, len(commands), COMMAND_LENGTH):
            op, x, y, width, height, ink, opacity = commands[start : start + COMMAND_LENGTH]
            if op in (SPRITE, STRETCH):
                image = self._images[ink]
                if op == STRETCH:
                    image = pygame.transform.scale(image, (width, height))
                image.set_alpha(opacity)
                picture.blit(image, (x, y))
            elif op == CLIP:
                picture.set_clip((x, y, width, height))
            elif opacity == OPAQUE:
                picture.fill(tuple(RGBA[ink]), (x, y, width, height))
            else:
                veil = pygame.Surface((width, height), pygame.SRCALPHA)
                veil.fill((*RGBA[ink][:3], opacity))
                picture.blit(veil, (x, y))
        picture.set_clip(None)
        return picture
