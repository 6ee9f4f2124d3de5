"""Where a level is named and sent."""

import re

from games.cabinet.parts.game_panel import GamePanel
from games.cabinet.services.editing import Editing
from games.cabinet.services.sharing import Sharing
from games.core.workshop.drafts import LONGEST_NAME
from games.engine.host import Key
from games.engine.screen import Context
from games.ui.menu import column
from games.ui.widgets import Button, TextBox


class LevelScreen(GamePanel):
    name = "level"
    heading = "Your level"

    def __init__(self, context: Context, sharing: Sharing, editing: Editing) -> None:
        self._editing = editing
        self._box = TextBox("Name", "Its name", self._finish_name, self._rename)
        self._box.value = editing.draft.name
        send = Button(
            "Share link", lambda: sharing.send_level(editing.for_sending()), "confirm", "share"
        )
        send.style = "primary"
        export = Button(
            "Save as file", lambda: sharing.offer_file(self._file_name, editing.text), icon="file"
        )
        self._others = [send] * editing.is_playable + [export]
        super().__init__(context, editing.game, column(self._box, *self._others))
        if not editing.is_playable:
            self.message = f"It cannot be played yet: {editing.faults[0].words}."
        elif best := editing.clearing:
            self.message = f"The link says that you cleared it, with {best.score:,} to beat."
        else:
            self.message = "Play it and win, and the link will carry your score to beat."
        if context.input.device in ("touch", "pad"):  # A phone's keyboard would cover the buttons.
            self.menu.focus = self._others[0]

    @property
    def _file_name(self) -> str:
        words = re.findall("[a-z0-9]+", self._editing.draft.name.lower())
        return "-".join([self._editing.game.name, *words]) + ".txt"

    def _rename(self, _before: str) -> None:
        self._box.value = self._box.value[:LONGEST_NAME]
        self._editing.rename(self._box.value)
        self._editing.keep()

    def _finish_name(self) -> None:
        self.menu.focus = self._others[0]

    def on_key(self, key: Key) -> bool:
        """A window has no text box of its own, so its keys come here."""
        box, is_erasing = self._box, key.code == "Backspace"
        is_typing = is_erasing or bool(key.text and key.text.isprintable())
        if self.menu.focus is not box or not is_typing:
            return False
        box.change(box.value[:-1] if is_erasing else box.value + key.text)
        return True
