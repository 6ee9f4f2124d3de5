"""The question that comes before a run is ended."""

from dataclasses import replace

from games.cabinet.parts.dialog import Dialog
from games.cabinet.parts.play_area import PlayArea
from games.cabinet.requests import EndRun
from games.engine.screen import Context
from games.ui.menu import column
from games.ui.widgets import Button


class ConfirmScreen(Dialog):
    name = "confirm"
    heading = "End run?"

    def __init__(self, context: Context, area: PlayArea, request: EndRun) -> None:
        end = Button(
            request.label, context.asking(replace(request, is_confirmed=True)), "back", "exit"
        )
        super().__init__(
            context, area, column(Button("Cancel", self.back, icon="back", style="primary"), end)
        )
        session = area.session
        fate = "goes into the records" if session.counts else "is practice, and is not kept"
        self.message = f"Your score of {session.world.score} {fate}."
