import random

import pytest

from games.core.clock import seconds
from games.core.controls import IDLE, Way
from games.core.skill import EXPERT, HUMAN
from games.pacman import art
from games.pacman.arcade.autopilot import Autopilot
from games.pacman.arcade.blueprint import BLUEPRINT
from games.pacman.arcade.difficulty import difficulty_of
from games.pacman.arcade.pieces import GhostState
from games.pacman.arcade.rules import new_game_on
from games.pacman.arcade.view import ArcadeView
from games.pacman.events import EventKind
from tests.pacman.arcade.setups import drawn, put
from tests.playing import fly, kinds, wait
from tests.screen import Screen, Tracing

HALL = drawn("########## #.eeeeeeP# ##########")
COMB = drawn("######### #.#.#.#.# #...P...# #.#.#.#.# #########")
LOOPS = drawn("########### #o...G...o# #.###.###.# T....F....T #.###.###.# #....P....# ###########")


@pytest.mark.parametrize("skill", [EXPERT, HUMAN])
@pytest.mark.parametrize("draft", [HALL, COMB, LOOPS])
def test_the_autopilot_wins_a_small_maze(draft, skill):
    world = new_game_on(1, draft)
    fly(world, Autopilot(world, skill), last_tick=seconds(120))
    assert (world.outcome, world.level, world.dots_left) == ("won", 1, 0)
    assert Screen(world, ArcadeView).view.verdict() == "You ate every dot."


def test_the_expert_wins_the_open_room_that_a_maker_starts_from():
    world = new_game_on(1, BLUEPRINT.blank())
    fly(world, Autopilot(world), last_tick=seconds(120))
    assert world.outcome == "won"


def test_a_series_of_mazes_is_won_by_clearing_the_last():
    world = new_game_on(1, HALL, COMB)
    fly(world, Autopilot(world), last_tick=seconds(60))
    assert (world.outcome, world.level) == ("won", 2)


def test_the_difficulty_is_that_of_the_level_that_the_maker_chose():
    assert new_game_on(0, HALL.setting("difficulty", "5")).difficulty == difficulty_of(5)


def test_a_ghost_turns_back_at_a_dead_end_and_one_that_is_walled_in_stays():
    world = new_game_on(0, drawn(".eP#G ##### Gee##"))
    put(world.pacman, 2, 0, Way.RIGHT)
    visits = []
    for _ in range(seconds(4)):
        world.step(IDLE)
        if visits[-1:] != [world.ghosts[1].cell.x]:
            visits.append(world.ghosts[1].cell.x)
    assert visits[:7] == [0, 1, 2, 1, 0, 1, 2]
    assert world.ghosts[0].cell == (4, 0)


def test_an_eaten_ghost_without_a_lair_revives_where_it_started():
    world = new_game_on(0, drawn("############ #oPeeeeeeG.# ############"))
    (ghost,) = world.ghosts
    while not ghost.is_eyes:
        world.step(IDLE)
    while ghost.is_eyes:
        events = world.step(IDLE)
    assert EventKind.REVIVE in kinds(events)
    assert (ghost.cell, ghost.state, ghost.is_frightened) == ((9, 1), GhostState.ROAMING, False)


def test_only_a_tunnel_leads_round_to_the_other_side():
    for ends, column in (("ee", 0), ("TT", 3)):
        world = new_game_on(0, drawn(f"###.# {ends[0]}P#e{ends[1]} #####"))
        wait(world, seconds(4))
        assert world.pacman.cell == (column, 1)


def test_a_maze_with_few_dots_still_has_its_fruit():
    world = new_game_on(1, LOOPS)
    pilot, events = Autopilot(world), []
    while not world.outcome:
        events += world.step(pilot.controls())
    assert kinds(events).count(EventKind.FRUIT) == 2


def test_a_small_maze_is_centred_and_a_large_one_follows_pacman():
    large = drawn(" ".join(["." * 40] * 39 + ["." * 39 + "P"]))
    for draft, size, place in ((COMB, (290, 240), (145, 112)), (large, (350, 326), (340, 300))):
        screen = Screen(new_game_on(0, draft), ArcadeView)
        assert (screen.view.size, screen.places(art.hero(Way.LEFT))) == (size, [place])


@pytest.mark.parametrize("seed", range(12))
def test_any_playable_maze_is_played_and_drawn_with_its_insight(seed):
    chance, draft = random.Random(seed), drawn("### ### ###")
    while any(fault.is_fatal for fault in BLUEPRINT.faults(draft)):
        cells = chance.choices("#eT.", (5, 6, 3, 3), k=7 * 6)
        for at, mark in zip(chance.sample(range(len(cells)), 10), "PFooo" + "G" * 5, strict=True):
            cells[at] = mark
        draft = drawn(" ".join("".join(cells[at : at + 7]) for at in range(0, len(cells), 7)))
    world = new_game_on(seed, draft)
    screen, pilot = Screen(world, ArcadeView), Autopilot(world, (EXPERT, HUMAN)[seed % 2])
    while not world.outcome and world.tick < seconds(15):
        screen.play(1, pilot.controls())
        assert all(each.cell in world.layout.board.corridors for each in world.ghosts)
        if world.tick % 5 == 0:
            assert screen.drawn() + Tracing(screen.view.size, screen.view.draw_insight).drawn
