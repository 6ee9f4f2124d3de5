"""The scripts that the stock runtime's host gives to its page."""

import pygame

from games.hosts import stock

RUN = "(script) => { window.eval(script) }"


def test_a_long_link_is_shown_whole_and_copied(arcade):
    page, link = arcade.page, "https://example.test/#run=" + "'<b>" * 2000
    page.evaluate("(link) => { window.coinlessLink = link }", link)
    page.evaluate(RUN, stock._SHOW_LINK)
    assert page.get_by_role("textbox", name="Link").input_value() == link
    page.get_by_role("button", name="Copy").click()
    page.wait_for_function("!document.querySelector('dialog')")


def test_full_screen_is_entered_and_left(arcade):
    for condition in ("document.fullscreenElement", "!document.fullscreenElement"):
        arcade.page.evaluate(RUN, stock._TOGGLE_FULLSCREEN)
        arcade.page.wait_for_function(condition)


def test_a_picture_is_downloaded_enlarged(arcade):
    arcade.page.evaluate("coinlessFileName = 'a.png'; coinlessFileText = '[1,1,9,\"ff0000ff\"]'")
    with arcade.page.expect_download() as download:
        arcade.page.evaluate(RUN, stock._DOWNLOAD_PICTURE)
    assert pygame.image.load(download.value.path()).get_at((8, 8)) == (255, 0, 0, 255)
