import pytest

from games.breakout.arcade.mode import MODE as ARCADE
from games.breakout.course import FLOOR, course_of
from games.breakout.events import EventKind
from games.breakout.insight import SAFE_MARK, UNSAFE_MARK
from games.breakout.mode import MODE as CLASSIC
from games.core.digest import digest
from games.core.units import to_pixels
from tests.breakout.arcade.setups import SPARE_ROW, court, throw
from tests.screen import Screen, Tracing

BOUNCES = {EventKind.RAIL, EventKind.BLOCK, EventKind.CRACK, EventKind.STEEL}


@pytest.mark.parametrize("seed", range(3))
def test_a_classic_ball_bounces_and_lands_just_where_its_course_said(seed):
    screen = Screen(world := CLASSIC.rules.new_world(seed), CLASSIC.new_view)
    pilot, course, landings = CLASSIC.new_autopilot(world), [], 0
    while landings < 20:
        screen.play(1, pilot.controls())
        kinds = {event.kind for event in world.events}
        if course and kinds & BOUNCES:
            assert course.pop(0).ball == world.ball
        if course and EventKind.PADDLE in kinds:
            landing = course.pop(0)
            assert landing.struck == FLOOR
            assert abs(to_pixels(landing.ball.box.x - world.ball.box.x)) <= 3
            landings += 1
        if not course and world.ball.is_served:
            course = course_of(world.ball, screen.view.blocks_near)


@pytest.mark.parametrize(("mark", "hits"), [("B", 1), ("2", 2), ("3", 3), ("#", 4)])
def test_a_course_passes_through_a_block_only_once_it_has_broken(mark, hits):
    world = court(SPARE_ROW, "........" + mark, "", "", "........#")
    ball = throw(world, 138, 44, 1, -128)
    course = course_of(ball, Screen(world, ARCADE.new_view).view.blocks_near)
    assert [bounce.struck for bounce in course].count(course[0].struck) == hits


def test_the_landing_is_marked_by_an_arrow_until_the_paddle_is_under_it():
    view = Screen(world := court(SPARE_ROW), ARCADE.new_view).view
    for x, mark in ((20, UNSAFE_MARK), (120, SAFE_MARK)):
        throw(world, x, 150, 1, 128)
        before = digest(world)
        drawn = Tracing(view.size, view.draw_insight).drawn
        (place,) = (place for place, pixels in drawn if pixels == mark.outlined().pixels)
        assert (abs(place[0] - x) <= 4, digest(world)) == (True, before)
