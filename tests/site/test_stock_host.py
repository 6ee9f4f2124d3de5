"""The stock runtime's host, on a mock page."""

import platform

import pygame
import pytest

from games.core.errors import StorageError
from games.engine.host import Abilities, LinkOpened, SystemPreferences, WentBack
from games.hosts.stock import StockHost
from games.hosts.stock_history import PATIENCE_FRAMES
from tests.site.stock_runtime import Page, limit_pygame


@pytest.fixture
def page():
    return Page("", storage={})


@pytest.fixture
def host(page, monkeypatch):
    monkeypatch.setattr(platform, "window", page, raising=False)
    limit_pygame(monkeypatch.setattr, monkeypatch.delattr)
    yield StockHost()
    monkeypatch.undo()
    pygame.quit()


def moves(host, page, steps=0):
    """What the host reports once the player has taken some steps through the history."""
    page.go(steps)
    page.settle()
    return [event for event in host.poll() if isinstance(event, LinkOpened | WentBack)]


def test_an_edited_address_is_reported_once_and_has_the_lobby_behind_it(host, page):
    page.pushState(None, "", "#game=breakout")
    assert moves(host, page) == [LinkOpened("game=breakout")]
    host.set_address("game=breakout", 1)
    assert moves(host, page) == []
    assert page.entries == [(0, ""), (1, "#game=breakout")]


def test_back_closes_one_level_at_a_time_and_forward_opens_a_link(host, page):
    host.set_address("game=a", 1)
    host.set_address("game=a&seed=7", 1)
    host.set_address("", 3)
    assert moves(host, page) == []
    assert [moves(host, page, -1) for _ in range(3)] == [[WentBack(depth)] for depth in (2, 1, 0)]
    assert moves(host, page, 1) == [LinkOpened("game=a&seed=7")]


def test_an_address_set_while_the_history_moves_is_reached_in_silence(host, page):
    for fragment, depth in (("game=a", 3), ("game=a", 2), ("", 0), ("game=b", 1)):
        host.set_address(fragment, depth)
    assert moves(host, page) == moves(host, page) == []
    assert page.entries[: page.index + 1] == [(0, ""), (1, "#game=b")]


@pytest.mark.parametrize("depth", [0, 1, 3])
def test_after_a_reload_the_link_opens_and_the_history_falls_in_step(host, page, depth):
    host.set_address("game=a", depth)
    reloaded = StockHost()
    reloaded.set_address("", 0)
    assert moves(reloaded, page) == [LinkOpened("game=a")]
    reloaded.set_address("game=a", 1)
    assert moves(reloaded, page) == []
    assert page.entries[: page.index + 1] == [(0, ""), (1, "#game=a")]


def test_a_browser_that_will_not_go_back_does_not_freeze_the_address(host, page):
    host.set_address("game=a", 2)
    host.set_address("game=b", 1)
    page.moves.clear()
    for _ in range(PATIENCE_FRAMES + 1):
        assert moves(host, page) == []
    assert page.hash == "#game=b"
    assert moves(host, page, -1) == [WentBack(0)]


def test_saved_text_is_read_back_and_empty_text_removes_it(host, page):
    assert host.read_text("scores") is None
    host.write_text("scores", "7")
    assert host.read_text("scores") == "7"
    host.write_text("scores", "")
    assert (host.read_text("scores"), page.storage) == (None, {})


def test_full_storage_is_called_full(host, page):
    def refuse(_key, _text):
        raise Exception("The quota has been exceeded.")

    page.setItem = refuse
    with pytest.raises(StorageError, match=r"^the browser's storage is full$"):
        host.write_text("scores", "7")


def test_blocked_storage_is_a_storage_error(host, page):
    page.storage = None
    with pytest.raises(StorageError, match=r"^the browser's storage is blocked$"):
        host.read_text("scores")
    with pytest.raises(StorageError, match=r"^the browser's storage is blocked$"):
        host.write_text("scores", "7")


def test_preferences_are_the_pages(page, request):
    page.media = ["(prefers-reduced-motion: reduce)"]
    assert request.getfixturevalue("host").preferences() == SystemPreferences(
        wants_less_motion=True
    )


def test_an_offered_file_crosses_to_the_page_as_text_and_not_as_script(host, page):
    scripts = []
    page.eval = scripts.append
    assert "mine.json" in host.offer_file("mine.json", "'quoted'")
    assert (page.coinlessFileName, page.coinlessFileText) == ("mine.json", "'quoted'")
    assert ["quoted" in script for script in scripts] == [False]


def test_full_screen_is_asked_of_the_page(host, page):
    host.toggle_fullscreen()
    assert "requestFullscreen" in page.scripts[-1]
    assert host.abilities() == Abilities(can_fill_screen=True)


def test_a_paste_with_no_clipboard_opens_nothing(host, page):
    paste = {"key": pygame.K_v, "mod": pygame.KMOD_LCTRL, "scancode": pygame.KSCAN_V}
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, paste))
    assert moves(host, page) == []


def test_every_tune_takes_the_volume_and_no_sound_takes_its_channel(host):
    channel = pygame.mixer.Channel(0)
    for tune, volume in (("lobby", 0.25), ("lobby", 0.5), ("breakout", 0.5), ("lobby", 0)):
        host.play_music(None, volume)
        host.play_music(tune, volume)
        host.play_sound("cabinet/lose", 1)
        assert channel.get_volume() == volume
        assert channel.get_sound().get_length() >= 20


def test_a_link_crosses_to_the_page_as_text_and_not_as_script(host, page):
    host.share("Race:", "#'quoted'")
    assert page.coinlessLink == "Race: #'quoted'"
    assert ["quoted" in script for script in page.scripts] == [False]


def test_the_host_opens_on_a_runtime_with_no_gamepad_driver(monkeypatch, request, page):
    def refuse():
        raise pygame.error("SDL not built with joystick support")

    monkeypatch.setattr(pygame.joystick, "init", refuse)
    assert moves(request.getfixturevalue("host"), page) == []
