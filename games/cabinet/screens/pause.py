"""The pause menu."""

from games.cabinet.parts.dialog import Dialog
from games.cabinet.parts.play_area import PlayArea
from games.cabinet.requests import EndRun, OpenSettings, OpenStats
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui.menu import column
from games.ui.touch.lesson import by_phrases
from games.ui.widgets import Button


class PauseScreen(Dialog):
    name = "pause"
    is_step = False
    heading = "Paused"

    def __init__(self, context: Context, area: PlayArea) -> None:
        asking = context.asking
        leave = Button("Edit" if area.session.setup.is_trial else "Exit", asking(EndRun()), "back")
        leave.icon = "brush" if area.session.setup.is_trial else "exit"
        rows = [
            [Button("Resume", self.back, icon="play", style="primary")],
            [
                Button("Stats", asking(OpenStats()), icon="chart"),
                Button("Settings", asking(OpenSettings()), icon="gear"),
            ],
            *column(*area.insight_switch()),
            [*area.toolbar.for_pause_menu, leave],
        ]
        super().__init__(context, area, rows)

    def lay_out_body(self, stage: Stage) -> int:
        hints = self.area.hint().split("\n")
        self.message = "\n".join(by_phrases(hint, self.body.width) for hint in hints)
        return super().lay_out_body(stage)
