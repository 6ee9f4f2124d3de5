"""The stock runtime's host, on a mock page."""

import platform

import pygame
import pytest

from games.core.errors import StorageError
from games.engine.host import LinkOpened, SystemPreferences
from games.hosts.stock import StockHost
from tests.site.stock_runtime import Page


@pytest.fixture
def page():
    return Page("", storage={})


@pytest.fixture
def host(page, monkeypatch):
    monkeypatch.setattr(platform, "window", page, raising=False)
    yield StockHost()
    pygame.quit()


def links(host):
    return [event.fragment for event in host.poll() if isinstance(event, LinkOpened)]


def test_a_link_is_reported_once(host, page):
    page.hash = "#game=breakout"
    assert links(host) == ["game=breakout"]
    assert links(host) == []


def test_an_address_that_the_arcade_sets_is_not_reported_back_to_it(host, page):
    host.set_address("game=breakout")
    assert page.hash == "#game=breakout"
    assert links(host) == []


def test_back_returns_to_the_lobby_in_one_step(host, page):
    host.set_address("game=breakout")
    host.set_address("game=breakout&seed=7")
    page.back()
    assert links(host) == [""]


def test_saved_text_is_read_back(host):
    assert host.read_text("scores") is None
    host.write_text("scores", "7")
    assert host.read_text("scores") == "7"


def test_blocked_storage_is_a_storage_error(host, page):
    page.storage = None
    with pytest.raises(StorageError, match="denied"):
        host.read_text("scores")
    with pytest.raises(StorageError, match="denied"):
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


def test_the_host_opens_on_a_runtime_with_no_gamepad_driver(monkeypatch, request):
    def refuse():
        raise pygame.error("SDL not built with joystick support")

    monkeypatch.setattr(pygame.joystick, "init", refuse)
    assert links(request.getfixturevalue("host")) == []
