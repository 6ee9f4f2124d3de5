"""The pause menu of two players. It is also the question before their round is ended."""

from games.cabinet.parts.match_area import MatchArea
from games.cabinet.parts.match_dialog import MatchDialog
from games.cabinet.requests import OpenMatchResults
from games.engine.screen import Context
from games.ui.menu import column
from games.ui.widgets import Button


class MatchPauseScreen(MatchDialog):
    name = "pause"
    heading = "Paused"

    def __init__(self, context: Context, area: MatchArea) -> None:
        resume = Button("Resume", self.back, icon="play", style="primary")
        end = Button("End round", context.asking(OpenMatchResults()), icon="flag")
        super().__init__(context, area, column(resume, end))
        self.message = "If you end the round, whoever is ahead wins it."
