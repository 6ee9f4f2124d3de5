import pytest

from games.core.controls import Way
from games.engine.host import Focus, Key, Pad, Pointer
from games.engine.stage import Viewport
from tests.cabinet.visits import INVADERS, score_some, visit
from tests.rig import PHONES, FakeHost, Rig

FIRING = {
    "keys": lambda rig, spot: rig.press("Space"),
    "pad": lambda rig, spot: rig.push("A"),
    "mouse": lambda rig, spot: rig.tap(*spot, finger=None),
    "finger": lambda rig, spot: rig.tap(*spot),
}


def about_to_lose():
    rig = visit("game=breakout&seed=1").follow("Start game")
    rig.press("Space")
    rig.send(Key("ArrowLeft", True))
    return rig


@pytest.mark.parametrize("frames_between", [4, 20, 40])
@pytest.mark.parametrize("device", FIRING)
def test_results_stay_while_the_player_keeps_firing_and_answer_a_fresh_press(
    device, frames_between
):
    (twin := about_to_lose()).wait_for("results")
    rig, spot = about_to_lose(), twin.button("Play again").centre
    for _ in range(600 // frames_between):
        FIRING[device](rig, spot)
        rig.wait(frames_between)
    assert (rig.status["scene"], rig.services.saves.record(rig.setup).totals.plays) == (
        "results",
        1,
    )
    rig.wait(50)
    FIRING[device](rig, spot)
    assert rig.status["scene"] == "play"


@pytest.mark.parametrize("screen", [((1280, 720), 1), *PHONES], ids=["desk", "upright", "sideways"])
@pytest.mark.parametrize("finger", [None, 1])
def test_a_double_tap_acts_once_on_every_way_between_screens(screen, finger):
    rig = Rig(host=FakeHost(*screen))
    for label, scene in [
        ("Settings", "settings"),
        ("Done", "lobby"),
        ("PacMan", "title"),
        ("Start game", "play"),
        ("Pause", "pause"),
        ("Stats", "stats"),
        ("Back", "pause"),
        ("Settings", "settings"),
        ("Done", "pause"),
    ]:
        rig.wait(30)
        x, y = (round(each * rig.host.stage.scale) for each in rig.button(label).centre)
        for _ in range(2):
            rig.send(Pointer("down", x, y, finger), Pointer("up", x, y, finger))
            rig.wait(10)
        assert rig.status["scene"] == scene


@pytest.mark.parametrize("finger", [None, 1])
def test_a_double_tap_shares_once_and_a_later_tap_shares_again(finger):
    (rig := about_to_lose()).wait_for("results")
    rig.wait(60)
    for _ in range(2):
        rig.tap(*rig.button("Share").centre, finger)
        rig.wait(8)
    assert len(rig.host.shared) == 1
    assert len(rig.follow("Share").host.shared) == 2


@pytest.mark.parametrize(
    ("path", "yes", "scene"),
    [
        (["Exit"], "End run", "lobby"),
        (["Restart"], "Start again", "play"),
        (["Pause", "Exit"], "End run", "title"),
    ],
)
def test_whatever_ends_a_run_asks_first(path, yes, scene):
    rig = visit(INVADERS).follow("Start game")
    score, session = score_some(rig), rig.session
    rig.follow(*path)
    assert (rig.status["scene"], rig.screen.menu.focus.label) == ("confirm", "Cancel")
    rig.press("Space")
    assert (rig.session, rig.status["scene"]) == (session, "pause" if "Pause" in path else "play")
    rig.follow(path[-1], yes)
    assert (rig.status["scene"], rig.services.saves.record(session.setup).score) == (scene, score)


def hold_by_finger(rig):
    rig.point("down", *rig.button("Left").centre, 7)


def turn_the_phone(rig):
    rig.host.screen = Viewport(1480, 720, 2)


def pause_and_resume(rig):
    rig.press("Escape", "Escape")


HOLDS = [
    lambda rig: rig.send(Key("KeyA", True)),
    lambda rig: rig.send(Pad(0, x=-100)),
    hold_by_finger,
]


@pytest.mark.parametrize("hold", HOLDS, ids=["key", "stick", "finger"])
@pytest.mark.parametrize("upset", [turn_the_phone, pause_and_resume])
def test_a_direction_that_is_held_goes_on_working(hold, upset):
    rig = Rig("game=crossing", FakeHost(*PHONES[0]))
    rig.click("Start game", finger=1)
    rig.wait(30)
    hold(rig)
    upset(rig)
    rig.wait(70)
    assert (rig.status["scene"], rig.controls.held) == ("play", Way.LEFT)


@pytest.mark.parametrize(
    "lift", [lambda rig: rig.point("up", 0, 0, 7), lambda rig: rig.send(Focus(False))]
)
def test_a_finger_that_lifts_during_a_pause_holds_nothing_afterwards(lift):
    rig = Rig("game=crossing", FakeHost(*PHONES[0]))
    rig.click("Start game", finger=1)
    rig.wait(30)
    hold_by_finger(rig)
    rig.press("Escape")
    lift(rig)
    rig.press("Escape")
    rig.wait(70)
    assert rig.controls.held is None
