"""Levels for the tests of level links."""

import random

from games.cabinet.services.own_levels import with_level
from games.cabinet.setup import Challenger, Setup
from games.catalog import GAMES
from games.core.assets import ASSETS

BY_NAME = {game.name: game for game in GAMES}


def opened(game, name, text):
    return with_level(Setup(BY_NAME[game]), name, text.encode())


def wall_text(name="Moat"):
    rows = (ASSETS / "levels/breakout/01.txt").read_text().partition("\n\n")[2]
    return f"format: breakout 1\nname: {name}\nby: ZOE\n\n{rows}"


def wall(name="Moat"):
    return opened("breakout", "wall.txt", wall_text(name))


def long_text(seed):
    """A Leap level that is too long for a message or the address bar."""
    rng = random.Random(seed)
    buses = (f"bus,{rng.randrange(1000)},{48 * rng.randrange(9, 13)},true" for _ in range(1200))
    return "\n".join(["tree,0,48", "tree,1000,48", *buses]) + "\n"


LEAP = opened("leap", "1.lvl", (ASSETS / "levels/leap/1.lvl").read_text())
CLEARED = wall()._replace(
    seed=7, to_beat=8640, challenger=Challenger(5100, has_won=True, by="ZOE", is_maker=True)
)
