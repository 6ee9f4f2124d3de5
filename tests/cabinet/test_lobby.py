"""The lobby, and the title, Instructions and Customize screens that it leads to."""

from itertools import combinations, cycle, islice

import pytest

from games.catalog import GAMES
from games.core.box import Box
from games.engine.host import Abilities, FileOpened
from tests.cabinet.visits import left_waiting, visit
from tests.modes import SETUPS, name_of
from tests.rig import FakeHost, Rig

MAIN_SIZES = [(390, 664, 3), (375, 553, 2), (844, 340, 3), (1280, 720, 1)]
SIZES = [*MAIN_SIZES, (320, 454, 2), (640, 280, 2), (667, 331, 2), (768, 1024, 2), (3840, 2160, 1)]
LEVEL_WITH_A_WARNING = b"tree,0,48\nboulder,1,2"


def host_of(size, storage=None):
    width, height, ratio = size
    host = FakeHost((width * ratio, height * ratio), ratio, storage)
    host.can = Abilities(can_quit=True)
    return host


def many_games(count):
    extra = islice(cycle(GAMES), max(count - len(GAMES), 0))
    copies = (g._replace(name=f"g{n}", title=f"Game {n}", badge=None) for n, g in enumerate(extra))
    return [*GAMES[:count], *copies]


def assert_well_laid_out(rig):
    stage, screen = rig.host.stage, rig.screen
    whole = Box(0, -screen.scroll, stage.width, stage.height + screen.most_scroll)
    for button in screen.menu.buttons:
        assert button.box.within(whole) == button.box, button.label
        assert min(button.box[2:]) >= stage.finger, button.label
        assert not button.is_clipped, button.label
    for one, other in combinations(screen.menu.buttons, 2):
        assert not one.box.overlaps(other.box), (one.label, other.label)


def is_focus_in_view(rig):
    box = rig.screen.focus.box
    return box.y >= 0 and box.bottom <= rig.host.stage.height


@pytest.fixture(scope="module")
def waiting():
    storage = {}
    left_waiting(storage)
    return storage


@pytest.mark.parametrize("size", SIZES)
def test_one_to_twelve_cabinets_can_each_be_reached(size):
    for count in range(1, 13):
        games = many_games(count)
        rig = Rig(None, host_of(size), games)
        assert_well_laid_out(rig)
        assert count > 5 or not rig.screen.most_scroll
        for game in games:
            assert rig.screen.chosen is game
            assert is_focus_in_view(rig)
            rig.press("ArrowRight")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("count", [5, 12])
def test_continue_is_in_view_with_the_focus_and_names_its_run(size, count, waiting):
    rig = Rig(None, host_of(size, dict(waiting)), many_games(count))
    score = rig.services.waiting_runs.all()[0].result.score
    assert rig.screen.focus.lines == ("Continue Invaders", f"Arcade, score {score}")
    assert is_focus_in_view(rig)
    assert_well_laid_out(rig)


def test_leaving_a_game_shows_its_cabinet():
    games = [*many_games(12)[5:], *GAMES]
    rig = Rig("game=pacman", host_of(SIZES[0]), games).follow("Exit")
    assert rig.screen.chosen.name == "pacman"
    assert is_focus_in_view(rig)


def test_every_game_has_a_logo_that_fits_its_marquee():
    for game in GAMES:
        assert game.badge().width <= 76
        assert game.badge().height <= 32


def test_a_cabinet_shows_the_medal_of_each_mode():
    rig, game = visit(), GAMES[0]
    rig.services.saves.note_best("breakout/rush", game.medals["rush"][1])
    rig.wait(30)
    assert rig.screen.focus.medals == [0, 0, 2]
    assert "Breakout Rush: silver" in rig.screen.speech()


def test_the_lobby_offers_only_what_the_host_can_do():
    rig = Rig(None, host_of(SIZES[3])).follow("Full screen", "Quit")
    assert rig.host.fullscreen
    assert rig.host.has_quit
    phone = FakeHost()
    phone.can = Abilities(can_fill_screen=False)
    assert Rig(None, phone).labels() == [
        *(game.title for game in GAMES),
        "Open a replay",
        "Settings",
        "Today: New games every day",
    ]


def test_the_lobby_opens_arcade_and_then_the_last_mode_but_a_link_opens_classic():
    rig = visit().follow("Breakout")
    assert rig.status["mode"] == "arcade"
    assert rig.follow("Classic", "Exit", "Breakout").status["mode"] == "classic"
    assert visit("game=breakout").status["mode"] == "classic"


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("setup", SETUPS, ids=name_of)
def test_a_title_and_its_instructions_fit(size, setup):
    rig = Rig(f"game={setup.game.name}&mode={setup.mode_name}", host_of(size))
    for label in ("Instructions", "Close"):
        assert_well_laid_out(rig)
        assert size not in MAIN_SIZES or not rig.screen.most_scroll
        rig.click(label)


@pytest.mark.parametrize("size", SIZES)
def test_a_title_fits_with_continue_and_an_own_level(size):
    rig = Rig("game=leap", host_of(size))
    rig.send(FileOpened(f"{'W' * 40}.lvl", LEVEL_WITH_A_WARNING))
    rig.press("Enter")
    rig.wait(30)
    rig.press("ArrowUp")
    rig.wait(10)
    rig.back()
    rig.wait()
    assert {"Warnings", "Put away", "Start game"} <= set(rig.labels())
    assert rig.screen.focus.label.startswith("Continue")
    assert_well_laid_out(rig)
    assert size not in MAIN_SIZES or not rig.screen.most_scroll


@pytest.mark.parametrize("size", SIZES)
def test_customize_fits_and_so_do_its_words(size):
    rig = Rig("game=crossing", host_of(size)).follow("Customize")
    assert_well_laid_out(rig)
    assert not rig.screen.most_scroll


@pytest.mark.parametrize("mode", ["classic", "arcade"])
@pytest.mark.parametrize(("finger", "device"), [(None, "Mouse"), (1, "Touch")])
def test_instructions_give_the_keys_beside_the_pointer(mode, finger, device):
    rig = Rig(f"game=crossing&mode={mode}", host_of((1280, 800, 1)))
    rig.click("Instructions", finger)
    controls = dict(line.split(": ", 1) for line in rig.screen.speech()[2:])
    assert controls.keys() == {"Keys", device}
    assert "↓ send" in controls["Keys"]
