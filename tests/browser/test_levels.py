"""A player's own level reaches the page by a drop, or through the file dialog."""

from games.cabinet.services.links import write_level
from tests.sharing.levels import CLEARED, wall

ROAD = "tree,24,48\ntree,1000,48\n"

DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def hop_home(arcade):
    """Only on the empty road of ROAD does hopping straight up win."""
    arcade.press("Enter")
    for _ in range(14):
        arcade.press("ArrowUp")
        arcade.wait_ticks(12)
    return arcade.wait_for_scene("results")["outcome"]


def test_a_dropped_level_is_played_and_an_empty_file_does_no_harm(arcade):
    arcade.open().page.evaluate(DROP, ["<b>.lvl", ""])
    arcade.wait_frames(10)
    assert arcade.status()["scene"] == "lobby"
    arcade.press("Escape")
    arcade.page.evaluate(DROP, ["road.lvl", ROAD])
    assert arcade.wait_for_scene("title")["game"] == "leap"
    assert hop_home(arcade) == "won"


def test_a_level_is_picked_from_the_menu(arcade):
    arcade.open("#game=leap")
    with arcade.page.expect_file_chooser() as dialog:
        arcade.click("Load level")
    file = {"name": "road.lvl", "mimeType": "text/plain", "buffer": ROAD.encode("utf-16")}
    dialog.value.set_files(file)
    arcade.wait_frames(30)
    assert hop_home(arcade) == "won"


def test_a_level_link_is_opened_reloaded_and_pasted(arcade):
    link = write_level(CLEARED)
    arcade.open(f"#{link}").read("Cleared by its maker")
    assert arcade.reload().wait_for_scene("title")["seed"] == 7
    assert arcade.page.url.endswith(link)
    arcade.page.evaluate(
        """(text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }""",
        f"Play it: {arcade.url}#{write_level(wall('<b>Keep</b>'))} today",
    )
    arcade.read("<b>Keep</b>, by ZOE")
