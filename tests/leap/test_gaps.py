from copy import deepcopy

import pytest

from games.core.controls import Way
from games.leap import rules
from games.leap.arcade import rules as arcade
from games.leap.autopilot import Position, after_sitting
from games.leap.events import EventKind
from games.leap.gaps import SAFE_TICKS, safe_spans
from games.leap.insight import mark
from games.leap.pieces import HOME_Y
from games.leap.view import ClassicView
from tests.leap.setups import pond, put, tap
from tests.playing import kinds, wait
from tests.screen import Tracing

LEVELS = [(rules, 1), (rules, 2), *((arcade, level) for level in (*range(1, 11), 27))]


@pytest.mark.parametrize(("mode", "level"), LEVELS)
def test_a_frog_survives_at_both_ends_and_in_the_middle_of_every_gap(mode, level):
    course = mode.new_game(1, level).course
    places = [
        Position(age, x, y)
        for age in range(0, 900, 97)
        for y, lane in course.lanes.items()
        if y != HOME_Y
        for left, right in safe_spans(lane, age)
        for x in (left, (left + right) // 2, right)
    ]
    assert len(places) > 500
    assert [place for place in places if not after_sitting(course, place, SAFE_TICKS)] == []


def test_a_gap_ends_further_ahead_of_a_bus_than_behind_it():
    lane = pond("bus,500,480,true").course.lanes[480 * 12]
    assert [(left // 12, right // 12) for left, right in safe_spans(lane, 0)] == [
        (24, 454),
        (620, 1000),
    ]


def test_a_hop_gets_a_tick_when_the_frog_would_live_and_a_cross_when_it_would_not():
    world, answers = rules.new_game(1), set()
    for _ in range(40):
        wait(world, 17)
        trial = deepcopy(world)
        put(trial, 512, 672)
        view = ClassicView(trial, None)
        is_ticked = all(
            pixels != mark(False).pixels
            for _, pixels in Tracing(view.size, view.draw_insight).drawn
        )
        events = tap(trial, Way.UP) + wait(trial, SAFE_TICKS)
        assert is_ticked == (EventKind.DEATH not in kinds(events))
        answers.add(is_ticked)
    assert answers == {True, False}
