"""The screen at the end of a maker's try at their own level."""

from games.cabinet.parts.dialog import Dialog
from games.cabinet.parts.play_area import PlayArea
from games.cabinet.requests import EndRun, OpenLevel, Play
from games.cabinet.services.editing import Editing
from games.core.clock import as_time
from games.engine.screen import Context
from games.ui.widgets import Button


class TrialResultsScreen(Dialog):
    name = "results"
    is_step = False
    is_unasked = True

    def __init__(self, context: Context, area: PlayArea, editing: Editing) -> None:
        asking, world = context.asking, area.session.world
        edit = Button("Edit", self.back, "back", "brush")
        again = Button("Play again", asking(EndRun(Play(area.session.setup))), "start", "restart")
        share = Button("Share", asking(EndRun(OpenLevel(editing))), icon="share")
        has_won = world.outcome == "won"
        rows = [[share], [edit, again]] if has_won else [[edit], [again]]
        rows[0][0].style = "primary"
        super().__init__(context, area, rows)
        self.heading = "Cleared!" if has_won else "Game over"
        self.message = area.playback.verdict()
        self.figures = [("Score", world.score), ("Time", as_time(world.tick))]
        if best := editing.clearing:
            self.figures = [*self.figures, ("★ Score to beat", best.score)]
        elif has_won:
            self.message = "Win at full speed to set a score to beat."
        context.speaker.play("cabinet/win" if has_won else "cabinet/lose")

    def back(self) -> None:
        self.context.ask(EndRun())

    def update(self) -> None:
        super().update()
        self.area.advance()
