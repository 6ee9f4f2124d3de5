import pytest

from games.core.controls import Way
from games.leap import version_1
from games.leap.events import EventKind
from games.leap.pieces import Cause
from games.leap.rules import RULES, new_game
from tests.leap.setups import RIVER, place, pond, put, tap
from tests.playing import kinds, wait, wait_for

HOLES = (120, 312, 504, 696, 888)


def mover(line):
    return pond(line).course.movers[0]


def fill(world, hole_x):
    put(world, hole_x, 96)
    return tap(world, Way.UP)


@pytest.mark.parametrize(
    ("name", "pixels"),
    [
        ("bus", 1500),
        ("racecar", 5000),
        ("bike", 2000),
        ("bulldozer", 500),
        ("log", 1000),
        ("longLog", 700),
        ("turtle", 850),
    ],
)
def test_each_mover_covers_its_distance_in_ten_seconds(name, pixels):
    assert mover(f"{name},-6000,432,true").x_at(600) == (pixels - 6000) * 12
    assert mover(f"{name},7000,432,false").x_at(600) == (7000 - pixels) * 12


@pytest.mark.parametrize(
    ("line", "tick", "comes_back_at"),
    [
        ("bus,1023,432,true", 10, -24),
        ("bus,1,432,false", 10, 1048),
        ("log,1080,96,true", 6, -66),
        ("longLog,-107,96,false", 6, 1138),
        ("turtle,1079,96,true", 12, -72),
    ],
)
def test_a_mover_wholly_off_one_side_comes_back_just_out_of_sight(line, tick, comes_back_at):
    assert mover(line).x_at(tick) == comes_back_at * 12
    assert abs(mover(line).x_at(tick - 1) - comes_back_at * 12) > 1024 * 12


def test_movers_keep_their_spacing_for_an_hour():
    first, second = pond("racecar,64,576,true", "racecar,640,576,true").course.movers
    assert (second.x_at(216_000) - first.x_at(216_000)) % (1072 * 12) == 576 * 12


@pytest.mark.parametrize(
    ("line", "turn"), [("bike,900,432,true", 1000), ("bike,124,432,false", 24)]
)
def test_a_bike_turns_back_at_24_and_1000(line, turn):
    bike = mover(line)
    assert bike.x_at(30) == turn * 12
    assert bike.x_at(60) == bike.x_at(0)
    assert bike.heading_at(29) == -bike.heading_at(30) == bike.heading


def test_a_bike_placed_past_its_turn_rides_back_in():
    assert mover("bike,1020,432,true").x_at(3) == 1010 * 12


def test_one_press_is_one_hop_of_48_pixels_from_the_start():
    world = new_game(1)
    assert (place(world), world.lives, world.level, world.score) == ((512, 720), 3, 1, 0)
    path = []
    for way in (Way.UP, Way.LEFT, Way.DOWN, Way.RIGHT):
        assert kinds(tap(world, way) + wait(world, 20)) == [EventKind.HOP]
        path.append(place(world))
    assert path == [(512, 672), (464, 672), (464, 720), (512, 720)]


def test_a_tap_during_a_hop_is_kept_until_the_frog_lands():
    world = pond()
    tap(world, Way.UP)
    assert tap(world, Way.LEFT) + wait(world, 3) == []
    assert kinds(wait(world, 1)) == [EventKind.HOP]
    assert place(world) == (464, 672)


@pytest.mark.parametrize(("ticks_early", "events"), [(7, [EventKind.HOP]), (8, [])])
def test_only_a_tap_just_before_the_next_frog_arrives_is_kept(ticks_early, events):
    world = pond(RIVER, frog=(512, 336))
    wait_for(world, EventKind.DEATH)
    wait(world, 23 - ticks_early)
    assert kinds(tap(world, Way.UP) + wait(world, 30)) == events


@pytest.mark.parametrize(
    ("start", "way"),
    [
        ((512, 720), Way.DOWN),
        ((32, 720), Way.LEFT),
        ((992, 720), Way.RIGHT),
        ((200, 96), Way.UP),
        ((512, 528), Way.UP),
    ],
)
def test_a_hop_off_screen_or_into_a_tree_or_bulldozer_is_refused(start, way):
    world = pond("bulldozer,500,480,true", frog=start)
    assert kinds(tap(world, way)) == [EventKind.BUMP]
    assert (place(world), world.lives) == (start, 3)


@pytest.mark.parametrize("name", ["bus", "racecar", "bike"])
def test_a_vehicle_takes_a_life_and_the_frog_goes_back_to_the_start(name):
    world = pond(f"{name},300,432,true", frog=(512, 432))
    assert wait_for(world, EventKind.DEATH) == (
        EventKind.DEATH,
        512 * 12,
        432 * 12,
        Cause[name.upper()],
    )
    assert (place(world), world.lives) == ((512, 720), 2)


@pytest.mark.parametrize(
    ("x", "y", "lives"), [(557.5, 336, 2), (557.7, 336, 3), (512, 381.5, 2), (512, 381.7, 3)]
)
def test_contact_is_between_boxes_shrunk_to_95_percent(x, y, lives):
    world = pond(f"water,{x},{y}", frog=(512, 336))
    wait(world, 1)
    assert world.lives == lives


def test_a_bus_between_two_lanes_kills_in_both():
    for y in (432, 480):
        assert wait_for(pond("bus,400,456,true", frog=(512, y)), EventKind.DEATH).value == Cause.BUS


