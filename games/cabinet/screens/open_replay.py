"""Where a link is pasted, or a replay file is chosen."""

from functools import partial

from games.cabinet.inbox import Inbox
from games.cabinet.requests import FollowLink
from games.engine.gfx.palette import YELLOW
from games.engine.screen import Context
from games.ui.menu import column
from games.ui.panel import Panel
from games.ui.widgets import Button, TextBox


class OpenReplayScreen(Panel):
    name = "open"
    heading = "Open"
    message = "Watch and race a friend's run: paste their link, or choose their replay file."

    def __init__(self, context: Context, inbox: Inbox) -> None:
        self._box = TextBox("Link", "Paste a link here", self._open, self._on_change)
        choose = Button("Choose a file", partial(inbox.ask_for, "replay"), icon="folder")
        super().__init__(context, YELLOW, column(self._box, choose))

    def _on_change(self, before: str) -> None:
        """What is pasted opens at once. What is typed waits for Enter."""
        if len(self._box.value) > len(before) + 1:
            self._open()

    def _open(self) -> None:
        if self._box.value:
            self.context.ask(FollowLink(self._box.value))
