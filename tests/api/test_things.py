"""What a bot sees, in every mode and under every version of the rules."""

from collections import Counter
from copy import deepcopy
from functools import cache
from itertools import groupby
from math import isfinite

import pytest

import coinless
from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.core.sight import MOST_REMEMBERED, once_for_each, words
from games.invaders.arcade import rules as invaders
from games.invaders.arcade_1 import rules as first_rules
from games.invaders.pieces import WIND_UP_TICKS
from games.leap.pieces import AFLOAT_TICKS
from games.pacman.units import MARGIN
from tests.modes import SETUPS, every_mode, kept_runs, name_of, piloted
from tests.playing import wait
from tests.screen import Screen, Tracing

KINDS = {
    "breakout": "paddle ball block capsule shot",
    "invaders": "ship alien bomb shot saucer mark boss strike bunker",
    "leap": "frog car bulldozer snake log turtle crocodile jaws hole heart stray water tree",
    "crossing": "joe kid car lane",
    "pacman": "pacman ghost dot fruit",
}
"""The player's own figure is first."""
STEADY = {
    "breakout": {"ball", "capsule", "shot"},
    "invaders": {"bomb", "shot", "saucer", "alien"},
    "leap": {"car", "bulldozer", "snake", "log", "turtle", "crocodile", "jaws", "frog"},
    "crossing": {"car", "kid"},
    "pacman": {"pacman", "ghost"},
}
STEPPERS = {"invaders-classic": {"alien"}, "pacman-classic": {"pacman", "ghost"}}
DRAWN_ALONE = {
    "breakout": {"paddle", "ball", "capsule"},
    "invaders": {"ship", "alien", "bomb", "shot", "saucer"},
    "leap": {"car", "log", "turtle", "bulldozer"},
    "crossing": {"car"},
    "pacman": {"pacman", "ghost"},
}
"""The kinds that are each drawn as one sprite about their centre."""
KEPT = kept_runs()


def game_named(name):
    return next(game for game in GAMES if game.name == name)


@cache
def moments(name):
    """Copies of a world at times through an autopilot's run, each with the next tick's controls."""
    setup = next(setup for setup in SETUPS if name_of(setup) == name)
    world, found = setup._replace(seed=1).new_run().world, []
    pilot = setup.mode.new_autopilot(world)
    while world.tick < 1500 and not world.outcome:
        controls = pilot.controls()
        if world.tick % 37 == 36:
            found.append((deepcopy(world), controls))
        world.step(controls)
    return found


def count_true_speeds(things, world, controls, moved, true):
    """Count each kind's moving things, and those that are next seen where their speed says."""
    ahead = deepcopy(world)
    ahead.step(controls)
    after = things(ahead)
    for one in things(world):
        if one.dx or one.dy:
            moved[one.kind] += 1
            true[one.kind] += any(
                other.kind == one.kind
                and abs(other.x - one.x - one.dx) + abs(other.y - one.y - one.dy) < 0.05
                for other in after
            )


@every_mode
def test_a_speed_is_the_next_ticks_movement(setup):
    """The few that miss have bounced, turned, hopped or gone."""
    moved, true = Counter(), Counter()
    for world, controls in moments(name_of(setup)):
        count_true_speeds(setup.game.load().things, world, controls, moved, true)
    assert moved
    for kind in STEADY[setup.game.name] - STEPPERS.get(name_of(setup), set()):
        assert true[kind] >= 0.75 * moved[kind] - 1, kind


@pytest.mark.parametrize("number", range(3))
def test_a_boss_moves_as_its_speed_says(number):
    setup, moved, true = Setup(game_named("invaders"), "arcade"), Counter(), Counter()
    bosses = [n for n in range(1, 20) if invaders.new_game(1, n).boss]
    world = invaders.new_game(1, bosses[number])
    pilot, things, kinds = setup.mode.new_autopilot(world), setup.game.load().things, set()
    assert "boss" not in {thing.kind for thing in things(world)}
    while world.tick < 700:
        controls = pilot.controls()
        if world.tick % 23 == 0:
            count_true_speeds(things, world, controls, moved, true)
            kinds |= {(thing.kind, thing.state) for thing in things(world)}
        world.step(controls)
    assert true["boss"] >= 0.9 * moved["boss"] > 0
    assert {("boss", "weak"), ("boss", "armour")} <= kinds


