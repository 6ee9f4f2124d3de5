"""What a player of Arcade PacMan sees and hears."""

import copy
from itertools import pairwise

import pytest

from games.core.controls import Way
from games.core.world import Event
from games.engine.gfx.font import lettering, text_width
from games.engine.gfx.palette import INK, TEAL, YELLOW
from games.pacman import art as base_art
from games.pacman.arcade import art, hud
from games.pacman.arcade.layout import Spot
from games.pacman.arcade.phases import PHASE_TICKS, Phase
from games.pacman.arcade.pieces import GhostState
from games.pacman.arcade.rules import DESIGNED_LEVELS, new_game
from games.pacman.arcade.view import ArcadeView, place_in_field
from games.pacman.events import EventKind
from games.pacman.pieces import GhostColour
from games.pacman.units import CELL_PIXELS, DOSSIER_PIXEL_UNITS
from tests.pacman.setups import hero
from tests.screen import Screen

EVENT_KINDS = set(EventKind) - {EventKind.DARE, EventKind.BUMP, EventKind.COIN, EventKind.WON}
LEVELS = range(1, DESIGNED_LEVELS + 1)
JELLIES = art.frames("jelly")
PALE_JELLIES = [jelly.recoloured(TEAL, art.PALLOR) for jelly in JELLIES]


def playing(level=1):
    world = new_game(1, level)
    world.enter(Phase.PLAYING)
    return Screen(world, ArcadeView)


def bodies(screen):
    return {look.name for look in base_art.LOOKS if screen.places(*base_art.frames(look.name))}


def meet_red(screen):
    red, pacman = screen.world.ghosts[GhostColour.RED], screen.world.pacman
    red.x, red.y = pacman.x - 2 * DOSSIER_PIXEL_UNITS, pacman.y
    screen.play()


def test_each_maze_has_its_own_name_stone_and_grounds():
    places = [playing(level).view.scenery for level in LEVELS]
    assert len({playing(level).world.layout.title for level in LEVELS}) == DESIGNED_LEVELS
    assert len({place.style.stone for place in places}) == DESIGNED_LEVELS
    assert len({place.maze.flames for place in places}) == DESIGNED_LEVELS


@pytest.mark.parametrize("level", LEVELS)
def test_a_tunnel_is_open_to_the_edge_and_has_an_arch_at_each_mouth(level):
    screen = playing(level)
    scenery, layout = screen.view.scenery, screen.world.layout
    rows = {scenery.maze.centre_of(*cell)[1] for cell in layout.tunnels}
    assert sorted(y for _, _, y in scenery.arches) == sorted([*rows, *rows])
    for y in rows:
        line = scenery.maze.picture.rows()[y].decode()
        assert set(line[:5] + line[-5:]) <= set("012")


def test_he_shows_at_both_sides_while_he_is_half_through_a_tunnel():
    screen = playing()
    pacman = screen.world.pacman
    pacman.x, pacman.y = 3 * DOSSIER_PIXEL_UNITS, Spot.centre_of(screen.world.layout.tunnels[0]).y
    [(near, _), (far, _)] = hero(screen, Way.LEFT)
    assert far - near == 28 * CELL_PIXELS
    screen.play(6)
    assert "pacman/tunnel" in screen.host.sounds


def test_a_power_dot_shows_until_it_is_eaten():
    screen = playing()
    first, *others = screen.world.layout.power_dots
    screen.world.eat_dot(first)
    wanted = [screen.view.scenery.maze.centre_of(*cell) for cell in others]
    *in_maze, _on_the_meter = screen.places(*art.frames("power"))
    assert in_maze == wanted


def test_frightened_ghosts_change_shape_and_have_their_own_tune():
    screen = playing()
    assert (len(bodies(screen)), screen.view.tune()) == (4, "pacman_courtyard")
    screen.world.frighten_ghosts()
    assert (bodies(screen), screen.view.tune()) == (set(), "pacman_fright")
    assert len(screen.places(*JELLIES)) == 4
    assert all(JELLIES[0].height < base_art.sprite(look.name).height for look in base_art.LOOKS)


