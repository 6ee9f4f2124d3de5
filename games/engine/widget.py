"""What every widget has, whatever it looks like."""

from itertools import count

from games.core.box import Box
from games.engine.host import Control, Role

_ids = count(1)


class Widget:
    """The host is told of each widget, so that a page can lay a real control over its picture."""

    role: Role

    def __init__(self, label: str) -> None:
        self.id = next(_ids)
        self.label = label
        self.box = Box(0, 0, 0, 0)
        """Where the widget is on the stage, once its screen has been arranged."""

    def control(self, has_focus: bool) -> Control:
        return Control(self.id, self.role, self.label, self.box, has_focus)

    def press(self) -> None:
        """Do what a click does."""

    def change(self, value: str) -> None:
        """Take a value from the page's own control."""


class Picture(Widget):
    """A part of the screen that is only looked at, such as the field."""

    role: Role = "img"
