"""The things that a player presses or moves."""

from collections.abc import Callable

from games.engine.gfx.palette import Ramp
from games.engine.widget import Role, Widget


class Button(Widget):
    role: Role = "button"

    def __init__(self, label: str, act: Callable[[], None], sound: str = "confirm") -> None:
        super().__init__(label)
        self.act = act
        self.sound = sound
        self.text = ""
        """What is written on the button, if that is shorter than its label."""
        self.tint: Ramp | None = None
        """A colour that the button keeps whether or not it has the focus."""


class Tab(Button):
    """One of a row of buttons, of which exactly one is chosen."""

    role = "tab"


class Slider(Widget):
    role = "slider"
