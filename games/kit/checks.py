"""Finds the mistakes in a game in one file that would otherwise show late, or in a broken link."""

import re

from games.core.controls import IDLE
from games.core.digest import digest
from games.core.errors import CoinlessError
from games.engine.gfx.bitmap import Bitmap
from games.kit.cabinet import COLOURS, new_game
from games.kit.drawing import Canvas
from games.kit.game import Game

SIDES = range(128, 353)
TUNES = ("breakout", "invaders", "leap", "crossing", "pacman")
LONGEST_TEXTS = {"tagline": 32, "button": 8, "instructions": 160}
TRIAL_TICKS = 180


def check_settings(kind: type[Game]) -> None:
    name = kind.__name__
    if not re.fullmatch("[A-Za-z][A-Za-z0-9]{0,15}", name):
        raise CoinlessError(f"the name {name} must be at most 16 plain letters and digits")
    if missing := sorted(kind.__abstractmethods__):
        raise CoinlessError(f"{name} needs a method called {missing[0]}")
    if kind.__init__ is not Game.__init__:
        raise CoinlessError(f"{name} must set itself up in start, and have no __init__")
    size, version = kind.size, kind.version
    is_pair = isinstance(size, tuple) and [type(side) for side in size] == [int, int]
    rules = [
        ("colour", kind.colour in list(COLOURS), f"one of {', '.join(COLOURS)}"),
        ("tune", kind.tune in (None, *TUNES), f"one of {', '.join(TUNES)}"),
        ("version", type(version) is int and version > 0, "a whole number from 1"),
        (
            "size",
            is_pair and all(side in SIDES for side in size),
            f"(width, height), each a whole number from {SIDES[0]} to {SIDES[-1]}",
        ),
    ]
    for setting, most in LONGEST_TEXTS.items():
        text = getattr(kind, setting)
        is_right = isinstance(text, str) and len(text) <= most
        rules.append((setting, is_right, f"text of at most {most} characters"))
    for setting, is_right, wanted in rules:
        if not is_right:
            value = getattr(kind, setting)
            raise CoinlessError(f"{name}.{setting} is {value!r}, but must be {wanted}")


def check_it_repeats(kind: type[Game]) -> None:
    """Play the opening twice, and draw only one of the two."""
    seen, unseen = new_game(kind, 1), new_game(kind, 1)
    for game in (seen, unseen):
        for tick in range(TRIAL_TICKS):
            if game is seen and tick % 60 == 0:
                game.draw(Canvas(Bitmap(*kind.size)))
            game.step(IDLE)
    if digest(seen) != digest(unseen):
        raise CoinlessError(
            f"{kind.__name__} played differently twice from one seed, so its links would not"
            " replay; take chance from self.rng, keep all state in self, and change none in draw"
        )
