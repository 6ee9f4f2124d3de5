"""What every widget has, whatever it looks like."""

from typing import Literal

from games.core.box import Box

Role = Literal["button", "tab", "slider"]
"""What a widget is, in the words that screen readers use."""


class Widget:
    role: Role

    def __init__(self, label: str) -> None:
        self.label = label
        self.box = Box(0, 0, 0, 0)
        """Where the widget is on the stage, once its screen has been arranged."""
