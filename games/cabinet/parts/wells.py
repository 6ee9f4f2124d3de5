"""Tabs that show a picture in place of words."""

from collections.abc import Callable

from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import GREY, SLATE, Ramp
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.ui import widget_art as art
from games.ui.decor import fitted
from games.ui.widgets import Tab


class Well(Tab):
    def __init__(self, label: str, picture: Sprite, act: Callable[[], None]) -> None:
        super().__init__(label, act, "move", style="icon")
        self.lock = ""
        """What it takes to open the well. Until then it shows only the picture's shape."""
        self._picture = picture

    def draw(self, surface: Surface, accent: Ramp, has_focus: bool, is_down: bool) -> None:
        assert isinstance(surface, Canvas)
        look = art.Look(accent, self.is_on, has_focus, False)
        surface.draw(art.well(*self.box[2:], look), *self.box[:2])
        picture = self._picture.silhouette(SLATE) if self.lock else self._picture
        size, room = (picture.width, picture.height), self.box.grown(-3)
        if size[0] <= room.width and size[1] <= room.height:
            surface.centre(picture, *room.centre)
        else:
            surface.stretch(size, fitted(size, room), lambda inner: inner.draw(picture, 0, 0))
        if self.lock:
            surface.text(self.lock, room.centre[0], room.centre[1] - 4, GREY, "centre")
