"""Finds the game and mode that a player's own level file is for."""

from collections.abc import Sequence

from games.engine.errors import CoinlessError
from games.engine.game import Game
from games.engine.levels import Level, LevelError, decode
from games.engine.run import Setup


def modes_with_levels(game: Game) -> list[str]:
    return [name for name, mode in game.load().modes.items() if mode.levels]


def with_level(setup: Setup, name: str, data: bytes) -> Setup:
    """The same choice with a file's level, in the game's other mode if only that takes levels."""
    modes = modes_with_levels(setup.game)
    if not modes:
        raise CoinlessError(f"{setup.game.title} has no level files")
    if setup.mode_name not in modes:
        setup = setup._replace(mode_name=modes[0])
    assert setup.mode.levels
    text = decode(data)
    return setup._replace(level=Level(name, text, setup.mode.levels.read(text)))


def fit_level(games: Sequence[Game], current: Setup | None, name: str, data: bytes) -> Setup:
    """Offer a file to the game on screen, and then to the others. The first has the last word."""
    decode(data)  # What no game could read is refused once.
    setups = [current] if current else []
    setups += [Setup(game) for game in games if not current or game is not current.game]
    refusals: dict[Game, LevelError] = {}
    for setup in setups:
        try:
            if modes_with_levels(setup.game):
                return with_level(setup, name, data)
        except LevelError as error:
            refusals[setup.game] = error
    if current and current.game in refusals:
        raise refusals[current.game]
    causes = "".join(f".\n{game.title}: {error}" for game, error in refusals.items())
    raise LevelError(f"no game takes it as a level{causes}")
