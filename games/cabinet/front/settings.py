"""The settings screen, and the way to and from other devices for the save."""

from functools import partial
from typing import TYPE_CHECKING

from games.cabinet.front.rebinding import Rebinding
from games.cabinet.options import OPTIONS, Option
from games.cabinet.widgets.menu import Choice
from games.cabinet.widgets.panel import Panel
from games.engine.gfx.palette import TEAL
from games.engine.stage import Stage

if TYPE_CHECKING:
    from games.cabinet.cabinet import Cabinet

SAVE_FILE = "coinless-save.json"


class Settings(Panel):
    name = "settings"
    heading = "Settings"
    widest = 372

    def __init__(self, cabinet: "Cabinet") -> None:
        self._options = {Choice("", partial(self._step, each), "move"): each for each in OPTIONS}
        self._meanings = {choice: option.meaning for choice, option in self._options.items()} | {
            Choice("Keys", partial(cabinet.open, Rebinding, "keys")): "Choose your own keys",
            Choice("Gamepad", partial(cabinet.open, Rebinding, "pad")): "Choose your own buttons",
            Choice("Export save", self._export): "Take your scores elsewhere",
            Choice("Import save", cabinet.ask_for_file): "Add scores from an exported save",
            Choice("Full screen", cabinet.host.toggle_fullscreen): "Fill the screen, or leave it",
            Choice("Done", self.back, "back"): "Every change is saved at once",
        }
        super().__init__(cabinet, TEAL, [list(self._meanings)])
        self._relabel()

    def _step(self, option: Option) -> None:
        self.cabinet.choose(option.stepped(self.cabinet.saves.choices))

    def _export(self) -> None:
        self.cabinet.offer_file(SAVE_FILE, self.cabinet.saves.exported())

    def _relabel(self) -> None:
        self.message = self._meanings[self.menu.focus]
        for choice, option in self._options.items():
            choice.label = f"{option.label}: {option.value(self.cabinet.saves.choices)}"

    def arrange(self, stage: Stage) -> None:
        self.menu.flow(3 if stage.width > self.widest else 2)
        super().arrange(stage)

    def update(self) -> None:
        super().update()
        self._relabel()
