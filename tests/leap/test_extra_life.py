import pytest

from games.core.controls import Way
from games.leap.events import EventKind
from games.leap.rules import new_game
from tests.leap.setups import pond, put, tap
from tests.playing import kinds, wait, wait_for

LOG = "log,0,336,true"


def test_the_first_is_due_from_25_to_35_seconds_in():
    ticks = [new_game(seed).extra_life_due_at for seed in range(5000)]
    assert (min(ticks), max(ticks)) == (1500, 2100)


def test_the_next_comes_25_to_35_seconds_after_each_appearance():
    world, waits = pond(LOG), set()
    for _ in range(8):
        before = world.tick
        wait_for(world, EventKind.EXTRA_LIFE_CAME)
        waits.add(world.tick - before)
    assert len(waits) > 4
    assert all(1500 <= ticks <= 2100 for ticks in waits)


def test_a_new_level_clears_it_and_starts_the_wait_again():
    world = new_game(1)
    wait_for(world, EventKind.EXTRA_LIFE_CAME)
    wait(world, 700)
    for x in (120, 312, 504, 696, 888):
        put(world, x, 96)
        tap(world, Way.UP)
    assert world.extra_life is None
    wait_for(world, EventKind.EXTRA_LIFE_CAME)
    assert 1500 <= world.age <= 2100


def test_it_appears_at_the_centre_of_any_log_and_never_on_turtles():
    world = pond(LOG, "longLog,0,288,false", "turtle,0,240,true")
    logs = set()
    for _ in range(8):
        event = wait_for(world, EventKind.EXTRA_LIFE_CAME)
        log = world.extra_life.log
        assert (event.x, event.y) == (log.x_at(world.age), log.y)
        logs.add(log.name)
    assert logs == {"log", "longLog"}


def test_a_level_without_logs_has_none():
    assert wait(pond("turtle,0,240,true"), 4300) == []


@pytest.mark.parametrize(
    ("name", "offsets"),
    [("log", [0, 48, 0, -48, 0, 48, 0]), ("longLog", [0, 48, 96, 48, 0, -48, -96])],
)
def test_it_steps_a_tile_every_two_seconds_and_is_gone_after_fourteen(name, offsets):
    world = pond(f"{name},0,336,false")
    wait_for(world, EventKind.EXTRA_LIFE_CAME)
    seen = []
    while life := world.extra_life:
        seen.append((life.x_at(world.age) - life.log.x_at(world.age)) / 12)
        events = wait(world, 1)
    assert seen == [offset for offset in offsets for _ in range(120)]
    assert kinds(events) == [EventKind.EXTRA_LIFE_GONE]


def test_it_rides_with_its_log_round_the_edge_of_the_screen():
    world = pond(LOG)
    wait_for(world, EventKind.EXTRA_LIFE_CAME)
    xs = []
    for _ in range(839):
        wait(world, 1)
        xs.append(world.extra_life.x_at(world.age) / 12)
    off_right = next(index for index, x in enumerate(xs) if x > 1030)
    assert min(xs[off_right:]) < 0


def test_touching_it_gives_one_life():
    world = pond(LOG)
    wait_for(world, EventKind.EXTRA_LIFE_CAME)
    while not 100 * 12 < world.extra_life.x_at(world.age) < 900 * 12:
        wait(world, 1)
    put(world, world.extra_life.x_at(world.age) // 12, 384)
    assert wait(world, 1) == []
    assert kinds(tap(world, Way.UP) + wait(world, 10)) == [EventKind.HOP, EventKind.LIFE_GAINED]
    assert (world.lives, world.extra_life) == (4, None)
