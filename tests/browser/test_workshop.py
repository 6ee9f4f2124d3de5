"""A level goes from one phone to another, in every game."""

import pytest

from games.catalog import GAMES

PHONE = {
    "viewport": {"width": 390, "height": 664},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
SHARE_SHEET = "navigator.share = async (sent) => { window.sent = Object.values(sent).join(' '); }"
STORED = "JSON.parse(localStorage['coinless:levels'] ?? '{}').levels ?? []"
NAME = "<i>Mine</i> & more"


def stored_texts(arcade):
    return [level["text"] for level in arcade.page.evaluate(STORED)]


def paint_something(arcade):
    """Tap the field with one piece after another until the level changes, and can be played."""
    arcade.wait_for_scene("editor")
    arcade.control("Play").wait_for()
    if arcade.control("Paint").count():
        arcade.tap("Paint")
    before = stored_texts(arcade)
    arcade.control("Erase", "tab").wait_for()
    for piece in arcade.page.get_by_role("tab").all()[1:]:
        piece.tap()
        for down in (0.3, 0.5, 0.7, 0.85):
            box = arcade.control("Level").bounding_box()
            arcade.control("Level").tap(position={"x": box["width"] / 2, "y": box["height"] * down})
            arcade.wait_frames()
            if stored_texts(arcade) != before:
                if "to beat" in arcade.page.get_by_role("main").inner_text():
                    return stored_texts(arcade)
                arcade.tap("Undo")
                arcade.wait_frames()
                before = stored_texts(arcade)
    pytest.fail("no piece could be painted")


@pytest.mark.parametrize("game", [game.name for game in GAMES])
def test_a_level_is_made_kept_shared_played_and_remixed(new_arcade, game):
    maker = new_arcade(**PHONE)
    maker.page.add_init_script(SHARE_SHEET)
    maker.open(f"#game={game}").tap("Workshop", "New level", "Edit")
    made = paint_something(maker)

    maker.reload().wait_for_scene("editor")
    maker.tap("Share")
    maker.control("Name", "textbox").fill(NAME)
    maker.tap("Share link")
    maker.wait_until("window.sent")
    link = "#" + maker.page.evaluate("sent").partition("#")[2].split()[0]
    (named,) = stored_texts(maker)
    assert [named] == [text.replace("My level", NAME) for text in made]

    friend = new_arcade(**PHONE).open(link)
    friend.read(NAME)
    assert friend.page.locator("i").count() == 0
    friend.tap("Start game")
    assert friend.wait_until("status.tick > 30")["game"] == game
    friend.page.go_back()
    friend.tap("Remix")
    (remixed,) = paint_something(friend)
    assert NAME in remixed
    assert remixed != named
