from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.core.digest import digest
from games.core.timeline import Rewinder, Timeline
from tests.modes import SETUPS, every_mode, mashing, piloted


@every_mode
@settings(max_examples=6)
@given(st.lists(st.tuples(st.integers(0, 250), st.integers(1, 150)), min_size=1, max_size=4))
def test_rewinding_and_playing_on_equals_never_having_rewound(setup, bouts):
    run, controls, kept = setup._replace(seed=4).new_run(), mashing(setup.mode.rules.scheme, 4), []
    rewinder = Rewinder(run)
    for forward, back in [*bouts, (60, 0)]:
        for each in islice(controls, forward):
            kept.append(each)
            run.step(each)
            rewinder.note()
        tick = run.world.tick
        rewinder.go_back(back)
        assert run.world.tick == max(tick - back, 0)
        del kept[run.world.tick :]
    straight = setup._replace(seed=4).new_run()
    for each in kept:
        straight.step(each)
    assert (run.world, run.tape) == (straight.world, straight.tape)


def test_a_rewind_reaches_fifteen_seconds_back_from_the_furthest_tick():
    run = Setup(GAMES[2], seed=1).new_run()
    rewinder = Rewinder(run)
    for each in islice(mashing(run.recording.rules.scheme._replace(taps=()), 1), 2005):
        run.step(each)
        rewinder.note()
    assert [rewinder.go_back(500) for _ in range(3)] == [True, True, False]
    assert run.world.tick == 2005 - 900


@every_mode
def test_seeking_anywhere_gives_the_world_that_playing_does(setup):
    timeline = Timeline(piloted(setup, 1400).recording)
    for tick in (1300, 10, 700, 601, 5000):
        timeline.seek(tick)
        while timeline.is_seeking:
            timeline.catch_up()
        straight = setup._replace(seed=1).new_run()
        for each in islice(timeline.recording.tape.read(), tick):
            straight.step(each)
        assert timeline.world == straight.world
    assert timeline.status()["digest"] == digest(straight.world)


@every_mode
def test_the_digest_follows_the_whole_state(setup):
    assert (
        len({digest(piloted(setup, ticks, seed).world) for ticks in (1, 2) for seed in (1, 2)}) == 4
    )


def test_a_world_that_is_not_plain_data_has_no_digest():
    world = SETUPS[0].mode.rules.new_world(1)
    world.score = 0.5
    with pytest.raises(TypeError, match="float"):
        digest(world)
