"""Tells Gymnasium of the environments, without loading any game."""

import gymnasium

NAMES = {
    "Breakout": "breakout",
    "Invaders": "invaders",
    "Leap": "leap",
    "Crossing": "crossing",
    "PacMan": "pacman",
}


def register() -> None:
    for name, game in NAMES.items():
        if (env_id := f"Coinless/{name}-v0") not in gymnasium.registry:
            gymnasium.register(env_id, "games.gym.env:CoinlessEnv", kwargs={"game": game})
