"""Gamepads in the page, through a stand-in for `navigator.getGamepads`."""

from games.engine.pads import BUTTONS
from tests.browser.test_games import fast_forward
from tests.hosts.pad_tour import tour

UP, DOWN, LEFT, RIGHT = (1 << button for button in range(12, 16))

STAND_IN = """
window.pads = [null, null];
navigator.getGamepads = () => pads;
window.hold = async (down, axes = [0, 0, 0, 0], mapping = "standard") => {
    const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: down.includes(at) }));
    if (!pads[1]) dispatchEvent(new Event("gamepadconnected"));
    pads[1] = { index: 1, connected: true, mapping, buttons, axes };
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
};
void 0;
"""


def test_each_game_is_started_played_paused_and_left_by_gamepad_and_unplugging_pauses(arcade):
    arcade.open().page.evaluate(STAND_IN)
    fast_forward(arcade)

    def push(name):
        button = BUTTONS.index(f"Pad{name}")
        arcade.page.evaluate("button => hold([button]).then(() => hold([]))", button)

    tour(push, arcade.status)
    push("A")
    push("A")
    arcade.wait_for_scene("play")
    arcade.page.evaluate("pads[1] = null")
    assert arcade.wait_for_scene("pause")["outcome"] is None


def test_buttons_sticks_and_hats_are_heard_and_a_browser_may_have_no_gamepads(probe):
    page = probe.page

    def hold(down, axes, mapping=""):
        page.evaluate("state => hold(...state)", [down, axes, mapping])
        return [event[2:] for event in probe.poll()]

    def unplug(script="pads[1] = null"):
        page.evaluate(f"() => {{ {script} }}")
        assert probe.poll() == [("PadUnplugged", 1)]

    page.evaluate(STAND_IN)
    assert hold([0, 12, 15, 16], [-1, 0.5, 1, 1], "standard") == [(1 | UP | RIGHT, -100, 50)]
    assert probe.poll() == []
    unplug()

    # A hat on one axis, as on Windows and macOS.
    for value, ways in [(9 / 7, None), (-1, UP), (-1 / 7, DOWN | RIGHT), (5 / 7, LEFT), (9 / 7, 0)]:
        assert hold([], [0] * 9 + [value]) == ([] if ways is None else [(ways, 0, 0)])
    unplug()

    # A hat on two axes, as on Linux, after triggers that rest at -1.
    sticks_and_triggers = [0, 0, -1, 0, 0, -1]
    assert hold([], [*sticks_and_triggers, 0, 0]) == []
    assert hold([], [*sticks_and_triggers, -1, 1]) == [(LEFT | DOWN, 0, 0)]
    unplug()
    assert hold([], sticks_and_triggers) == []

    unplug("navigator.getGamepads = () => { throw new DOMException('', 'SecurityError'); }")
    page.evaluate("navigator.getGamepads = undefined")
    assert probe.poll() == []
