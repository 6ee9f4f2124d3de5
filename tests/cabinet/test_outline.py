"""What the host is told of each screen, and what it can do with that."""

from games.engine.host import ControlUsed
from tests.cabinet.visits import visit


def control(rig, label):
    return next(each for each in rig.host.outline.controls if each.label == label)


def use(rig, label, *how):
    rig.send(ControlUsed(control(rig, label).id, *how))


def test_a_control_is_pressed_and_focused_by_its_id_and_a_stale_id_does_nothing():
    rig = visit("game=leap")
    start = control(rig, "Start game")
    assert (start.role, start.has_focus, start.box) == ("button", True, rig.button("Start game"))
    use(rig, "Records", "focus")
    assert control(rig, "Records").has_focus
    use(rig, "Records", "press")
    rig.send(ControlUsed(start.id, "press"))
    assert (rig.status["scene"], rig.host.outline.texts[0]) == ("records", "Records")


def test_switches_and_sliders_tell_their_state_and_take_a_new_one():
    rig = visit().follow("Settings")
    use(rig, "Music", "change", "1")
    use(rig, "Effects", "change", "nonsense")
    use(rig, "Scanlines", "press")
    assert (control(rig, "Music")[-3:], rig.host.volumes["music"]) == (("25%", 1, 4), 0.25)
    assert (control(rig, "Effects").value, control(rig, "Scanlines").is_on) == ("100%", True)


def test_pasted_initials_keep_only_three_letters():
    rig = visit("game=leap").follow("Records", "Initials")
    use(rig, "Initials", "change", "z <b>oe!")
    assert control(rig, "Initials").value == "ZBO"
