import pytest

from games.core.digest import digest
from games.pacman.arcade.insight import Paths
from games.pacman.arcade.minds import target_of
from games.pacman.arcade.mode import MODE as ARCADE
from games.pacman.mode import MODE as CLASSIC
from tests.screen import Screen, Tracing


def test_a_classic_path_is_the_ghosts_next_steps_as_far_as_a_haunt():
    for patrol in CLASSIC.rules.new_world(1).patrols:
        for steps in range(200):
            path = patrol.path_after(steps)
            assert path == tuple(patrol.cell_after(steps + ahead) for ahead in range(len(path)))
            assert (len(path) > 1, path[-1] in patrol.haunts) == (True, True)


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_an_arcade_ghost_keeps_to_its_path_while_its_target_stands_still(level):
    world, paths, plans, turns = ARCADE.rules.new_world_at(1, level), Paths(), {}, 0
    pilot = ARCADE.new_autopilot(world)
    for _ in range(1200):
        world.step(pilot.controls())
        situation, earlier, plans = world.situation(), plans, {}
        for ghost in world.ghosts:
            path = paths.of(ghost, situation)
            if ghost.is_hunting and not ghost.must_reverse:
                target = target_of(ghost, situation)
                plans[ghost.colour] = target, path
                old_target, old = earlier.get(ghost.colour, (None, ()))
                if old_target == target and len(old) > 2 and old[1] == path[0]:
                    assert path[1] == old[2]
                    turns += 1
    assert turns > 50


@pytest.mark.parametrize("mode", [CLASSIC, ARCADE], ids=["classic", "arcade"])
def test_drawing_the_paths_changes_nothing(mode):
    screen = Screen(world := mode.rules.new_world(2), mode.new_view)
    pilot, drawn = mode.new_autopilot(world), 0
    for tick in range(1500):
        screen.play(1, pilot.controls())
        if tick % 7 == 0:
            before = digest(world)
            drawn += bool(Tracing(screen.view.size, screen.view.draw_insight).drawn)
            assert digest(world) == before
    assert drawn > 100
