"""What Rush adds to Arcade's rules, and how it is shown."""

import pytest

from games.core.controls import Controls
from games.core.skill import EXPERT
from games.core.units import to_units
from games.invaders.arcade.autopilot import Autopilot
from games.invaders.arcade.hazards import BOMB_DANGER_Y, BOMB_SPEED, Bomb, BombKind
from games.invaders.arcade.weapons import Chain, Shot, Weapon
from games.invaders.base_rules import SCHEME
from games.invaders.events import EventKind
from games.invaders.rush.mode import MODE
from games.invaders.rush.rules import LIVES, new_game
from games.invaders.rush.view import RushView
from tests.invaders.arcade.setups import kinds_during
from tests.screen import Screen, Tracing
from tools.balance import play


def drop_beside(world, pixels):
    x = world.center.x + to_units(pixels)
    world.bombs.append(Bomb(BombKind.PLUNGER, x, BOMB_DANGER_Y, 0, BOMB_SPEED))


@pytest.mark.parametrize(
    ("pixels", "points", "lost"), [(8, 0, 1), (10, 450, 0), (-22, 450, 0), (23, 0, 0)]
)
def test_a_bomb_that_lands_close_pays_by_the_multiplier_and_adds_no_link(pixels, points, lost):
    world = new_game(1)
    world.chain = Chain(12, 100)
    drop_beside(world, pixels)
    assert kinds_during(world, 20).count(EventKind.CLOSE_CALL) == bool(points)
    assert (world.score, world.lives) == (points, LIVES - lost)
    assert world.chain.links == (0 if lost else 12)


def test_a_miss_costs_a_whole_step():
    world = new_game(1)
    kinds_during(world, 100)
    world.chain = Chain(23, 100)
    world.shots.append(Shot(Weapon.BOLT, 0, 1))
    assert EventKind.MISS in kinds_during(world, 1)
    assert world.chain.multiplier == 3


def test_a_close_call_is_shown():
    screen = Screen(world := new_game(1), RushView)
    assert not Tracing(screen.view.size, screen.view.effects.draw).drawn
    drop_beside(world, 15)
    screen.play(12)
    shown = Tracing(screen.view.size, screen.view.effects.draw).drawn
    assert any(y < 240 for (_, y), _ in shown)


def test_practice_starts_on_the_wave_that_a_run_would_reach():
    assert new_game(7, 3).formation.wave == new_game(7).plan_for(3)


def test_daring_beats_aim_alone_and_aim_beats_blind_firing():
    bold = careful = blind = 0
    for seed in range(2):
        bold += play(MODE, seed, EXPERT).score
        careful += play(MODE._replace(new_skilled_pilot=Autopilot), seed, EXPERT).score
        world = new_game(seed)
        while not world.outcome:
            world.step(Controls(act=True, held=SCHEME.holds[(world.tick + 35) // 70 % 2]))
        blind += world.score
    assert bold > careful * 1.1
    assert careful > blind * 4
