"""What Rush adds to Arcade: generated days, convoys, and a bell bonus for safe days alone."""

import pytest

from games.core.controls import IDLE
from games.core.rush import RUSH_TICKS, generated
from games.core.workshop.drafts import LONGEST_NAME
from games.crossing.arcade.autopilot import Autopilot
from games.crossing.arcade.blueprint import BLUEPRINT, day_from
from games.crossing.events import EventKind
from games.crossing.rush.generator import generate
from games.crossing.rush.rules import CONVOY_TICKS, new_game
from games.crossing.rush.themes import themes_of
from games.crossing.rush.view import RushView
from games.engine.gfx.canvas import Canvas
from tests.crossing.arcade.setups import put_kid, put_vehicle
from tests.playing import play
from tests.rig import FakeHost
from tests.screen import Screen


def quiet():
    world = new_game(1)
    world.car_due_at = 10**9
    return world


def arrive(world, count=1):
    for _ in range(count):
        put_kid(world, 151)
    return world.step(IDLE)


def finish_day(world):
    world.kids.clear()
    world.to_come.clear()
    world.bell_ticks = 630
    arrive(world)


def hit_a_kid(world):
    put_kid(world, 240, state="stopped")
    put_vehicle(world, "car", 0, nose_y=400)
    world.step(IDLE)
    world.cars.clear()


@pytest.mark.parametrize(("wait", "score"), [(CONVOY_TICKS - 1, 300), (CONVOY_TICKS, 200)])
def test_a_kid_joins_a_convoy_only_if_it_is_close_behind(wait, score):
    world = quiet()
    arrive(world)
    play(world, wait)
    arrive(world)
    assert world.score == score


def test_a_convoy_is_full_at_four_and_the_fifth_kid_begins_another():
    world = quiet()
    full = [event.value for event in arrive(world, 5) if event.kind is EventKind.FULL_CONVOY]
    assert (full, world.convoy, world.score) == ([600], 1, 1100)


def test_the_multiplier_counts_for_a_convoy():
    world = quiet()
    world.streak = 10
    arrive(world, 2)
    assert world.convoy_points == 300


def test_a_hit_forfeits_the_bell_bonus_of_that_day_alone():
    world = quiet()
    hit_a_kid(world)
    finish_day(world)
    assert world.bonus == 0
    play(world, world.pause_ticks)
    finish_day(world)
    assert (world.level, world.bonus) == (2, 1000)


def test_a_day_is_the_same_however_it_is_reached():
    world = quiet()
    finish_day(world)
    play(world, world.pause_ticks)
    assert world.day == new_game(1, 2).day == day_from(generated(generate, 1, 2))


def test_every_day_shows_its_star_and_is_unlike_the_two_before_it():
    for seed in range(60):
        drafts = [generated(generate, seed, level) for level in range(1, 11)]
        for at, draft in enumerate(drafts):
            day = day_from(draft)
            assert BLUEPRINT.faults(draft) == []
            assert day.new in (day.sky, day.vehicles[0], day.pupils[-1])
            assert draft.name not in [other.name for other in drafts[max(at - 2, 0) : at]]


def test_every_name_is_its_own_and_fits():
    themes = [theme for level in range(1, 6) for theme in themes_of(level)]
    names = [name for theme in themes for name in theme.names.values()]
    assert len(set(names)) == len(names)
    assert max(map(len, names)) <= LONGEST_NAME


class OneByOne(Autopilot):
    def _can_load(self, kids, stops):
        return not kids and super()._can_load(kids, stops)


def score_of(new_pilot):
    world = new_game(0)
    pilot = new_pilot(world)
    while not world.outcome:
        world.step(pilot.controls())
    assert world.tick == RUSH_TICKS
    return world.score


def test_convoys_far_outscore_kids_sent_one_by_one():
    assert score_of(Autopilot) > 3 * score_of(OneByOne)


def words_on(screen):
    canvas, words = Canvas(FakeHost()), []
    canvas.begin(*screen.view.size)
    canvas.text = lambda text, *_, **__: words.append(text)
    screen.view.draw(canvas)
    return words


def test_the_view_names_the_day_and_tallies_a_convoy_while_it_lasts():
    screen = Screen(quiet(), RushView)
    assert screen.view.headline() == screen.world.day.name
    arrive(screen.world, 3)
    assert "Convoy of 3 +300" in words_on(screen)
    screen.play(CONVOY_TICKS + 1)
    assert "Convoy of 3 +300" not in words_on(screen)
