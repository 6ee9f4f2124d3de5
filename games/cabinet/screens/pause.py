"""The pause menu."""

from games.cabinet.parts.dialog import Dialog
from games.cabinet.parts.play_area import PlayArea
from games.cabinet.requests import EndRun, OpenSettings, OpenStats
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui.widgets import Button


class PauseScreen(Dialog):
    name = "pause"
    heading = "Paused"

    def __init__(self, context: Context, area: PlayArea) -> None:
        asking = context.asking
        leave = EndRun()
        rows = [
            [Button("Resume", self.back)],
            [Button("Stats", asking(OpenStats())), Button("Settings", asking(OpenSettings()))],
            [Button("Exit", asking(leave), sound="back")],
        ]
        super().__init__(context, area, rows)

    def arrange(self, stage: Stage) -> None:
        self.message = self.area.hint()
        super().arrange(stage)
