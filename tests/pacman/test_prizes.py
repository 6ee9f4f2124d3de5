import pytest

from games.core.controls import IDLE, Way
from games.pacman import art
from games.pacman.arcade.autopilot import Autopilot
from games.pacman.content import CONTENT
from games.pacman.pieces import GhostColour
from games.pacman.prizes import FEATS
from tests.pacman.arcade.setups import feed, loose, put, quiet
from tests.screen import Screen

FEAT = {feat.key: feat for feat in FEATS}


def achieved(world):
    return {feat.key for feat in FEATS if feat.measure(world, feat.goal - 1) >= feat.goal}


def gulp(world, colour, x, y):
    put(world.pacman, x, y, Way.LEFT)
    loose(world, colour, x, y, Way.LEFT).is_frightened = True
    world.events = []
    assert world.meets_ghost(world.pacman.cell)


@pytest.mark.parametrize("power", [False, True])
def test_an_ordinary_dot_achieves_nothing(power):
    feed(world := quiet(), power)
    assert not achieved(world)


@pytest.mark.parametrize(("x", "feats"), [(1, {"tunnel"}), (6, set())])
def test_a_ghost_eaten_in_a_tunnel(x, feats):
    gulp(world := quiet(), GhostColour.RED, x, 14)
    assert achieved(world) == feats


def test_four_ghosts_on_one_power_dot():
    feed(world := quiet(), power=True)
    for colour in GhostColour:
        assert not achieved(world)
        gulp(world, colour, 6, 14)
    assert achieved(world) == {"banquet"}


@pytest.mark.parametrize("power", [False, True])
def test_a_maze_finished_on_a_power_dot(power):
    world = quiet()
    world.dots_left = 1
    feed(world, power)
    assert ("dessert" in achieved(world)) == power


def test_being_caught_ends_a_row_of_clean_mazes():
    loose(world := quiet(), GhostColour.RED, 3, 28, Way.LEFT)
    world.step(IDLE)
    assert FEAT["untouched"].measure(world, 2) == 0


def test_the_autopilot_eats_fruit_and_clears_three_mazes_uncaught():
    world = CONTENT.modes["rush"].rules.new_world(2)
    pilot, counts = Autopilot(world), {"fruit": 0, "untouched": 0}
    while world.level < 4 and not world.outcome:
        if world.step(pilot.controls()):
            counts = {key: FEAT[key].measure(world, count) for key, count in counts.items()}
    assert all(count >= FEAT[key].goal for key, count in counts.items())


@pytest.mark.parametrize("pose", ["hero", "hero-cheer", "hero-faint", "life"])
def test_every_look_has_its_own_frames_of_the_usual_size(pose):
    looks = [art.poses(pose, name) for name in art.COSTUMES]
    for frames in zip(*looks, strict=True):
        assert len({frame.pixels for frame in frames}) == len(looks)
        assert len({(frame.width, frame.height) for frame in frames}) == 1


@pytest.mark.parametrize("mode", CONTENT.modes.values(), ids=CONTENT.modes)
@pytest.mark.parametrize(("chosen", "shown"), [("Knight", "Knight"), ("Unheard of", "Bandit")])
def test_the_chosen_look_is_worn_in_every_mode(mode, chosen, shown):
    screen = Screen(mode.rules.new_world(1), mode.new_view)
    screen.view.look = chosen
    assert screen.places(art.hero(screen.world.pacman.facing, 0, shown))
