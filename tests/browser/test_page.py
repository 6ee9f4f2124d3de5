"""The page around the arcade: the early choice, what other apps read, and notches."""

import io

import pygame
import pytest
from playwright.sync_api import expect

from games.cabinet.services.saves.document import Save
from games.cabinet.services.saves.format import encode
from games.catalog import GAMES
from tests.rig import FakeHost, Rig

PHONE = {"has_touch": True, "is_mobile": True, "device_scale_factor": 2}


def load_slowly(arcade, link=""):
    """Open the page without Python. Give a function that lets it come."""
    held = []
    arcade.page.route("**/*.wasm.br", lambda route: held.append(route))
    arcade.page.goto(arcade.url + link)
    while not held:
        arcade.wait_frames()
    return held[0].continue_


def expect_chosen(page, title):
    expect(page.locator("a[aria-current=true]")).to_have_accessible_name(title)


def test_a_game_chosen_while_python_loads_opens_and_back_leads_to_the_lobby(arcade):
    page, let_python_come = arcade.page, load_slowly(arcade)
    entries = page.evaluate("history.length")
    page.get_by_role("link", name="PacMan").click()
    expect_chosen(page, "PacMan")
    arcade.press("ArrowRight", "ArrowRight", "Enter")
    expect_chosen(page, "Invaders")
    assert page.evaluate("history.length") == entries
    let_python_come()
    assert arcade.wait_for_scene("title")["game"] == "invaders"
    page.go_back()
    arcade.wait_for_scene("lobby")


@pytest.mark.parametrize(
    ("choices", "mode"), [({}, "arcade"), ({"mode/pacman": "classic"}, "classic")]
)
def test_a_game_chosen_while_python_loads_opens_in_the_lobbys_mode(arcade, choices, mode):
    save = encode(Save(choices=choices))
    arcade.page.add_init_script(f"localStorage.setItem('coinless:save', {save!r})")
    let_python_come = load_slowly(arcade)
    arcade.page.get_by_role("link", name="PacMan").click()
    let_python_come()
    assert arcade.wait_for_scene("title")["mode"] == mode


@pytest.mark.parametrize(("width", "height"), [(360, 740), (740, 360), (375, 553), (320, 454)])
def test_a_link_shows_as_chosen_and_each_cabinet_stands_where_the_lobby_will_put_it(
    new_arcade, width, height
):
    arcade = new_arcade(viewport={"width": width, "height": height}, **PHONE)
    page = arcade.page
    load_slowly(arcade, "#game=leap&seed=7")
    expect_chosen(page, "Shadow Leap")
    page.get_by_role("link", name="Shadow Leap").tap()
    assert page.url.endswith("seed=7")

    lobby = Rig(None, FakeHost((2 * width, 2 * height), 2))
    zoom = lobby.host.stage.scale / 2
    for name in (*(game.title for game in GAMES), "Today"):
        link = page.get_by_role("link", name=name)
        expected = [side * zoom for side in lobby.button(name)]
        assert list(link.bounding_box().values()) == pytest.approx(expected, abs=2 * zoom)
        link.tap()
        expect_chosen(page, name)


def test_the_page_can_be_installed_and_has_a_preview(arcade):
    page = arcade.page
    load_slowly(arcade)

    def size_of(address):
        found = page.request.get(arcade.url + address.rpartition("/")[2])
        return pygame.image.load(io.BytesIO(found.body())).get_size()

    description = page.get_attribute("meta[name=description]", "content")
    assert page.title().startswith("Coinless")
    assert all(game.title in description for game in GAMES)
    assert size_of(page.get_attribute("meta[property='og:image']", "content")) == (1200, 630)
    assert size_of(page.get_attribute("link[rel=apple-touch-icon]", "href")) == (180, 180)

    read = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert read["errors"] == []
    assert read["manifest"]["startUrl"] == read["manifest"]["scope"] == arcade.url
    icons = page.request.get(read["url"]).json()["icons"]
    assert all("{}x{}".format(*size_of(icon["src"])) == icon["sizes"] for icon in icons)
    kinds = {(icon["sizes"], icon["purpose"]) for icon in icons}
    assert kinds == {("192x192", "any"), ("512x512", "any"), ("512x512", "maskable")}


def test_the_arcade_and_its_controls_keep_clear_of_a_notch(arcade):
    page = arcade.page
    insets = {"top": 40, "right": 30, "bottom": 20, "left": 10}
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    arcade.open().click("Settings")
    assert arcade.status()["scene"] == "settings"
    safe = {"x": 10, "y": 40, "width": 920, "height": 660}
    assert (
        page.locator("#screen").bounding_box() == page.locator("#controls").bounding_box() == safe
    )