@pytest.mark.parametrize(
    ("name", "kind", "ticks"), [("invaders", "alien", 72), ("pacman", "ghost", 15)]
)
def test_what_moves_in_steps_gives_its_average_speed(name, kind, ticks):
    game = coinless.start(name, "classic", 1)
    game.step(ticks=130 if name == "pacman" else 1)
    before = next(thing for thing in game.things() if thing.kind == kind)
    game.step(ticks=ticks)
    after = next(thing for thing in game.things() if thing.kind == kind)
    assert (after.dx, after.dy) != (0, 0)
    assert after.x - before.x == pytest.approx(after.dx * ticks)
    assert after.y - before.y == pytest.approx(after.dy * ticks)


@pytest.mark.parametrize("name", ["breakout", "invaders", "crossing"])
def test_the_players_figure_has_the_speed_of_its_last_move(name):
    game = coinless.start(name, seed=1)
    before = game.things()[0]
    game.step("left")
    after = game.things()[0]
    assert after.dx == pytest.approx(after.x - before.x)
    assert after.dx < 0


@every_mode
def test_things_are_where_the_view_draws_them(setup):
    """A view lets what moves in steps glide after its place, so those may be a step apart."""
    name, checked = setup.game.name, 0
    for world, _ in moments(name_of(setup))[::4]:
        screen = Screen(deepcopy(world), setup.mode.new_view)
        places, (left, top) = [place for place, _ in screen.drawn()], (0, 0)
        if name == "pacman":
            left, top = (shift + MARGIN for shift in screen.view.effects.scroll)
        for one in setup.game.load().things(world):
            is_inside = 0 < one.x < screen.view.size[0] and 8 < one.y < 280
            if one.kind in DRAWN_ALONE[name] and is_inside and one.state != "wrecked":
                if name == "breakout" and world.lives and getattr(world, "pause_ticks", 0):
                    continue
                leeway = 10 if one.kind in STEPPERS.get(name_of(setup), ()) else 3
                gap = min(max(abs(x - left - one.x), abs(y - top - one.y)) for x, y in places)
                assert gap <= leeway, one
                checked += 1
    assert checked >= 10


@pytest.mark.parametrize(
    "setup", [s for s in SETUPS if s.game.name in ("leap", "crossing")], ids=name_of
)
def test_the_frog_and_joe_are_where_the_view_draws_them(setup):
    world = setup._replace(seed=1).new_run().world
    player, view = setup.game.load().things(world)[0], Screen(world, setup.mode.new_view).view
    drawn = Tracing(view.size, view.draw_player).drawn
    rises = (0, 1) if player.kind == "frog" else range(5, 30)  # Joe is drawn above his feet.
    assert any(abs(x - player.x) <= 2 and round(player.y - y) in rises for (x, y), _ in drawn)


@every_mode
def test_looking_changes_nothing(setup):
    content = setup.game.load()
    for world, _ in moments(name_of(setup))[::3]:
        before, seen = deepcopy(world), content.things(world)
        assert world == before
        assert world.digest_values() == before.digest_values()
        kept = list(seen)
        seen.clear()  # A bot may do as it likes with its list.
        assert content.things(world) == kept


@pytest.mark.parametrize(
    "name",
    [name for name in KEPT if name[-1].isdigit() or "own" in name],
)
def test_a_kept_run_can_be_watched(name):
    replay, kinds = coinless.replay(KEPT[name]["link"]), KINDS[name.partition("-")[0]].split()
    while not replay.is_over and replay.tick < (9000 if name == "invaders-arcade-1" else 500):
        if replay.tick % 45 == 0:
            things = replay.things()
            assert things[0].kind == kinds[0]
            assert {thing.kind for thing in things} <= set(kinds)
            assert all(isfinite(value) for thing in things for value in thing[1:7])
            assert all(thing.width > 0 and thing.height > 0 for thing in things)
            assert (replay.grid() is not None) == name.startswith("pacman")
        replay.step()


