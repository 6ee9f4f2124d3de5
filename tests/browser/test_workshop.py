"""A level goes from one phone to another, in every game."""

import pytest

from games.engine.stage import Viewport
from tests.workshop.making import editor, place_of

PHONE = {
    "viewport": {"width": 390, "height": 664},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
SHARE_SHEET = "navigator.share = async (sent) => { window.sent = Object.values(sent).join(' '); }"
STORED = "JSON.parse(localStorage['coinless:levels'] ?? '{}').levels ?? []"
CELLS = {
    "breakout": ((7, 4), (3, 4)),
    "invaders": ((5, 1), (3, 1)),
    "leap": ((4, 6), (15, 6)),
    "crossing": ((3, 0), (4, 0)),
    "pacman": ((3, 3), (5, 3)),
}
"""What the maker paints on a blank level, and what the friend adds."""
NAME = "<i>Mine</i> & more"


def stored_texts(arcade):
    return [level["text"] for level in arcade.page.evaluate(STORED)]


def paint(arcade, game, cell):
    """Tap a cell with the first piece. The cell's place is found in an editor of the same size."""
    rig = editor(game)
    rig.host.screen = Viewport(780, 1328, 2)
    rig.wait()
    arcade.wait_for_scene("editor")
    if "Paint" in rig.labels():
        rig.follow("Paint")
        arcade.tap("Paint")
        arcade.control("Erase", "tab").wait_for()
    rig.wait()
    board, zoom = rig.screen.board.box, rig.host.stage.scale / 2
    x, y = place_of(rig, cell)
    arcade.control("Level").tap(position={"x": (x - board.x) * zoom, "y": (y - board.y) * zoom})
    arcade.wait_until(f"({STORED}).length")
    return stored_texts(arcade)


@pytest.mark.parametrize("game", CELLS)
def test_a_level_is_made_kept_shared_played_and_remixed(new_arcade, game):
    maker = new_arcade(**PHONE)
    maker.page.add_init_script(SHARE_SHEET)
    maker.open(f"#game={game}").tap("Workshop", "New level", "Edit")
    made = paint(maker, game, CELLS[game][0])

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
    (remixed,) = paint(friend, game, CELLS[game][1])
    assert NAME in remixed
    assert remixed != named