def test_the_end_of_fright_has_an_alarm_and_at_most_three_flashes_a_second():
    screen = playing()
    screen.world.frighten_ghosts()
    assert not screen.places(art.sprite("alarm"), *PALE_JELLIES)
    flashes = []
    for screen.world.fright_ticks in range(120, 0, -2):
        assert len(screen.places(art.sprite("alarm"))) == 4
        flashes.append(bool(screen.places(*PALE_JELLIES)))
    assert 4 <= sum(now and not before for before, now in pairwise(flashes)) <= 6


def test_an_eaten_ghost_leaves_its_score_and_goes_on_as_eyes():
    screen = playing()
    screen.world.frighten_ghosts()
    screen.world.gulps = 2
    meet_red(screen)
    assert screen.world.ghosts[GhostColour.RED].state is GhostState.RETURNING
    assert screen.places(art.points(800))
    assert screen.places(art.sprite("wisp"))
    assert len(screen.places(*JELLIES)) == 3
    assert screen.host.sounds[-1] == "pacman/ghost-2"


@pytest.mark.parametrize("fury", range(3))
def test_red_burns_when_he_speeds_up_and_trails_fire_the_second_time(fury):
    screen = playing()
    screen.world.fury = fury
    assert bool(screen.places(*art.frames("temper"))) == (fury > 0)
    assert bool(screen.places(*art.frames("ember"))) == (fury > 1)
    assert (screen.view.tune() == "pacman_fury") == (fury > 0)


def test_there_are_eight_fruits_of_eight_shapes():
    assert len({art.fruit(kind).silhouette().pixels for kind in range(8)}) == len(art.FRUITS) == 8


@pytest.mark.parametrize(("level", "kind", "worth"), [(1, 0, 100), (4, 2, 500), (13, 7, 5000)])
def test_the_levels_fruit_is_always_on_show_and_in_the_maze_only_in_its_time(level, kind, worth):
    screen, fruit = playing(level), art.fruit(kind)
    assert screen.places(fruit)
    assert screen.places(lettering(str(worth), YELLOW.base).outlined(INK))
    assert not screen.places(base_art.halo(fruit, YELLOW.dark))
    screen.world.fruit_ticks = 300
    spot = place_in_field(*screen.world.layout.fruit_spot)
    assert screen.places(base_art.halo(fruit, YELLOW.dark)) == [spot]


def test_a_death_shows_the_catcher_and_then_the_lives_that_are_left():
    screen = playing()
    meet_red(screen)
    screen.play(70)
    [puddle] = screen.places(base_art.frames("hero-faint")[-1])
    [red] = screen.places(*base_art.frames("red"))
    assert puddle[1] - red[1] >= 15
    assert screen.view.verdict() == "Red caught you on level 1."
    screen.play(PHASE_TICKS[Phase.DYING] - 69)
    assert screen.places(base_art.banner("Ready!"))
    assert hud.news(screen.world) == "2 lives left"
    assert screen.view.gauges()[0].value == 2
    assert screen.host.sounds[-1] == "pacman/ready"


def test_a_cleared_maze_is_cheered_and_the_next_takes_its_place():
    screen = playing()
    screen.world.dots_left = 1
    screen.world.eat_dot(screen.world.layout.dots[0])
    assert screen.places(base_art.banner("Well done!"))
    assert screen.places(*base_art.frames("hero-cheer"))
    assert not bodies(screen)
    screen.play(PHASE_TICKS[Phase.CLEARED])
    assert screen.places(playing(2).view.scenery.maze.picture)


def test_each_level_announces_what_it_brings_in_a_line_that_fits():
    news = {level: hud.news(new_game(1, level)) for level in range(1, 23)}
    assert news[4] == "New: Ember Crypt"
    assert news[7] == "New: fang melon"
    assert news[8] == "Level 8"
    assert news[17] == "Power dots frighten no ghost here"
    assert max(map(text_width, news.values())) <= playing().view.size[0] - 8


def test_every_event_has_a_sound_of_its_own_but_those_of_the_ready_call():
    screen = playing()
    for kind in EVENT_KINDS:
        screen.view.react(Event(kind))
    assert (
        len(set(screen.host.sounds)) == len(EVENT_KINDS - {EventKind.READY, EventKind.LEVEL}) >= 18
    )


def test_a_view_that_joins_late_shows_the_same_picture():
    screen = Screen(new_game(1), ArcadeView)
    for _ in range(12):
        screen.play(67)
        assert Screen(copy.deepcopy(screen.world), ArcadeView).drawn() == screen.drawn()
