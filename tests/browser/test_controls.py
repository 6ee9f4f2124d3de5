"""The real controls that lie over the picture."""

import pytest
from playwright.sync_api import expect

from games.site.node import WEB
from tests.browser.test_games import fast_forward

SMALL_PHONE = {"viewport": {"width": 320, "height": 454}, "has_touch": True, "is_mobile": True}

OUTLINE = """
def control(id, role, label, has_focus=False, **state):
    return Control(id, role, label, Box(10, 30 * id, 50, 20), has_focus, **state)
controls = (
    control(1, "tab", "One", is_on=True),
    control(2, "tab", "Two"),
    control(3, "button", "<b>Go", has_focus=True),
    control(4, "switch", "Sound", is_on=True),
    control(5, "slider", "Music", value="50%", step=2, most=4),
    control(6, "textbox", "Initials", value="AB", most=3),
    control(7, "img", "Field"),
)
def show(controls):
    host.show_outline(Stage(480, 360, 2, 22), Outline(("Title", "<i>Words"), controls, False))
show(controls)
"""


def test_an_outline_is_mirrored_and_its_elements_outlive_a_change(probe):
    page, control = probe.page, probe.arcade.control
    probe.run(OUTLINE)
    expect(page.get_by_role("main")).to_match_aria_snapshot("""
        - heading "Title" [level=1]
        - paragraph: <i>Words
        - tablist:
          - tab "One" [selected]
          - tab "Two"
        - button "<b>Go"
        - switch "Sound" [checked]
        - slider "Music": "2"
        - textbox "Initials": AB
        - img "Field"
    """)
    assert control("Field", "img").bounding_box() == {"x": 20, "y": 420, "width": 100, "height": 40}
    expect(control("<b>Go")).to_be_focused()
    page.keyboard.press("Tab")
    probe.run("show(controls[2:])")
    expect(control("Sound", "switch")).to_be_focused()


def test_each_use_of_a_control_is_reported_once(probe):
    page, control = probe.page, probe.arcade.control
    probe.run(OUTLINE)

    def heard():
        return [event[:4] for event in probe.poll() if event[1] != "move"]

    control("Music", "slider").click(position={"x": 95, "y": 5})
    control("Sound", "switch").click()
    assert [event[:2] for event in heard()] == [("Pointer", "down"), ("Pointer", "up")] * 2
    control("Sound", "switch").evaluate("button => button.click()")
    control("Music", "slider").fill("3")
    assert [event[1:] for event in heard() if event[2] != "focus"] == [
        (4, "press", ""),
        (5, "change", "3"),
    ]
    for key in ("Enter", "Space"):
        control("<b>Go").press(key)
        assert [event[:3] for event in heard()] == [("Key", key, True), ("Key", key, False)]

    control("Initials", "textbox").focus()
    for key in ("ArrowLeft", "End", "c", "Enter"):
        page.keyboard.press(key)
    focus, change, *keys = heard()
    assert (focus[1:], change[1:]) == ((6, "focus", ""), (6, "change", "ABc"))
    assert [key[1] for key in keys] == ["Enter", "Enter"]
    expect(control("Initials", "textbox")).to_have_value("AB")  # No outline has accepted it.


def test_tab_and_the_arrows_move_one_focus_and_space_never_pauses(arcade):
    page = arcade.open().page
    arcade.click("Settings")
    arcade.control("Sound", "switch").focus()
    arcade.press("Space", "Tab", "ArrowLeft")
    expect(arcade.control("Sound", "switch")).not_to_be_checked()
    expect(arcade.control("Music", "slider")).to_have_value("3")
    arcade.press("Escape", "ArrowRight")
    assert page.locator(":focus").get_attribute("class") == "lit"

    arcade.click("Invaders", "Start game")
    arcade.control("Pause").focus()
    page.keyboard.down("Space")
    arcade.wait_until("status.score > 0")
    page.keyboard.up("Space")
    arcade.wait_frames()
    assert arcade.status()["scene"] == "play"
    arcade.press("Enter")
    arcade.wait_for_scene("pause")
    expect(arcade.control("Resume")).to_be_focused()


@pytest.mark.parametrize("reach", ["tap", "focus"])
def test_a_control_that_is_scrolled_out_of_view_can_be_reached(new_arcade, reach):
    arcade = new_arcade(**SMALL_PHONE).open()
    arcade.tap("Settings")
    for name, role in (("Import save", "button"), ("Sound", "switch")):
        control = arcade.control(name, role)
        expect(control).not_to_be_in_viewport(ratio=1)
        getattr(control, reach)()
        expect(control).to_be_focused()
        expect(control).to_be_in_viewport(ratio=0.9)
        assert "lit" in control.get_attribute("class")


def test_a_double_tap_opens_one_screen(new_arcade):
    arcade = new_arcade(**SMALL_PHONE).open("#game=invaders")
    box = arcade.control("Records").bounding_box()
    # Both taps come before the next frame, however busy the machine is.
    arcade.page.evaluate(
        "() => { window.requestAnimationFrame = () => 0; performance.now = () => 0; }"
    )
    for _ in range(2):
        arcade.page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
        assert arcade.status()["scene"] == "records"
    assert (
        arcade.page.locator("#controls button").first.evaluate(
            "button => getComputedStyle(button).pointerEvents"
        )
        == "none"
    )


def test_axe_finds_no_violation_on_any_screen(arcade):
    page, seen = arcade.page, set()
    page.add_init_script("delete Navigator.prototype.clipboard")
    arcade.open("#game=pong")
    page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))

    def check(*names):
        """Check the screen, and each one that these buttons lead to."""
        for name in (None, *names):
            if name == "Escape":
                arcade.press(name)
                continue
            if name:
                arcade.click(name)
            found = page.evaluate("""async () => (await axe.run()).violations
                .map(({ id, nodes }) => [id, nodes.map((node) => node.html)])""")
            assert not found, arcade.status()["scene"]
            seen.add(arcade.status()["scene"])

    def go(link, scene="title"):
        page.goto(arcade.url + link)
        arcade.wait_for_scene(scene)

    check("Dismiss", "Settings", "Keys", "Escape", "Escape")
    check("Today", "Calendar")
    go("#game=crossing")
    check("Customize", "Escape", "More", "Escape", "Records", "Escape")
    check("Workshop", "New level", "Edit", "Paint")
    arcade.control("Level").click()
    check("Share", "Escape")
    go("#game=breakout")
    check("Workshop", "New level", "Edit")
    arcade.control("Level").click()
    check("Set up", "Back")
    go("#game=invaders&seed=7")
    check("Instructions", "Escape", "Start game")
    page.keyboard.down("Space")
    arcade.wait_until("status.score > 0")
    page.keyboard.up("Space")
    check("Pause", "Stats", "Escape", "Exit", "Escape", "Resume")
    fast_forward(arcade)
    arcade.wait_for_scene("results")
    check("Initials", "Escape", "Share", "Close", "More ways to share", "Clip")
    check("Escape", "Escape", "Watch")
    go("#", "lobby")
    arcade.wait_for_scene("attract")
    check()
    assert len(seen) >= 17, seen
