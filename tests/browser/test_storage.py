import pytest
from playwright.sync_api import Error

from games.cabinet.services.saves.format import decode
from tests.browser.arcade import Arcade

INVADERS = "#game=invaders&seed=7"
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); },
});"""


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
    arcade.press("Escape")
    arcade.click("Exit", "End run")
    arcade.wait_for_scene("title")


def stored_scores(arcade):
    save = decode(arcade.page.evaluate("localStorage['coinless:save']"))
    return [entry for record in save.records.values() for entry in record.top]


def test_two_tabs_keep_each_others_scores_and_an_export_can_be_imported(arcade, tmp_path):
    other = Arcade(arcade.page.context.new_page(), arcade.url, arcade.site)
    for tab in (arcade, other):
        tab.open(INVADERS)
    for tab in (arcade, other):
        score_and_leave(tab)
    scores = stored_scores(arcade)
    assert len(scores) == 2

    with other.page.expect_download() as download:
        other.click("More", "Settings", "Export save")
    exported = tmp_path / download.value.suggested_filename
    download.value.save_as(exported)
    assert exported.name == "coinless-save.json"
    other.page.close()
    assert not other.problems

    arcade.page.evaluate("localStorage.clear()")
    with arcade.reload().page.expect_file_chooser() as chooser:
        arcade.click("More", "Settings", "Import save")
    chooser.value.set_files(exported)
    arcade.wait_until("localStorage['coinless:save']")
    assert stored_scores(arcade) == scores


def test_initials_follow_the_letters_of_a_french_keyboard(arcade):
    score_and_leave(arcade.open(INVADERS))
    arcade.click("Records", "Initials")
    arcade.control("Z").focus()  # Away from the text box, which would do the typing itself.
    devtools = arcade.page.context.new_cdp_session(arcade.page)
    for letter, code in (("m", "Semicolon"), ("a", "KeyQ"), ("z", "KeyW")):
        for kind in ("keyDown", "keyUp"):
            key = {"type": kind, "key": letter, "code": code, "text": letter * (kind == "keyDown")}
            devtools.send("Input.dispatchKeyEvent", key)
    arcade.press("Enter")
    arcade.wait_for_scene("records")
    assert [entry.initials for entry in stored_scores(arcade)] == ["MAZ"]


def test_with_storage_blocked_the_arcade_says_so_and_plays(arcade):
    arcade.page.add_init_script(BLOCK_STORAGE)
    arcade.open(INVADERS)
    arcade.read("the browser's storage is blocked")
    arcade.press("Escape")
    score_and_leave(arcade)


def test_a_bad_save_is_set_aside_and_the_arcade_says_so_and_plays(arcade):
    arcade.page.add_init_script("localStorage['coinless:save'] = '{oops';")
    arcade.open(INVADERS)
    arcade.read("Your save is damaged")
    arcade.press("Escape")
    score_and_leave(arcade)
    assert len(stored_scores(arcade)) == 1
    assert "{oops" in arcade.page.evaluate("Object.values(localStorage)")
