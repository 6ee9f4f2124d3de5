"""The title screen's further choices."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from games.cabinet.front.settings import Settings
from games.cabinet.sharing.codec import read_run
from games.cabinet.sharing.envelope import LinkError
from games.cabinet.widgets.menu import Choice
from games.cabinet.widgets.panel import Panel
from games.engine.run import Recording, Setup

if TYPE_CHECKING:
    from games.cabinet.cabinet import Cabinet


class More(Panel):
    name = "more"
    heading = "More"

    def __init__(self, cabinet: "Cabinet", setup: Setup) -> None:
        self._setup = setup
        practise = partial(cabinet.start, setup._replace(is_practice=True))
        race = partial(self._with_best, lambda best: cabinet.start(best.race()))
        watch = partial(self._with_best, cabinet.open_replay)
        self._meanings = {
            Choice("Practice", practise, "start"): "Rewind mistakes; nothing counts",
            Choice("Settings", partial(cabinet.open, Settings)): "Sound, controls and your save",
            Choice("Race my best", race, "start"): "The same game, against yourself",
            Choice("Watch my best", watch): "A replay of your highest score",
            Choice("Open a replay", cabinet.ask_for_file): "From a file that a friend has sent",
            Choice("Back", self.back, "back"): "To the title screen",
        }
        super().__init__(cabinet, setup.game.accent, [list(self._meanings)])
        self.menu.flow(2)
        self.message = self._meanings[self.menu.focus]

    def _with_best(self, use: Callable[[Recording], None]) -> None:
        try:
            if not (best := self.cabinet.saves.record(self._setup).best_run):
                raise LinkError("none has been kept yet")
            use(read_run(self.cabinet.games, best))
        except LinkError as error:
            self.cabinet.notice.show(f"Your best run cannot be opened: {error}.")

    def update(self) -> None:
        super().update()
        self.message = self._meanings[self.menu.focus]
