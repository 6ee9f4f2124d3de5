"""The pair of buttons that shares a run: at once, or in some other way."""

from collections.abc import Callable

from games.cabinet.requests import OpenShare
from games.cabinet.services.sharing import Sendable, Sharing
from games.engine.screen import Context
from games.ui.widgets import Button


def share_buttons(
    context: Context, sharing: Sharing, run: Callable[[], Sendable], label: str = "Share"
) -> list[Button]:
    return [
        Button(label, lambda: sharing.send(run()), icon="share"),
        Button(
            "More ways to share", lambda: context.ask(OpenShare(run())), icon="more", style="icon"
        ),
    ]
