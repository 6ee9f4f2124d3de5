"""Keeps a message to the player for long enough to be read."""

from games.core.clock import seconds

TICKS_A_CHARACTER = 4


class Notices:
    def __init__(self) -> None:
        self.text = ""
        self._ticks_left = 0

    def show(self, text: str) -> None:
        self.text = text
        self._ticks_left = seconds(1) + TICKS_A_CHARACTER * len(text)

    def update(self) -> None:
        self._ticks_left -= 1
        if self._ticks_left == 0:
            self.text = ""
