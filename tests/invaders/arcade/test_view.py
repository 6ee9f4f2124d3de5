"""What a player of Arcade sees and hears."""

import subprocess
import sys

import pytest

from games.core.assets import ASSETS, ROOT
from games.core.digest import digest
from games.invaders.arcade.autopilot import Autopilot
from games.invaders.arcade.rules import new_game
from games.invaders.arcade.view import ArcadeView
from tests.screen import Screen, Tracing

MOST_COMMANDS = 110


@pytest.mark.parametrize("level", [3, 5, 9, 10, 13, 14, 15])
def test_a_wave_is_light_to_draw_and_drawing_changes_nothing(level):
    screen = Screen(world := new_game(1, level), ArcadeView)
    pilot, view = Autopilot(world), screen.view
    while world.level == level:
        screen.play(1, pilot.controls())
        if world.tick % 20 == 0:
            before = digest(world)
            frame = Tracing(view.size, lambda c: (view.draw(c), view.effects.draw(c)))
            Tracing(view.size, view.draw_insight)
            assert len(frame.commands) // 7 <= MOST_COMMANDS
            assert digest(world) == before


def test_each_sector_has_its_own_sky_and_tune():
    screens = [Screen(new_game(1, level), ArcadeView) for level in (1, 6, 11)]
    assert len({screen.drawn()[0] for screen in screens}) == 3
    for number, screen in enumerate(screens, start=1):
        assert screen.view.tune() == f"invaders_sector_{number}"
        assert (ASSETS / "music" / f"{screen.view.tune()}-hurry.ogg").exists()


def test_opening_the_game_leaves_the_rules_of_version_1_unloaded():
    code = "import sys, games.invaders.content; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert [name for name in loaded if "arcade_1." in name] == ["games.invaders.arcade_1.mode"]
