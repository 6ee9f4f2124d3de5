"""Turns the fragment of a link, such as `game=leap&seed=7`, into one of our games, and back."""

from collections.abc import Sequence

from games.cabinet.setup import DEFAULT_MODE, Setup
from games.core.errors import CoinlessError, quoted
from games.core.links.codec import read_run
from games.core.links.envelope import tidied
from games.core.rng import SEEDS
from games.core.rules import Rules
from games.core.run import Recording
from games.engine.game import Game

LONGEST_FRAGMENT = 4096
SENTENCE_ENDS = ".,;:!?)]}>'\""
"""What a chat app may take to be part of the link before it."""


def setup_named(games: Sequence[Game], name: str, mode: str, seed: str | None) -> Setup:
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
    setup = setup_named(games, fields["game"], fields.get("mode", DEFAULT_MODE), fields.get("seed"))
    beat = fields.get("beat")
    if beat is not None and not (beat.isdecimal() and len(beat) <= 10):
        raise CoinlessError(f"the score to beat, {quoted(beat)}, is not a whole number")
    return setup._replace(to_beat=None if beat is None else int(beat))


def read_replay(games: Sequence[Game], text: str) -> tuple[Setup, Recording]:
    """The run in a `run=` link, and the setup that shows it. Raises LinkError."""
    by_name = {game.name: game for game in games}

    def find_rules(name: str, mode_name: str, version: int) -> Rules | None:
        mode = by_name[name].load().modes.get(mode_name) if name in by_name else None
        known = (mode, *mode.earlier) if mode else ()
        return next((each.rules for each in known if each.rules.version == version), None)

    recording = read_run(find_rules, text)
    rules = recording.rules
    setup = Setup(by_name[rules.game], rules.mode, None, recording.level)
    earlier = None if rules is setup.mode.rules else rules.version
    return setup._replace(rules_version=earlier, is_practice=recording.is_practice), recording


def write_link(setup: Setup) -> str:
    mode = "" if setup.mode_name == DEFAULT_MODE else f"&mode={setup.mode_name}"
    seed = "" if setup.seed is None else f"&seed={setup.seed}"
    beat = "" if setup.to_beat is None else f"&beat={setup.to_beat}"
    return f"game={setup.game.name}{mode}{seed}{beat}"
