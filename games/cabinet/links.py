"""Reads and writes the fragment of a link, such as `game=leap&mode=classic&seed=7`."""

from collections.abc import Sequence

from games.engine.errors import CoinlessError, quoted
from games.engine.game import Game
from games.engine.rng import SEEDS
from games.engine.run import DEFAULT_MODE, Setup


def choose(games: Sequence[Game], name: str, mode: str, seed: str | None) -> Setup:
    """Check a choice that came as text, from a link or a command line."""
    by_name = {game.name: game for game in games}
    game = by_name.get(name.lower())
    if game is None:
        raise CoinlessError(f"there is no game {quoted(name)}; choose from {', '.join(by_name)}")
    modes = game.load().modes
    if mode.lower() not in modes:
        raise CoinlessError(f"there is no mode {quoted(mode)}; choose from {', '.join(modes)}")
    if seed is not None and not (seed.isdecimal() and len(seed) <= 10 and int(seed) in SEEDS):
        raise CoinlessError(f"the seed {quoted(seed)} is not a whole number from 0 to {SEEDS[-1]}")
    return Setup(game, mode.lower(), None if seed is None else int(seed))


def read_link(games: Sequence[Game], fragment: str) -> Setup | None:
    """The choice in a link, or None for the lobby. Fields that are not ours are ignored."""
    fields = dict(field.partition("=")[::2] for field in fragment.split("&"))
    if "game" not in fields:
        return None
    return choose(games, fields["game"], fields.get("mode", DEFAULT_MODE), fields.get("seed"))


def write_link(setup: Setup) -> str:
    mode = "" if setup.mode_name == DEFAULT_MODE else f"&mode={setup.mode_name}"
    seed = "" if setup.seed is None else f"&seed={setup.seed}"
    return f"game={setup.game.name}{mode}{seed}"
