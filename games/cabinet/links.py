"""Reads and writes the fragment of a link, such as `game=leap&mode=classic&seed=7`."""

from collections.abc import Sequence

from games.cabinet.sharing.envelope import tidied
from games.core.errors import CoinlessError, quoted
from games.core.rng import SEEDS
from games.engine.game import Game
from games.engine.run import DEFAULT_MODE, Setup

LONGEST_FRAGMENT = 4096
SENTENCE_ENDS = ".,;:!?)]}>'\""
"""What a chat app may take to be part of the link before it."""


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
    tidy = tidied(fragment[:LONGEST_FRAGMENT]).decode("utf-8", "replace").rstrip(SENTENCE_ENDS)
    fields = dict(field.partition("=")[::2] for field in tidy.split("&"))
    if "game" not in fields:
        return None
    setup = choose(games, fields["game"], fields.get("mode", DEFAULT_MODE), fields.get("seed"))
    beat = fields.get("beat")
    if beat is not None and not (beat.isdecimal() and len(beat) <= 10):
        raise CoinlessError(f"the score to beat, {quoted(beat)}, is not a whole number")
    return setup._replace(to_beat=None if beat is None else int(beat))


def write_link(setup: Setup) -> str:
    mode = "" if setup.mode_name == DEFAULT_MODE else f"&mode={setup.mode_name}"
    seed = "" if setup.seed is None else f"&seed={setup.seed}"
    beat = "" if setup.to_beat is None else f"&beat={setup.to_beat}"
    return f"game={setup.game.name}{mode}{seed}{beat}"
