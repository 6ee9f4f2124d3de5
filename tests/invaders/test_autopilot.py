import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.controls import IDLE, Controls, Way
from games.core.units import box_in_units, to_units
from games.invaders.autopilot import Autopilot
from games.invaders.pieces import FIELD, Projectile
from games.invaders.rules import new_game
from tests.playing import fly

SEEDS = st.integers(0, 2**32 - 1)
CONTROLS = st.one_of(
    st.builds(Controls, held=st.sampled_from([None, Way.LEFT, Way.RIGHT]), act=st.booleans()),
    st.builds(Controls, aim=st.integers(-500, 1000), act=st.booleans()),
)
SPELLS = st.lists(st.tuples(CONTROLS, st.integers(1, 100)), min_size=5, max_size=20)


def ticks_of(spells):
    return [controls for controls, ticks in spells for _ in range(ticks)]


@given(SEEDS, st.integers(1, 40), SPELLS)
def test_whatever_is_pressed_the_command_center_and_the_horde_stay_on_the_field(seed, wave, spells):
    world = new_game(seed)
    world.level = wave
    for controls in ticks_of(spells):
        score = world.score
        world.step(controls)
        for piece in (world.center, *world.horde.front[:1], *world.horde.front[-1:]):
            assert piece.box.within(FIELD) == piece.box
        assert abs(world.center.dx) <= to_units(2)
        assert world.score >= score
        assert world.lives > 0 or world.outcome == "lost"


@pytest.mark.parametrize("seed", range(3))
def test_a_player_who_does_nothing_loses(seed):
    world = new_game(seed)
    for _ in range(7200):
        world.step(IDLE)
    assert (world.outcome, world.score) == ("lost", 0)


def test_the_autopilot_clears_the_first_wave_on_at_least_18_of_20_seeds():
    cleared = 0
    for seed in range(20):
        world = new_game(seed)
        fly(world, Autopilot(world), lambda world: world.level > 1)
        cleared += world.level == 2
    assert cleared >= 18


def test_even_the_autopilot_loses_in_the_end():
    world = new_game(1)
    fly(world, Autopilot(world), last_tick=40_000)
    assert world.outcome == "lost"
    assert world.level > 5


@pytest.mark.parametrize("x", [0, 126, 253])
def test_the_autopilot_dodges_a_bomb_even_in_a_corner(x):
    world = new_game(1)
    world.center.box = box_in_units(x, 270, 22, 16)
    world.bombs.append(Projectile(box_in_units(x + 10, 240, 3, 8), to_units(2)))
    for _ in range(40):
        world.step(Autopilot(world).controls())
    assert (world.lives, world.bombs) == (3, [])


def test_the_autopilot_changes_nothing_and_needs_no_memory():
    world = new_game(2)
    pilot = Autopilot(world)
    for _ in range(400):
        before = repr(world)
        controls = pilot.controls()
        assert (repr(world), controls) == (before, Autopilot(world).controls())
        world.step(controls)
