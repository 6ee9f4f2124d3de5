"""The settings screen, and the way to and from other devices for the save."""

from functools import partial

from games.cabinet.inbox import Inbox
from games.cabinet.requests import OpenRebinding
from games.cabinet.services.saves.store import Saves
from games.cabinet.services.settings import OPTIONS, Settings
from games.cabinet.services.sharing import Sharing
from games.engine.gfx.palette import TEAL
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui.panel import Panel
from games.ui.widgets import Button

SAVE_FILE, DAMAGED_SAVE_FILE = "coinless-save.json", "coinless-damaged-save.json"


class SettingsScreen(Panel):
    name = "settings"
    heading = "Settings"
    widest = 372

    def __init__(
        self, context: Context, settings: Settings, saves: Saves, sharing: Sharing, inbox: Inbox
    ) -> None:
        self._settings = settings
        self._options = {Button("", partial(settings.step, each), "move"): each for each in OPTIONS}

        def export() -> None:
            sharing.offer_file(SAVE_FILE, saves.exported())

        self._meanings = {button: option.meaning for button, option in self._options.items()} | {
            Button("Keys", context.asking(OpenRebinding("keys"))): "Choose your own keys",
            Button("Gamepad", context.asking(OpenRebinding("pad"))): "Choose your own buttons",
            Button("Export save", export): "Take your scores elsewhere",
            Button(
                "Import save", partial(inbox.ask_for, "save")
            ): "Add scores from an exported save",
            Button("Full screen", settings.toggle_fullscreen): "Fill the screen, or leave it",
        }
        if damaged := saves.set_aside():
            export_damaged = partial(sharing.offer_file, DAMAGED_SAVE_FILE, damaged)
            self._meanings[Button("Export damaged save", export_damaged)] = (
                "The save that could not be read"
            )
        self._meanings[Button("Done", self.back, "back")] = "Every change is saved at once"
        super().__init__(context, TEAL, [list(self._meanings)])
        self._relabel()

    def _relabel(self) -> None:
        self.message = self._meanings[self.menu.focus]
        for button, option in self._options.items():
            button.label = f"{option.label}: {self._settings.value(option)}"

    def arrange(self, stage: Stage) -> None:
        self.menu.flow(3 if stage.width > self.widest else 2)
        super().arrange(stage)

    def update(self) -> None:
        super().update()
        self._relabel()
