from games.core.controls import Way
from games.engine.host import ControlUsed, Focus, Key
from tests.rig import Rig


def playing():
    rig = Rig("game=breakout&seed=3")
    rig.press("Enter")
    return rig


def test_losing_focus_pauses_goes_quiet_and_releases_all_keys():
    rig = playing()
    rig.send(Key("ArrowLeft", True))
    rig.send(Focus(False))
    assert (rig.status["scene"], rig.host.tune) == ("pause", None)
    paddle = rig.world.paddle.box
    rig.send(Focus(True))
    rig.press("Enter")
    rig.wait(120)
    assert (rig.status["scene"], rig.world.paddle.box) == ("play", paddle)


def test_two_keys_for_one_button_hold_it_until_both_are_up():
    rig = playing()
    rig.send(Key("ArrowLeft", True), Key("KeyA", True), Key("ArrowLeft", False))
    rig.wait(3)
    assert rig.controls.held is Way.LEFT


def test_a_sound_repeated_within_60_ms_is_heard_once():
    rig = playing()
    rig.host.sounds.clear()
    for _ in range(5):
        rig.services.speaker.play("breakout/wall")
        rig.wait()
    assert rig.host.sounds == ["breakout/wall"] * 2


def test_the_page_is_told_of_each_move_of_the_focus_that_its_controls_make_in_one_frame():
    rig = Rig("game=breakout")
    ids = {control.label: control.id for control in rig.host.outline.controls}
    told = []
    rig.host.show_outline = lambda _, outline: told.extend(
        control.label for control in outline.controls if control.has_focus
    )
    steps = ["Records", "More", "Start game"]
    rig.send(*(ControlUsed(ids[label], "focus") for label in steps))
    assert told == steps
