from games.leap import art
from games.leap.rush.rules import new_game
from games.leap.rush.view import RushView
from tests.leap.arcade.setups import hop_home
from tests.screen import Screen


def test_only_the_frogs_that_came_home_cheer():
    screen = Screen(new_game(1), RushView)
    for x in (120, 888):
        for event in hop_home(screen.world, x):
            screen.view.react(event)
    assert [x for x, _ in screen.places(art.frog("at-home", 1))] == [40, 296]
