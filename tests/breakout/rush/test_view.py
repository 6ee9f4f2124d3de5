from games.breakout.art import frames
from games.breakout.events import EventKind
from games.breakout.rush.rules import new_game
from games.breakout.rush.view import RushView
from games.core.world import Event
from tests.breakout.arcade.setups import land
from tests.screen import Screen


def test_the_ball_blazes_after_a_tip_shot_and_not_after_a_safe_one():
    screen = Screen(new_game(1), RushView)
    for offset, fireballs in ((20, 1), (0, 0)):
        land(screen.world, offset)
        assert len(screen.places(*frames("fireball"))) == fireballs


def test_each_step_of_a_streak_has_its_own_sound():
    screen = Screen(new_game(1), RushView)
    for points in range(100, 600, 100):
        screen.view.react(Event(EventKind.TIP, value=points))
    assert len(set(screen.host.sounds)) == 5
