"""Play the arcade's games from Python, without a window. See docs/bots.md."""

from contextlib import suppress

from games.api.game import Game, Replay, replay, start
from games.api.picture import Picture
from games.core.errors import CoinlessError, ControlsError
from games.core.things import Grid, Thing

__all__ = [
    "CoinlessError",
    "ControlsError",
    "Game",
    "Grid",
    "Picture",
    "Replay",
    "Thing",
    "replay",
    "start",
]

# Gymnasium imports this module only once, and may itself be imported later, so register now.
with suppress(ImportError):
    from games.gym.registry import register as _register

    _register()
