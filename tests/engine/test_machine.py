from games.engine.controls import IDLE, Controls, Way
from games.engine.host import Focus, Key
from games.engine.run import Run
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
    assert rig.scene.run.changes[-1][1].held is Way.LEFT


def test_a_run_records_only_changes_of_the_controls():
    run = Run(playing().scene.run.setup, seed=1)
    for controls in (IDLE, IDLE, Controls(act=True), Controls(act=True), IDLE):
        run.step(controls)
    assert run.changes == [(0, IDLE), (2, Controls(act=True)), (4, IDLE)]


def test_a_sound_repeated_within_60_ms_is_heard_once():
    rig = playing()
    rig.host.sounds.clear()
    for _ in range(5):
        rig.cabinet.speaker.play("breakout/wall")
        rig.wait()
    assert rig.host.sounds == ["breakout/wall"] * 2