@pytest.mark.parametrize("mode", ["classic", "arcade", "rush"])
def test_breakout_has_a_ball_until_it_is_over(mode):
    game = coinless.start("breakout", mode, 1)
    while not game.is_over:
        assert any(thing.kind == "ball" for thing in game.things())
        game.step(aim=0, act=True)
    assert game.outcome == "lost"


def test_following_the_ball_wins_classic_breakout():
    game = coinless.start("breakout", mode="classic", seed=7)
    while not game.is_over:
        ball = next(thing for thing in game.things() if thing.kind == "ball")
        game.step(aim=ball.x, act=True)
    assert game.outcome == "won"
    assert not any(thing.kind == "block" for thing in game.things())


@pytest.mark.parametrize("mode", ["classic", "arcade", "rush"])
def test_the_grid_agrees_with_the_things(mode):
    setup = Setup(game_named("pacman"), mode)
    world, content = piloted(setup, 400).world, setup.game.load()
    (rows, cell), things = content.grid(world), content.things(world)
    marks = [rows[int(one.y // cell)][int(one.x // cell)] for one in things]
    assert marks[0] == " "
    for one, mark in zip(things, marks, strict=True):
        assert one.kind != "dot" or mark == ("o" if one.state == "power" else ".")
    assert sum(one.kind == "dot" for one in things) == sum(map("".join(rows).count, ".o"))


def test_a_ghost_out_of_a_scrolling_picture_is_not_seen(tmp_path):
    path = tmp_path / "long.lay"
    path.write_text("\n".join(["%" * 40, "%P..G" + "." * 33 + "G%", "%" * 40]))
    ghosts = [one for one in coinless.start("pacman", level=path).things() if one.kind == "ghost"]
    assert len(ghosts) == 1


def test_turtles_under_water_are_not_seen():
    game, states = coinless.start("leap", "classic", 1), []
    world = game._run.world
    world.level += 1
    for _ in range(AFLOAT_TICKS // 10 + 1):
        game.step(ticks=10)
        states.append({thing.state for thing in game.things() if thing.kind == "turtle"})
    assert [state for state, _ in groupby(states)] == [{"afloat"}, {"bubbling"}, {"sinking"}, set()]


def test_a_gunner_is_not_known_until_it_trembles():
    setup, shown = Setup(game_named("invaders"), "arcade"), set()
    for world, _ in moments(name_of(setup)):
        if world.raid.gunner in world.formation.seated and world.raid.gunner != world.raid.diver:
            is_shown = any("firing" in thing.state for thing in setup.game.load().things(world))
            assert is_shown == (world.raid.bomb_wait_ticks <= WIND_UP_TICKS)
            shown.add(is_shown)
    assert shown == {False, True}


def test_a_state_is_the_words_that_apply():
    assert words("red", "", waiting=True, furious=0) == "red waiting"


def test_a_result_is_remembered_for_its_own_source_alone():
    total, source = once_for_each(lambda numbers: [sum(numbers)]), [1, 2]
    assert total(source) is total(source)
    assert all(total([number]) == [number] for number in range(3 * MOST_REMEMBERED))


def test_the_first_arcade_rules_show_their_mothership_and_bunkers():
    world, things = first_rules.new_game(1), game_named("invaders").load().things
    world.level, seen = 4, set()
    world.wave_due_at, world.lives = 1, 99
    for _ in range(150):
        wait(world, 10)
        seen |= {(one.kind, one.state.partition(" ")[0]) for one in things(world)}
    assert {("boss", "weak"), ("boss", "armour"), ("bunker", ""), ("bomb", "")} <= seen
