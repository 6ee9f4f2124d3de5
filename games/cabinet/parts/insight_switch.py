"""The switch that has practice draw what the game is thinking."""

from collections.abc import Callable

from games.cabinet.services.settings import INSIGHT, Settings
from games.cabinet.setup import Setup
from games.ui.widgets import Button, Switch


def insight_switch(settings: Settings, setup: Setup, on_flip: Callable[[], None]) -> list[Button]:
    """The list is empty for a mode that has nothing to show."""

    def flip() -> None:
        settings.step(INSIGHT)
        on_flip()

    label = f"Show {setup.mode.insight}"
    switch = Switch(label, "eye", lambda: settings.value(INSIGHT) == "on", flip)
    return [switch] if setup.mode.insight else []
