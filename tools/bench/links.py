"""How long the link of a run is, by each way of playing. This part runs natively."""

from games.cabinet.services.sharing import LONGEST_MESSAGE
from games.core.clock import seconds
from games.core.links.codec import write_run
from games.core.run import Claim, Recording
from games.core.tape import Tape
from games.engine.game import Game
from tools.bench.lab import Figure
from tools.hands import by_keys, by_pointer, pointer_path

ADDRESS = "https://somebody.github.io/coinless/#"
WIDTH = 275
SEEDS = range(3)
CLICK_TICKS = {"breakout": seconds(3), "invaders": seconds(1 / 3)}


def length(game: Game, tape: Tape) -> int:
    rules = game.load().modes["arcade"].rules
    recording = Recording(rules, 2**32 - 1, tape, by="ZOE", claim=Claim(123_456, "lost"))
    return len(ADDRESS + write_run(recording))


def longest_links(game: Game) -> dict[str, int]:
    """The longest of three seeds, for each way in which the game is played."""
    scheme = game.load().modes["arcade"].rules.scheme
    tapes = {"5 minutes by keys": [by_keys(scheme, seed, seconds(300)) for seed in SEEDS]}
    if scheme.aims:
        paths = [pointer_path(seed, seconds(180), WIDTH) for seed in SEEDS]
        for device in ("mouse", "finger"):
            tapes[f"3 minutes by {device}"] = [
                by_pointer(scheme, path, CLICK_TICKS[game.name], device == "finger")
                for path in paths
            ]
    return {way: max(length(game, tape) for tape in each) for way, each in tapes.items()}


def measure(games: list[Game]) -> list[Figure]:
    return [
        Figure(
            f"{game.title}: the link of {way}",
            f"{LONGEST_MESSAGE:,}",
            f"{size:,}",
            size <= LONGEST_MESSAGE,
        )
        for game in games
        for way, size in longest_links(game).items()
    ]
