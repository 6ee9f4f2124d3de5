"""What Safari, iPhones and the browsers inside chat apps need."""

import pytest
from playwright.sync_api import expect

from tests.browser.probe import Probe

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
IPHONE = """
delete Document.prototype.fullscreenEnabled;
delete Navigator.prototype.vibrate;
navigator.standalone = false;
"""
NOTE_THE_EVENT = """
window.during = [];
HTMLInputElement.prototype.click = function () { during.push(this.isConnected && event?.type); };
Element.prototype.requestFullscreen = async () => { during.push(event?.type); };
"""
ON_IPHONE = {"has_silent_switch", "has_home_screen", "may_forget"}


def test_the_picker_and_full_screen_open_inside_the_players_own_event(new_arcade):
    arcade = new_arcade(**PHONE)
    arcade.page.add_init_script(NOTE_THE_EVENT)
    arcade.open().tap("Settings", "Full screen", "Import save")
    arcade.press("Enter", "KeyF")
    arcade.control("Import save").evaluate("button => button.click()")
    assert arcade.page.evaluate("during") == ["pointerup"] * 2 + ["keydown"] * 2 + ["click"]


@pytest.mark.parametrize(
    ("script", "abilities"),
    [
        ("", {"can_vibrate", "can_fill_screen"}),
        (IPHONE, ON_IPHONE),
        (IPHONE + "navigator.standalone = true;", {"has_silent_switch"}),
    ],
    ids=["android", "iphone", "home-screen"],
)
def test_abilities_follow_the_browsers_features(new_arcade, script, abilities):
    arcade = new_arcade(**PHONE)
    arcade.page.add_init_script(script)
    found = Probe(arcade).open().run("host.abilities()._asdict()")
    assert {name for name, is_so in found.items() if is_so} == {"can_record", *abilities}


def test_a_phone_vibrates_and_is_asked_once_to_keep_the_save(new_arcade):
    arcade = new_arcade(**PHONE)
    arcade.page.add_init_script("""
        window.calls = [];
        navigator.vibrate = (milliseconds) => calls.push(milliseconds);
        navigator.storage.persist = async () => calls.push("persist");
    """)
    probe = Probe(arcade).open()
    arcade.page.touchscreen.tap(9, 9)
    probe.run("host.write_text('run', 'a', is_precious=False); host.vibrate(30)")
    probe.run("host.write_text('save', 'a'); host.write_text('save', 'b')")
    assert arcade.page.evaluate("calls") == [30, "persist"]


def test_a_long_link_that_cannot_be_copied_and_a_file_are_shown_whole(new_arcade):
    arcade = new_arcade(**PHONE, permissions=["clipboard-read"])
    page = arcade.page
    page.add_init_script("delete Navigator.prototype.share; delete Clipboard.prototype.writeText")
    probe = Probe(arcade).open()
    link = "https://example.test/#run=" + "A" * 5000
    calls = {f"share('Go!', {link!r})": f"Go! {link}", "offer_file('a.json', '<b>')": "<b>"}
    for call, text in calls.items():
        probe.run(f"host.{call}")
        expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_value(text)
        arcade.tap("Copy")
        expect(page.get_by_role("status")).to_have_text("Copied.")
        assert page.evaluate("navigator.clipboard.readText()") == text
        arcade.control("Close").press("Enter")
        expect(page.get_by_role("dialog")).to_be_hidden()
    assert probe.poll() == []
