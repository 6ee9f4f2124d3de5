"""What a player of PacMan sees and hears."""

from itertools import pairwise

import pytest

from games.core.controls import ALL_WAYS, IDLE, Controls, Way
from games.core.world import Event
from games.engine.gfx.palette import BLUE, GREEN, PURPLE, WHITE
from games.pacman import art
from games.pacman.board import Board, Ground
from games.pacman.events import EventKind
from games.pacman.game import GAME
from games.pacman.masonry import Theme
from games.pacman.maze import maze
from games.pacman.rules import RULES, new_game
from games.pacman.view import ClassicView
from tests.pacman.setups import hero
from tests.rig import Rig
from tests.screen import Screen, Tracing

EVENT_KINDS = (EventKind.BUMP, EventKind.COIN, EventKind.RELEASE, EventKind.CAUGHT, EventKind.WON)
TINY = "#######\n#P**Eo#\n#######"
VAST = "\n".join(["P" + "*" * 99, *["*" * 100] * 98, "*" * 98 + "Eo"])


def screen_of(board):
    return Screen(RULES.levels.new_world(1, RULES.levels.read(board)), ClassicView)


def stone_at(shown, column, row):
    x, y = shown.centre_of(column, row)
    return chr(shown.picture.rows()[y - 2][x])


def test_a_step_shows_at_once_and_glides_to_its_cell():
    screen = screen_of(TINY)
    [(start, _)] = hero(screen, Way.RIGHT)
    travelled = []
    for controls in [Controls(tapped=Way.RIGHT)] + [IDLE] * 9:
        screen.play(1, controls)
        travelled.append(hero(screen, Way.RIGHT)[0][0] - start)
    assert travelled == [2, 3, 4, 5, 7, 8, 9, 10, 10, 10]


@pytest.mark.parametrize("way", ALL_WAYS)
def test_his_mouth_faces_his_last_move(way):
    screen = screen_of("***Eo\n*P*##\n***##")
    screen.play(1, Controls(tapped=way))
    screen.play(20)
    assert [facing for facing in ALL_WAYS if hero(screen, facing)] == [way]


def test_a_ghosts_eyes_turn_and_its_body_does_not():
    screen = Screen(new_game(1), ClassicView)
    for way in ALL_WAYS:
        for ghost in screen.world.ghosts:
            ghost.facing = way
        assert len(screen.places(art.eyes(way))) == 4
        assert all(screen.places(art.sprite(look.name)) for look in art.LOOKS)
    assert len({art.eyes(way).pixels for way in ALL_WAYS}) == 4


def test_the_ghosts_differ_in_silhouette():
    assert len({art.sprite(look.name).silhouette().pixels for look in art.LOOKS}) == 4


def test_ghosts_that_wait_in_a_small_lair_do_not_overlap():
    screen = screen_of("P*******\n###EE###\n#oooooo#\n########")
    xs = [screen.places(*art.frames(look.name))[0][0] for look in art.LOOKS]
    assert min(right - left for left, right in pairwise(xs)) >= art.sprite("red").width


def test_he_and_the_ghosts_at_large_have_halos():
    screen = Screen(new_game(1), ClassicView)
    screen.play(130)
    assert screen.places(art.halo(art.hero(Way.RIGHT), WHITE)) == hero(screen, Way.RIGHT)
    for look in art.LOOKS:
        bodies = art.frames(look.name)
        halos = [art.halo(body, look.glow) for body in bodies]
        assert screen.places(*halos) == screen.places(*bodies) != []


def test_an_eaten_coin_is_gone_even_for_a_view_that_did_not_see_it_go():
    screen = screen_of(TINY)
    assert screen.places(art.coin_row(0b1100))
    screen.world.step(Controls(tapped=Way.RIGHT))
    assert screen.places(art.coin_row(0b1000))
    assert not screen.places(art.coin_row(0b1100))


def test_stone_stands_on_every_wall_and_on_no_corridor():
    board = new_game(1).board
    shown = maze(board, Theme(GREEN))
    assert {stone_at(shown, *cell) for cell in board.cells(Ground.CORRIDOR)} <= set("012")
    walls = [stone_at(shown, *cell) for cell in board.cells(Ground.WALL)]
    assert sum(colour in GREEN for colour in walls) > 0.8 * len(walls)
    assert set(shown.picture.pixels.decode()).isdisjoint(BLUE)


def test_a_corridor_is_walled_in_at_filler_and_at_the_edge():
    shown = maze(Board(("@xx", "Exx", "oxx")), margin=(20, 20))
    assert stone_at(shown, -1, 0) in BLUE
    assert stone_at(shown, 1, 0) in BLUE
    assert stone_at(shown, 0, 2) in PURPLE


def test_a_wall_of_one_cell_is_a_pillar_in_the_themes_stone():
    shown = maze(Board(("@@@", "@#@", "@@@")), Theme(GREEN))
    x, y = shown.centre_of(1, 1)
    assert shown.picture.rows()[y - 3][x - 3 : x + 3] == b"LGGGGg"


def test_a_tiny_board_is_centred():
    view = screen_of(TINY).view
    assert view.maze.centre_of(3, 1) == (view.size[0] // 2, view.size[1] // 2)


def test_a_vast_board_scrolls_with_him_in_few_draw_calls():
    screen = screen_of(VAST)
    assert screen.view.size == (350, 310)
    assert hero(screen, Way.RIGHT) == [(10, 10)]
    screen.play(8 * 40, Controls(held=Way.RIGHT))
    assert hero(screen, Way.RIGHT) == [(175, 10)]
    assert len(screen.drawn()) < 60


def test_effects_scroll_with_a_vast_board():
    screen = screen_of(VAST)
    screen.play(8 * 40, Controls(held=Way.RIGHT))
    [(x, _)] = hero(screen, Way.RIGHT)
    glints = Tracing(screen.view.size, screen.view.effects.draw).drawn
    assert glints[-1][0][0] == x


def test_a_win_is_cheered_and_congratulated():
    screen = screen_of(TINY)
    screen.play(20, Controls(held=Way.RIGHT))
    assert screen.places(*art.frames("hero-cheer"))
    assert screen.places(art.banner("Well done!"))
    assert screen.view.verdict().startswith("Congratulations!")


def test_a_caught_hero_melts_beside_the_ghost_that_the_verdict_names():
    screen = screen_of(TINY)
    screen.play(200)
    assert screen.world.outcome == "lost"
    screen.play(70)
    [puddle] = screen.places(art.frames("hero-faint")[-1])
    catcher = screen.view.verdict().split()[0].lower()
    [ghost] = screen.places(*art.frames(catcher))
    assert ghost[0] == puddle[0]
    assert puddle[1] - ghost[1] >= 15
    assert Screen(screen.world, ClassicView).places(art.frames("hero-faint")[-1]) == [puddle]


def test_the_tune_hurries_for_the_last_fifth_of_the_coins():
    rig = Rig("game=pacman&seed=1", games=[GAME])
    rig.press("Enter")
    rig.world.score = 4 * len(rig.world.coins) - 1
    rig.wait()
    assert rig.host.tune == "pacman"
    rig.world.score += 1
    rig.wait()
    assert rig.host.tune == "pacman-hurry"


def test_every_event_has_a_sound_of_its_own():
    screen = Screen(new_game(1), ClassicView)
    for kind in EVENT_KINDS:
        screen.view.react(Event(kind))
    assert len(set(screen.host.sounds)) == len(EVENT_KINDS) == 5
