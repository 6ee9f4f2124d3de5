"""Medals, feats and what they unlock. All follow from the save's bests, and merge as those do."""

from typing import NamedTuple

from games.cabinet.services.saves.store import Saves
from games.engine.game import Game
from games.engine.gfx import palette
from games.engine.gfx.palette import Ramp
from games.engine.prizes import METALS, Feat

MEDAL_NAMES = ("no medal", *METALS)
LOOK_STARS = (0, 1, 4, 8, 12)
"""The stars that each of a game's looks takes. A medal gives one to three, and a feat one."""


class Paint(NamedTuple):
    """A colour for a game's cabinet in the lobby."""

    name: str
    ramp: Ramp | None
    stars: int


PAINTS = (
    Paint("Own colour", None, 0),
    Paint("Walnut", palette.WOOD, 2),
    Paint("Mint", palette.TEAL, 6),
    Paint("Chrome", palette.SNOW, 10),
    Paint("Gold", palette.YELLOW, 14),
)


def medal_scores(game: Game, mode_name: str, rules_version: int | None = None) -> tuple[int, ...]:
    return game.medals.get(f"{mode_name}@{rules_version}") or game.medals.get(mode_name) or ()


def medal_for(game: Game, mode_name: str, score: int, rules_version: int | None = None) -> int:
    """0 for none, and then 1 to 3 for bronze to gold."""
    return sum(score >= least for least in medal_scores(game, mode_name, rules_version))


def medal_modes(game: Game) -> list[str]:
    """The modes in which there are medals to win."""
    return [name for name in game.mode_names if name in game.medals]


def medal_won(saves: Saves, game: Game, mode_name: str) -> int:
    """The best under any version of the rules. The lobby asks, so the game is not loaded."""
    bests = saves.bests_by_rules(game, mode_name).items()
    return max((medal_for(game, mode_name, best, version) for version, best in bests), default=0)


def feat_key(game: Game, feat: Feat) -> str:
    return f"feat/{game.name}/{feat.key}"


def feats_done(saves: Saves, game: Game) -> list[Feat]:
    return [feat for feat in game.load().feats if saves.best(feat_key(game, feat)) >= feat.goal]


def stars_won(saves: Saves, game: Game) -> int:
    medals = (medal_won(saves, game, mode_name) for mode_name in game.mode_names)
    return sum(medals) + len(feats_done(saves, game))


def unlocked(game: Game, stars: int) -> list[str]:
    """The names of the looks and paints that so many stars open."""
    looks = zip(game.load().looks, LOOK_STARS, strict=False)
    paints = [f"{paint.name} cabinet" for paint in PAINTS if paint.stars <= stars]
    return [look.name for look, price in looks if price <= stars] + paints
