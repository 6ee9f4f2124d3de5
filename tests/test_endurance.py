"""A short spell of the monkey, and the faults that only a long or unlucky visit shows."""

import json

import pytest

from games.cabinet.requests import Play
from games.cabinet.setup import Setup
from games.cabinet.shell import IDLE_TICKS
from games.catalog import GAMES
from games.core.shallow_json import DEEPEST, read_json
from games.engine.host import RECT, Key
from games.engine.stage import Stage
from tests.rig import FakeHost, Rig
from tools.endurance.host import MeddledHost
from tools.endurance.monkey import Monkey, every_sight, let_loose, repeatable
from tools.endurance.routes import ROUTES
from tools.endurance.weighing import MB, MOST_IMAGES, Weight, leaks

BREAKOUT = GAMES[0]


def monkey_after(ticks, seed, spell_ticks=200):
    with repeatable(seed):
        monkey = Monkey(FakeHost(), GAMES, seed, spell_ticks)
        let_loose(monkey, ticks)
    return monkey


def test_a_monkey_sees_every_screen_and_mode_mostly_plays_and_breaks_nothing():
    with repeatable(2):
        monkey = Monkey(FakeHost(), GAMES, 2, spell_ticks=300)
        while (unseen := every_sight(GAMES) - monkey.sights.keys()) and monkey.ticks < 150_000:
            let_loose(monkey, 1000)
    assert not unseen
    assert monkey.sights["play"] > monkey.ticks / 2


def test_a_monkey_has_a_route_to_every_screen_and_kind_of_play():
    sights = {sight for sight in every_sight(GAMES) if "/" not in sight}
    assert sights == {"lobby", "title", *ROUTES}


def test_a_monkey_does_the_same_again_from_the_same_seed():
    first, again, other = (monkey_after(3000, seed) for seed in (5, 5, 6))
    assert first.sights == again.sights != other.sights
    assert first.arcade.shell.status() == again.arcade.shell.status()


@pytest.mark.parametrize("x", [2**15, -(2**15) - 1, 0.5])
def test_a_draw_list_that_the_page_could_not_take_is_caught(x):
    with pytest.raises(AssertionError, match="draw list"):
        MeddledHost(FakeHost()).show(Stage(1, 1, 1, 1), [RECT, x, 0, 1, 1, 0, 0])


@pytest.mark.parametrize(
    "growth",
    [
        {"wasm_bytes": 1},
        {"script_bytes": 2 * MB},
        {"objects": 20_000},
        {"images": MOST_IMAGES + 1},
        {"sounds": 1000},
    ],
)
def test_growth_is_a_leak_only_once_the_page_is_warm(growth):
    light = Weight(*[0] * len(Weight._fields))
    heavy = light._replace(**growth)
    assert len(leaks([light, light, heavy])) == 1
    assert bool(leaks([light, heavy, heavy])) == ("images" in growth or "sounds" in growth)


def test_a_choice_still_stands_when_the_games_take_longer_to_come_than_a_demo():
    host = FakeHost()
    host.games_have_come = False
    rig = Rig(host=host)
    rig.press("Enter")
    rig.wait(IDLE_TICKS // 5 + 5, hertz=12)
    host.games_have_come = True
    rig.wait(2)
    assert rig.status["scene"] == "title"


@pytest.mark.parametrize("seed", [0, 7, None])
def test_a_continued_run_restarts_on_its_seed_only_if_the_player_chose_that(seed):
    rig = Rig()
    rig.router.ask(Play(Setup(BREAKOUT, seed=seed)))
    rig.press("ArrowLeft", "Escape")
    later = Rig(host=FakeHost(storage=rig.host.storage))
    later.click("Continue")
    later.wait_for("pause")
    later.follow("New Game", "Start again")
    assert (later.status["seed"] == rig.status["seed"]) == (seed is not None)


def test_practice_that_is_rewound_to_its_start_and_given_up_cannot_be_continued():
    rig = Rig()
    rig.router.ask(Play(Setup(BREAKOUT, is_practice=True)))
    rig.press("ArrowLeft")
    rig.wait(130)
    rig.send(Key("KeyR", True))
    rig.wait(70)
    rig.press("Escape")
    assert rig.world.tick == 0
    rig.click("Exit")
    assert not rig.services.waiting_runs.all()


@pytest.mark.parametrize("text", ["", "[" * 99, "]" * 99, "\\", '"', '\\"]'])
def test_json_is_refused_for_its_depth_whatever_its_strings_hold(text):
    value = text
    for _ in range(DEEPEST):
        value = [text, value]
    assert read_json(json.dumps(value)) == value
    with pytest.raises(ValueError, match="too deep"):
        read_json(json.dumps([value]))
