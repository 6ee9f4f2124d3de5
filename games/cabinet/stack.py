"""The screens that are open, and what happens whenever they change."""

from games.cabinet.inbox import Inbox
from games.engine.input import Input
from games.engine.screen import Screen


class Stack:
    """The last screen is on top. Each change makes a new list, so a change can be seen by `is`."""

    def __init__(self, input_: Input, inbox: Inbox) -> None:
        self.screens: list[Screen] = []
        self._input = input_
        self._inbox = inbox

    def replace(self, screens: list[Screen]) -> None:
        for screen in self.screens:
            if screen not in screens:
                screen.on_leave()
        self.screens = screens
        self._inbox.wanted = None
        self._input.keep_only_directions()
        screens[-1].on_show()

    def push(self, screen: Screen) -> None:
        self.replace([*self.screens, screen])
