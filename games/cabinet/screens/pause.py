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
            [Button("Resume", self.back, icon="play", style="primary")],
            [
                Button("Stats", asking(OpenStats()), icon="chart"),
                Button("Settings", asking(OpenSettings()), icon="gear"),
            ],
            [*area.toolbar.for_pause_menu, Button("Exit", asking(leave), "back", "exit")],
        ]
        super().__init__(context, area, rows)

    def arrange(self, stage: Stage) -> None:
        self.message = self.area.hint()
        super().arrange(stage)
