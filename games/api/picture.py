"""Paints a game's field in plain Python, so that a bot needs no pygame to look at it."""

import re
from os import PathLike

from games.cabinet.setup import Setup
from games.core.box import Box
from games.core.world import World
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import RGBA
from games.engine.host import CLIP, COMMAND_LENGTH, OPAQUE, RECT
from games.engine.playback import Playback
from games.engine.speaker import Nowhere, Speaker

_ALIKE = re.compile(rb"([^\0])\1*", re.DOTALL)
Stripe = tuple[int, int, bytes, int]
"""Pixels side by side: their x and y, their colours, and the alpha that they share."""


class Picture:
    """The field, with a pixel for each unit of `aim`. `numpy.asarray` takes it as it is."""

    def __init__(self, width: int, height: int, rgb: bytes) -> None:
        self.width = width
        self.height = height
        self.rgb = rgb
        """Three bytes a pixel, row after row."""

    def __repr__(self) -> str:
        return f"<Picture of {self.width}×{self.height}>"

    @property
    def __array_interface__(self) -> dict[str, object]:
        shape = (self.height, self.width, 3)
        return {"version": 3, "shape": shape, "typestr": "|u1", "data": self.rgb}

    def save(self, path: str | PathLike[str]) -> None:
        """The file's ending, such as `.png`, gives its format."""
        from PIL import Image

        Image.frombytes("RGB", (self.width, self.height), self.rgb).save(path)


class _Easel:
    """A host that keeps pictures."""

    def __init__(self) -> None:
        self.images: dict[int, list[Stripe]] = {}

    def load_image(self, slot: int, width: int, height: int, rgba: bytes) -> None:
        rgb, alphas = bytearray(rgba), rgba[3::4]
        del rgb[3::4]
        self.images[slot] = [
            (run.start() - y * width, y, bytes(rgb[3 * run.start() : 3 * run.end()]), run[1][0])
            for y in range(height)
            for run in _ALIKE.finditer(alphas, y * width, (y + 1) * width)
        ]


def silent_playback(setup: Setup, world: World) -> Playback:
    """A world in the usual colours, for showing outside the arcade."""
    wardrobe = setup.game.load().wardrobe
    outfit = wardrobe.outfit({}) if wardrobe else None
    return Playback(setup.mode.new_view, world, Speaker(Nowhere()), outfit)


def picture_of(setup: Setup, world: World) -> Picture:
    playback, easel = silent_playback(setup, world), _Easel()
    canvas = Canvas(easel)
    canvas.begin(*playback.view.size)
    playback.draw(canvas)
    pixels, clip = bytearray(3 * canvas.width * canvas.height), canvas.box
    for at in range(0, len(canvas.commands), COMMAND_LENGTH):
        op, x, y, width, height, ink, opacity = canvas.commands[at : at + COMMAND_LENGTH]
        if op == CLIP:
            clip = Box(x, y, width, height)
            continue
        if op == RECT:
            stripes = [(0, row, RGBA[ink][:3] * width, OPAQUE) for row in range(height)]
        else:
            stripes = easel.images[ink]
        for dx, dy, rgb, alpha in stripes:
            seen = Box(x + dx, y + dy, len(rgb) // 3, 1).within(clip)
            if seen.width and seen.height:
                part = rgb[3 * (seen.x - x - dx) :][: 3 * seen.width]
                _lay(pixels, 3 * (seen.y * canvas.width + seen.x), part, alpha * opacity // OPAQUE)
    return Picture(canvas.width, canvas.height, bytes(pixels))


def _lay(pixels: bytearray, start: int, rgb: bytes, alpha: int) -> None:
    span = slice(start, start + len(rgb))
    if alpha < OPAQUE:
        pairs = zip(pixels[span], rgb, strict=True)
        rgb = bytes(under + (over - under) * alpha // OPAQUE for under, over in pairs)
    pixels[span] = rgb
