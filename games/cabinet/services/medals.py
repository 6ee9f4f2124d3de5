"""Medals and feats. They follow from the bests in the save, so they merge as those do."""

from games.cabinet.services.saves.store import Saves
from games.engine.game import Game

MOST_RULES_VERSION = 9


def medal_for(game: Game, mode_name: str, score: int, rules_version: int | None = None) -> int:
    """0 for none, and then 1 to 3 for bronze to gold."""
    scores = game.medals.get(f"{mode_name}@{rules_version}") or game.medals.get(mode_name, ())
    return sum(score >= least for least in scores)


def medal_won(saves: Saves, game: Game, mode_name: str) -> int:
    """The best under any version of the rules. The lobby asks, so the game is not loaded."""
    slot = f"{game.name}/{mode_name}"
    return max(
        medal_for(game, mode_name, saves.best(slot + f"@{version}" * (version > 1)), version)
        for version in range(1, MOST_RULES_VERSION + 1)
    )
