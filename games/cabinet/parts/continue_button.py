"""The button that brings back a waiting run."""

from games.cabinet.requests import Continue
from games.cabinet.services.waiting_run import WaitingRun
from games.engine.screen import Context
from games.ui.widgets import Button


def continue_button(context: Context, run: WaitingRun) -> Button:
    button = Button(
        f"Continue: {run.name}", context.asking(Continue(run)), "start", "play", "primary"
    )
    button.text = "Continue"
    return button