@pytest.mark.parametrize(("line", "x"), [("464,480,true", 562), ("560,480,false", 462)])
def test_a_bulldozer_pushes_the_frog_at_its_own_speed(line, x):
    world = pond(f"bulldozer,{line}", frog=(512, 480))
    assert wait(world, 62) == []
    assert place(world) == (x, 480)
    assert kinds(tap(world, Way.UP)) == [EventKind.HOP]


@pytest.mark.parametrize(("line", "x"), [("942,480,true", 990), ("82,480,false", 34)])
def test_being_pushed_off_screen_costs_a_life(line, x):
    world = pond(f"bulldozer,{line}", frog=(x, 480))
    assert wait_for(world, EventKind.DEATH).value == Cause.BULLDOZER
    assert (world.tick, world.lives) == (15, 2)


def test_a_bulldozer_cannot_push_the_frog_into_a_tree():
    world = pond("bulldozer,464,480,true", "tree,560,480", frog=(512, 480))
    assert wait(world, 300) == []
    assert place(world)[0] == pytest.approx(514, abs=1)


def test_water_drowns_the_frog_even_on_the_road():
    assert tap(pond("water,512,672"), Way.UP)[-1] == (
        EventKind.DEATH,
        512 * 12,
        672 * 12,
        Cause.WATER,
    )


@pytest.mark.parametrize(("name", "x"), [("log", 412), ("longLog", 442), ("turtle", 427)])
def test_a_ride_carries_the_frog_over_the_water(name, x):
    world = pond(RIVER, f"{name},512,336,false", frog=(512, 336))
    assert wait(world, 60) == []
    assert place(world) == (x, 336)


@pytest.mark.parametrize(("y", "lives"), [(370, 3), (371, 2)])
def test_turtles_are_half_a_tile_high(y, lives):
    world = pond(RIVER, f"turtle,512,{y},true", frog=(512, 336))
    wait(world, 1)
    assert world.lives == lives


def test_on_two_rides_the_frog_moves_with_the_nearer():
    world = pond(RIVER, "log,470,336,true", "longLog,520,336,false", frog=(512, 336))
    wait(world, 6)
    assert place(world) == (505, 336)


@pytest.mark.parametrize(
    ("line", "x", "edge"), [("900,336,true", 900, 1000), ("124,336,false", 124, 24)]
)
def test_the_frog_stays_at_the_edge_while_its_ride_slides_away_and_then_drowns(line, x, edge):
    world = pond(RIVER, f"log,{line}", frog=(x, 336))
    assert wait_for(world, EventKind.DEATH) == (EventKind.DEATH, edge * 12, 336 * 12, Cause.EDGE)
    assert world.tick == 112


def test_frog_drowns_when_its_turtles_dive_after_seven_seconds():
    world = pond(RIVER, "turtle,100,336,true", frog=(100, 336))
    assert wait_for(world, EventKind.DEATH).value == Cause.DIVE
    assert world.tick == 420


def test_turtles_come_up_after_two_seconds_having_swum_on():
    turtles = mover("turtle,100,336,true")
    under = [age for age in range(1200) if not turtles.is_afloat(age)]
    assert under == [*range(420, 540), *range(960, 1080)]
    assert turtles.x_at(540) == 865 * 12


def test_the_fourth_death_ends_the_game():
    world = pond(RIVER)
    story = []
    for _ in range(4):
        put(world, 512, 336)
        story.append((kinds(wait(world, 1)), world.lives, world.outcome))
    assert story == [
        ([EventKind.DEATH], 2, None),
        ([EventKind.DEATH], 1, None),
        ([EventKind.DEATH], 0, None),
        ([EventKind.DEATH, EventKind.LOST], 0, EventKind.LOST),
    ]


def test_reaching_a_hole_fills_it_at_its_centre_for_100_points():
    world = pond()
    assert fill(world, 330)[-1] == (EventKind.HOME, 312 * 12, 48 * 12, 100)
    assert [hole.x for hole in world.filled] == [312 * 12]
    assert (place(world), world.score, world.lives) == ((512, 720), 100, 3)


def test_entering_a_filled_hole_costs_a_life():
    world = pond()
    fill(world, 312)
    assert fill(world, 300)[-1].value == Cause.FILLED_HOLE
    assert (len(world.filled), world.score, world.lives) == (1, 100, 2)


def test_five_holes_lead_to_the_second_level_with_the_same_lives():
    world = new_game(1)
    world.lives = 1
    events = [fill(world, x) for x in HOLES][-1]
    assert kinds(events) == [EventKind.HOP, EventKind.HOME, EventKind.NEXT_LEVEL]
    assert (world.level, world.age, world.lives, world.filled) == (2, 0, 1, [])
    assert "turtle" in {mover.name for mover in world.course.movers}


def test_the_second_level_wins_with_500_points_a_spare_life():
    world = new_game(1)
    world.lives = 2
    events = [fill(world, x) for x in HOLES * 2][-1]
    assert (events[-1].kind, events[-1].value) == (EventKind.WON, 1000)
    assert (world.outcome, world.score, world.level) == ("won", 2000, 2)


@pytest.mark.parametrize(
    ("rules", "lives", "score"),
    [(RULES, 0, 1000), (RULES, 3, 2500), (RULES, 44, 2500), (version_1.RULES, 44, 23_000)],
)
def test_a_win_pays_for_three_spare_lives_at_most_but_version_1_paid_for_all(rules, lives, score):
    world = rules.new_world(1)
    world.lives = lives
    for x in HOLES * 2:
        fill(world, x)
    assert (world.outcome, world.score, world.lives) == ("won", score, lives)


def test_a_players_own_level_is_the_whole_game():
    world = pond()
    for x in HOLES:
        fill(world, x)
    assert (world.outcome, world.score, world.level) == ("won", 2000, 1)
