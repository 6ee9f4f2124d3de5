import pytest

from tests.browser.probe import Probe

SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_keys_come_once_by_position_and_shortcuts_stay_the_browsers(probe):
    keyboard = probe.page.keyboard
    probe.page.evaluate("""() => {
        window.taken = [];
        addEventListener("keydown", (event) => event.defaultPrevented && taken.push(event.code));
    }""")
    keyboard.down("Space")
    keyboard.down("Space")
    keyboard.up("Space")
    probe.page.dispatch_event("body", "keydown", {"key": "q", "code": "KeyA"})
    assert probe.poll() == [
        ("Key", "Space", True, " ", None),
        ("Key", "Space", False, "", None),
        ("Key", "KeyA", True, "q", None),
    ]

    for shortcut in ("Control+KeyP", "Alt+KeyD", "Meta+KeyS"):
        keyboard.press(shortcut)
    assert probe.poll() == [("Key", "KeyA", False, "", None)]
    assert probe.page.evaluate("taken") == ["Space", "Space", "KeyA"]


def test_blur_and_hiding_lose_the_focus_and_release_the_keys(probe):
    probe.page.keyboard.down("ArrowLeft")
    probe.page.evaluate("dispatchEvent(new Event('blur'))")
    probe.page.evaluate("dispatchEvent(new Event('focus'))")
    for hidden in (True, False):
        probe.page.evaluate(SET_HIDDEN, hidden)
    assert probe.poll() == [
        ("Key", "ArrowLeft", True, "", None),
        ("Key", "ArrowLeft", False, "", None),
        *[("Focus", False), ("Focus", True)] * 2,
    ]


LISTEN = """
import asyncio, js
js.heard = ""
async def listen():
    while True:
        await host.next_frame()
        js.heard += "".join(map(repr, host.poll()))
listener = asyncio.ensure_future(listen())
"""


@pytest.mark.parametrize(
    "leave",
    [f"({SET_HIDDEN})(true)", "dispatchEvent(new Event('pagehide'))"],
    ids=["hide", "close"],
)
def test_a_page_that_is_left_gets_a_frame_at_once_even_after_a_blur(probe, leave):
    probe.run(LISTEN)
    probe.page.evaluate("dispatchEvent(new Event('blur'))")
    probe.page.wait_for_function("heard")
    assert probe.page.evaluate(f"() => {{ heard = ''; {leave}; return heard; }}") == (
        "Focus(gained=False)"
    )
    probe.page.keyboard.press("KeyA")
    probe.page.wait_for_function("heard.includes('KeyA')")


def test_a_drag_is_followed_out_of_the_window_and_other_buttons_do_not_count(probe):
    mouse = probe.page.mouse
    mouse.move(10, 20)
    mouse.down()
    mouse.move(-5, 30)
    mouse.up()
    assert probe.poll() == [
        ("Pointer", "move", 10, 20, None),
        ("Pointer", "down", 10, 20, None),
        ("Pointer", "move", -5, 30, None),
        ("Pointer", "up", -5, 30, None),
    ]
    mouse.click(10, 20, button="middle")
    assert {event[1] for event in probe.poll()} == {"move"}


def test_a_mouse_that_leaves_is_reported_beyond_the_edge_and_opens_no_menu(probe):
    page = probe.page
    page.mouse.move(600, 100)
    page.mouse.move(800, 110)
    # Some browsers tell of the leaving with the last place inside.
    last_inside = {"pointerType": "mouse", "clientX": 800, "clientY": 110}
    page.dispatch_event("html", "pointerleave", last_inside)
    assert probe.poll()[-1] == ("Pointer", "move", 960, 110, None)
    page.mouse.move(-40, 300)
    assert probe.poll()[-1] == ("Pointer", "move", -40, 300, None)

    page.evaluate("addEventListener('contextmenu', (e) => (window.opens = !e.defaultPrevented))")
    page.mouse.click(300, 300, button="right")
    assert page.evaluate("opens") is False


def test_the_wheel_is_reported_in_css_pixels_and_small_turns_add_up(probe):
    for turn in ({"deltaY": 120}, {"deltaY": -1, "deltaMode": 1}, *[{"deltaY": 2}] * 3):
        probe.page.dispatch_event("#controls", "wheel", turn | {"bubbles": True})
    assert probe.poll() == [("Wheel", 120), ("Wheel", -32), ("Wheel", 6)]


def test_a_tap_acts_once_in_device_pixels_and_the_viewport_turns_with_the_phone(new_arcade):
    phone = {"width": 360, "height": 740}
    arcade = new_arcade(viewport=phone, device_scale_factor=3, has_touch=True, is_mobile=True)
    probe = Probe(arcade).open()
    assert probe.run("tuple(host.viewport())") == (1080, 2220, 3)
    probe.page.set_viewport_size({"width": 740, "height": 360})
    arcade.wait_frames()
    assert probe.run("tuple(host.viewport())") == (2220, 1080, 3)

    probe.page.touchscreen.tap(700, 100)
    down, up = probe.poll()
    finger = down[-1]
    assert finger is not None
    assert (down, up) == tuple(("Pointer", phase, 2100, 300, finger) for phase in ("down", "up"))
    assert probe.run("host.preferences().uses_touch")

    thumbs = [{"x": 50, "y": 300, "id": 1}, {"x": 700, "y": 300, "id": 2}]
    devtools = probe.page.context.new_cdp_session(probe.page)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": thumbs})
    left, right = probe.poll()
    assert (left[1:4], right[1:4]) == (("down", 150, 900), ("down", 2100, 900))
    assert left[-1] != right[-1]


@pytest.mark.parametrize("pixel_ratio", [1.5, 2])
def test_a_tap_lands_on_the_art_pixel_that_is_drawn_under_it(new_arcade, pixel_ratio):
    probe = Probe(new_arcade(device_scale_factor=pixel_ratio, has_touch=True)).open()
    scale = probe.run("stage = host.viewport().stage((97, 97)); host.show(stage, []); stage.scale")
    probe.page.touchscreen.tap(*probe.arcade.point(120, 90))
    assert [(x // scale, y // scale) for _, _, x, y, _ in probe.poll()] == [(120, 90)] * 2


def test_full_screen_is_entered_and_left(probe):
    probe.arcade.press("KeyF")
    for wanted in ("document.fullscreenElement", "!document.fullscreenElement"):
        probe.run("host.toggle_fullscreen()")
        assert probe.page.wait_for_function(f"Boolean({wanted})").json_value()
