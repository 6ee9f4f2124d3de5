"""The bots in examples/bots."""

import random
import runpy
from pathlib import Path

import pytest

import coinless
from games.catalog import GAMES
from tests.modes import every_mode

FOLDER = Path(__file__).parents[2] / "examples" / "bots"
TICKS = 3600


def bot_of(name):
    return runpy.run_path(str(FOLDER / f"{name}.py"))["choose"]


def random_bot(setup, seed):
    """It keeps to each choice for a sixth of a second."""
    chance, choice, acts = random.Random(seed), {}, setup.mode.rules.scheme.acts

    def choose(game):
        if game.tick % 10 == 0:
            choice["move"] = chance.choice((None, *game.moves))
            choice["act"] = acts and chance.random() < 0.5
        return choice

    return choose


def played(setup, choose, seed, ticks=TICKS):
    game = coinless.start(setup.game.name, setup.mode_name, seed)
    while not game.is_over and game.tick < ticks:
        choice = choose(game)
        game.step(**choice) if isinstance(choice, dict) else game.step(choice)
    return game


@pytest.mark.parametrize("name", [game.name for game in GAMES])
def test_a_bot_is_short_and_imports_nothing(name):
    lines = (FOLDER / f"{name}.py").read_text().splitlines()
    assert len(lines) < 40
    assert not any(line.startswith(("import ", "from ")) for line in lines)


@every_mode
def test_a_bot_plainly_beats_random_play(setup):
    by_chance = [played(setup, random_bot(setup, seed), seed).score for seed in (1, 2, 3)]
    score = played(setup, bot_of(setup.game.name), 1).score
    assert score > 1.5 * sum(by_chance) / len(by_chance)
