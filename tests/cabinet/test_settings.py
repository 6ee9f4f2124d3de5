import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.controls import Way
from games.engine.bindings import DEFAULTS, Bindings
from games.engine.host import Key, LinkOpened, SystemPreferences
from tests.rig import FakeHost, Rig


def set_up(*labels, storage=None):
    rig = Rig("game=breakout&seed=1", FakeHost(storage=storage))
    for label in ("More", "Settings", *labels):
        rig.click(label)
    return rig


def slide(rig, label, steps):
    """Tap a slider's name, and move it by keys."""
    rig.wait(24)
    rig.tap(rig.button(label).x + 30, rig.button(label).centre[1], finger=None)
    rig.press(*["ArrowLeft"] * steps)
    return rig


def next_visit(rig):
    again = Rig("game=breakout&seed=1", FakeHost(storage=rig.host.storage))
    again.click("Start game")
    again.services.input.device = "keys"
    return again


def test_volumes_and_scanlines_apply_at_once_and_are_saved():
    rig = slide(set_up("Scanlines"), "Music", 1)
    track = next(w.track for w in rig.screen.widgets() if w.label == "Effects")
    for phase, x in (("down", track.right), ("move", track.x), ("up", track.centre[0])):
        rig.point(phase, x, track.y, finger=1)
    rig.follow("Done")
    for host in (rig.host, next_visit(rig).host):
        assert (host.volumes, host.scanlines) == ({"music": 0.75, "effects": 0.5}, True)


def test_mute_is_saved():
    rig = Rig()
    rig.press("KeyM")
    again = next_visit(rig)
    assert (again.host.sounds, again.host.tune) == ([], None)


def test_half_speed_plays_half_the_ticks_and_marks_the_score():
    rig = next_visit(slide(set_up(), "Speed", 5))
    rig.wait(119)
    assert rig.status["tick"] == 60
    rig.press("Space")
    rig.wait(2)
    rig.wait_for("results")
    assert "At 50%" in rig.screen.speech()
    assert rig.services.saves.record(rig.setup).top[0].speed == 50


@pytest.mark.parametrize(
    ("system_asks", "presses", "shakes"), [(0, 0, True), (1, 0, False), (0, 1, False), (1, 1, True)]
)
def test_reduced_motion_follows_the_system_until_it_is_switched(system_asks, presses, shakes):
    rig = set_up()
    rig.host.system = SystemPreferences(wants_less_motion=bool(system_asks))
    rig.follow(*["Less motion"] * presses, "Done", "Back", "Start game")
    rig.view.effects.shake()
    assert (rig.view.effects.offset != (0, 0)) is shakes


def test_a_rebound_key_steers_and_is_named_in_the_hint_until_the_reset():
    rig = set_up("Keys", "Left")
    rig.press("KeyJ")
    again = next_visit(rig)
    again.send(Key("KeyJ", True), Key("ArrowRight", False))
    assert again.controls.held is Way.LEFT
    again.press("Escape")
    assert "J →" in again.screen.message
    rig.click("Reset")
    again = next_visit(rig)
    again.send(Key("KeyJ", True))
    assert again.controls.held is None


def test_a_gamepad_button_is_rebound():
    rig = set_up("Gamepad", "Action")
    rig.push("B")
    assert rig.status["scene"] == "rebinding"
    again = next_visit(rig)
    again.push("B")
    assert again.world.ball.is_served


@pytest.mark.parametrize("code", ["Escape", "Enter"])
def test_a_reserved_key_calls_the_question_off(code):
    rig = set_up("Keys", "Left")
    rig.press(code)
    assert (rig.status["scene"], dict(rig.services.saves.choices)) == ("rebinding", {})


KEYS = ["ArrowUp", "ArrowLeft", "KeyW", "KeyM", "KeyP", "Space", "KeyJ"]


@given(st.lists(st.tuples(st.sampled_from(list(DEFAULTS["keys"])), st.sampled_from(KEYS))))
def test_no_rebinding_leaves_a_button_without_a_key_or_changes_the_menus(changes):
    choices, standard = {}, Bindings({})
    for button, code in changes:
        choices |= Bindings(choices).rebound(button, code)
        assert Bindings(choices).action(code, in_menu=False) is button
    bindings = Bindings(choices)
    every_key = KEYS + " ".join(DEFAULTS["keys"].values()).split()
    assert {bindings.action(code, in_menu=False) for code in every_key} >= set(DEFAULTS["keys"])
    for code in ("ArrowUp", "ArrowLeft", "Enter", "Escape"):
        assert bindings.action(code, in_menu=True) is standard.action(code, in_menu=True)


def test_menus_and_results_are_announced_once():
    rig = Rig()
    rig.wait(5)
    rig.press("ArrowRight", "ArrowLeft")
    assert len(rig.host.announced) == 1
    rig.send(LinkOpened("game=breakout"))
    rig.press("Enter", "Space")
    rig.send(Key("ArrowLeft", True))
    rig.wait_for("results")
    assert rig.host.announced[-1].startswith("Game over. The ball got past you. Score ")


def test_motion_and_speed_reach_a_paused_run():
    rig = Rig("game=leap").follow("Start game", "Pause", "Settings", "Less motion")
    slide(rig, "Speed", 5)
    rig.follow("Done", "Resume").wait(62)
    tick = rig.status["tick"]
    rig.wait(100)
    assert (rig.view.effects.is_calm, rig.status["tick"] - tick) == (True, 50)
    assert rig.session.run.recording.speed == 50


def test_settings_show_that_sound_is_off_and_turn_it_on():
    rig = set_up(storage={"save": '{"version": 1, "records": {}, "choices": {"sound": "off"}}'})
    assert (rig.screen.focus.label, rig.screen.focus.is_on(), rig.host.tune) == (
        "Sound",
        False,
        None,
    )
    assert rig.follow("Sound").host.tune == "breakout"
