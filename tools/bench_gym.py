"""Times the Gymnasium environments beside ale-py's, which the extra `bench` installs."""

import argparse
import platform
import statistics
import time
from importlib import import_module
from typing import Any

import gymnasium
import numpy as np

TARGET = 3
FRAMESKIP = 4
RIVALS = {"Breakout": "Breakout", "Invaders": "SpaceInvaders", "PacMan": "MsPacman"}
MODES = ("classic", "arcade", "rush")


class Player:
    """Plays at random. Its episode goes on from one round to the next."""

    def __init__(self, env_id: str, **options: Any) -> None:
        self._env = gymnasium.make(env_id, frameskip=FRAMESKIP, **options)
        self._env.reset(seed=0)
        self._chance = np.random.default_rng(0)
        self._actions = gymnasium.spaces.flatdim(self._env.action_space)
        self._frame = 0
        self.rates: list[float] = []

    def play(self, steps: int) -> None:
        """Adds a rate, in emulated frames for each second of this process's CPU time."""
        actions = self._chance.integers(self._actions, size=steps).tolist()
        frames, start = 0, time.process_time()
        for action in actions:
            _, _, terminated, truncated, info = self._env.step(action)
            frames += info["episode_frame_number"] - self._frame
            if terminated or truncated:
                _, info = self._env.reset()
            self._frame = info["episode_frame_number"]
        self.rates.append(frames / (time.process_time() - start))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench_gym", description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--steps", type=int, default=2000, help="in a round; default: 2000")
    parser.add_argument("--pixels", action="store_true", help="compare pixels, with no target")
    options = parser.parse_args()
    if min(options.rounds, options.steps) < 1:
        parser.error("--rounds and --steps must be at least 1")
    try:
        ale = import_module("ale_py")
    except ImportError:
        parser.error('ale-py is missing: pip install --editable ".[bench]"')
    ale.ALEInterface.setLoggerMode(ale.LoggerMode.Error)
    print(f"Python {platform.python_version()}, ale-py {ale.__version__}.\n")
    print("| Game | Mode | Frames a second | ale-py | Ratio: median (range) | Met |")
    print("|---|---|---|---|---|---|")
    obs_type = "rgb" if options.pixels else "ram"
    for name, rival_name in RIVALS.items():
        rival = Player(f"ALE/{rival_name}-v5", obs_type=obs_type, repeat_action_probability=0.0)
        env_id = f"coinless:Coinless/{name}-v0"
        ours = {mode: Player(env_id, mode=mode, obs_type=obs_type) for mode in MODES}
        for _ in range(options.rounds):
            for player in (rival, *ours.values()):
                player.play(options.steps)
        for mode, player in ours.items():
            ratios = [a / b for a, b in zip(player.rates, rival.rates, strict=True)]
            ratio = statistics.median(ratios)
            met = "" if options.pixels else "yes" if ratio >= TARGET else "**no**"
            rates = " | ".join(f"{statistics.median(it.rates):,.0f}" for it in (player, rival))
            spread = f"{ratio:.1f} ({min(ratios):.1f} to {max(ratios):.1f})"
            print(f"| {name} | {mode.title()} | {rates} | {spread} | {met} |", flush=True)


if __name__ == "__main__":
    main()
