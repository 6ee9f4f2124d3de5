"""Play the arcade's games from Python, without a window. See docs/bots.md."""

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
