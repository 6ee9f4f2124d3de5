import pytest
from playwright.sync_api import Error

from games.cabinet.services.saves.format import decode
from tests.browser.arcade import Arcade
from tests.rig import FakeHost, Rig

INVADERS = "#game=invaders&seed=7"
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); },
});"""
# Keeps all that a screen reader would be told.
LISTEN = """
window.heard = [];
new MutationObserver(() => heard.push(document.getElementById("announcer")?.textContent ?? ""))
    .observe(document, { childList: true, subtree: true });
"""


def test_text_is_kept_under_a_prefix_and_full_storage_keeps_the_old_text(probe):
    assert probe.run("host.read_text('best')") is None
    probe.run("host.write_text('best', 'Zoë 🏆')")
    with pytest.raises(Error, match=r"StorageError: the browser's storage is full"):
        probe.run("host.write_text('best', 'x' * 6_000_000)")
    assert probe.run("host.read_text('best')") == "Zoë 🏆"
    assert probe.page.evaluate("Object.keys(localStorage)") == ["coinless:best"]
    assert probe.run("host.write_text('best', ''); host.read_text('best')") is None
    assert probe.page.evaluate("localStorage.length") == 0


def score(arcade):
    """Start from the title screen of Invaders, and give the status once a shot has hit."""
    arcade.press("Enter")
    arcade.page.keyboard.down("Space")
    arcade.wait_until("status.score > 0")
    arcade.page.keyboard.up("Space")
    return arcade.status()


def score_and_leave(arcade):
    score(arcade)
    arcade.press("Escape", "ArrowUp", "Enter")
    arcade.wait_for_scene("confirm")
    arcade.press("ArrowDown", "Enter")
    arcade.wait_for_scene("title")


def stored_scores(arcade):
    save = decode(arcade.page.evaluate("localStorage['coinless:save']"))
    return [entry for record in save.records.values() for entry in record.top]


def heard(arcade, words):
    arcade.wait_until(f"heard.some((text) => text.includes({words!r}))")
    return arcade.status()["scene"] != "error"


def choose_in_settings(arcade, label):
    twin = Rig("game=invaders", FakeHost((960, 720)))
    for each in ("More", "Settings", label):
        place = arcade.point(*twin.button(each).centre)
        twin.click(each)
        arcade.wait_out_double_tap()
        arcade.page.mouse.click(*place)
        arcade.wait_frames()


def test_two_tabs_keep_each_others_scores_and_an_export_can_be_imported(arcade, tmp_path):
    other = Arcade(arcade.page.context.new_page(), arcade.url, arcade.site)
    for tab in (arcade, other):
        tab.open(INVADERS)
    for tab in (arcade, other):
        score_and_leave(tab)
    scores = stored_scores(arcade)
    assert len(scores) == 2

    with other.page.expect_download() as download:
        choose_in_settings(other, "Export save")
    exported = tmp_path / download.value.suggested_filename
    download.value.save_as(exported)
    assert exported.name == "coinless-save.json"
    other.page.close()
    assert not other.problems

    arcade.page.evaluate("localStorage.clear()")
    with arcade.reload().page.expect_file_chooser() as chooser:
        choose_in_settings(arcade, "Import save")
    chooser.value.set_files(exported)
    arcade.wait_until("localStorage['coinless:save']")
    assert stored_scores(arcade) == scores


def test_initials_follow_the_letters_of_a_french_keyboard(arcade):
    score_and_leave(arcade.open(INVADERS))
    arcade.click("Records")
    arcade.choose("Initials")
    devtools = arcade.page.context.new_cdp_session(arcade.page)
    for letter, code in (("a", "KeyQ"), ("m", "Semicolon"), ("z", "KeyW")):
        for kind in ("keyDown", "keyUp"):
            devtools.send("Input.dispatchKeyEvent", {"type": kind, "key": letter, "code": code})
    arcade.press("Enter")
    arcade.wait_for_scene("records")
    assert [entry.initials for entry in stored_scores(arcade)] == ["AMZ"]


def test_with_storage_blocked_the_arcade_says_so_and_plays(arcade):
    arcade.page.add_init_script(BLOCK_STORAGE + LISTEN)
    arcade.open(INVADERS)
    assert heard(arcade, "the browser's storage is blocked")
    arcade.press("Escape")
    score_and_leave(arcade)


def test_a_bad_save_is_set_aside_and_the_arcade_says_so_and_plays(arcade):
    arcade.page.add_init_script("localStorage['coinless:save'] = '{oops';" + LISTEN)
    arcade.open(INVADERS)
    assert heard(arcade, "Your save is damaged")
    arcade.press("Escape")
    score_and_leave(arcade)
    assert len(stored_scores(arcade)) == 1
    assert "{oops" in arcade.page.evaluate("Object.values(localStorage)")
