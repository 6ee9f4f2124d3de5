"""The title screen's further choices."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from games.cabinet.front.settings import Settings
from games.cabinet.sharing.codec import read_run
from games.cabinet.sharing.envelope import LinkError
from games.cabinet.widgets.menu import Choice
from games.cabinet.widgets.panel import GamePanel
from games.engine.run import Recording, Setup

if TYPE_CHECKING:
    from games.cabinet.cabinet import Cabinet


class More(GamePanel):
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
        super().__init__(cabinet, setup.game, [list(self._meanings)])
        self.menu.flow(2)
        self.message = self._meanings[self.menu.focus]

    def _with_best(self, use: Callable[[Recording], None]) -> None:
        record = self.cabinet.saves.record(self._setup)
        if not record.best_run:
            why = "Your best run was too long to keep." if record.top else "Finish a game first."
            self.cabinet.notice.show(why)
            return
        try:
            use(read_run(self.cabinet.games, record.best_run))
        except LinkError as error:
            self.cabinet.notice.show(f"Your best run cannot be opened: {error}.")

    def update(self) -> None:
        super().update()
        self.message = self._meanings[self.menu.focus]
