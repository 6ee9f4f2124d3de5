"""The games, in the order of the lobby."""

from games.breakout.game import GAME as BREAKOUT
from games.crossing.game import GAME as CROSSING
from games.engine.game import Game
from games.invaders.game import GAME as INVADERS
from games.leap.game import GAME as LEAP
from games.pacman.game import GAME as PACMAN

GAMES = (BREAKOUT, INVADERS, LEAP, CROSSING, PACMAN)

# Games in one file, by their paths from the top of the checkout. See docs/tutorial.md.
OWN_FILES: list[str] = []


def all_games() -> tuple[Game, ...]:
    """The arcade's games, and then the user's own."""
    try:
        from games.kit import files
    except ModuleNotFoundError:
        return GAMES  # Only a site that has such a game carries the kit.
    return files.with_files(GAMES, files.named_files(OWN_FILES))
