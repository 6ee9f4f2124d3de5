"""The field fills the screen, and all round it fits."""

from itertools import combinations

import pytest

from games.core.box import Box
from games.core.controls import Way
from games.engine.host import ControlUsed
from games.engine.stage import Viewport
from tests.modes import SETUPS, every_mode, kept_runs, name_of
from tests.rig import FakeHost, Rig

UPRIGHT, SIDEWAYS, DESK = (390, 664, 3), (844, 340, 3), (1280, 720, 1)
SIZES = [UPRIGHT, SIDEWAYS, DESK, (320, 454, 2), (375, 553, 2), (640, 280, 2), (667, 331, 2)]
SIZES += [(768, 1024, 2), (1280, 800, 1), (3840, 2160, 1)]


def link_of(setup):
    return f"game={setup.game.name}&mode={setup.mode_name}&seed=1"


def playing(link):
    return Rig(link).follow("Start game")


def watching(setup):
    return Rig(kept_runs()[f"{name_of(setup)}-1"]["link"][1:]).follow("Watch")


def resize(rig, size, device="touch"):
    """Gives the stage."""
    width, height, ratio = size
    viewport = Viewport(width * ratio, height * ratio, ratio)
    rig.services.input.device = device
    stage = viewport.stage(rig.screen.size(viewport))
    rig.screen.arrange(stage)
    return stage


@every_mode
@pytest.mark.parametrize("device", ["touch", "keys"])
def test_the_field_fills_the_screen_in_play_and_in_replays(setup, device):
    for rig in (playing(link_of(setup)), watching(setup)):
        stage = resize(rig, UPRIGHT, device)
        field = rig.button("Field")
        assert (field.x, field.width) == (0, stage.width)
        if setup.game.name in ("leap", "crossing"):
            assert field.height >= 0.6 * stage.height
        for size in (SIDEWAYS, DESK):
            stage = resize(rig, size, device)
            assert rig.button("Field").height >= 0.85 * stage.height


@pytest.mark.parametrize(("size", "most"), [(UPRIGHT, 1.34), (SIDEWAYS, 1.3), (DESK, 1.3)])
def test_text_is_about_one_size_in_every_game(size, most):
    scales = [resize(playing(link_of(setup)), size).scale for setup in SETUPS]
    assert max(scales) / min(scales) <= most


@every_mode
def test_no_widget_is_off_screen_overlapping_or_small(setup):
    practice = Rig(link_of(setup)).follow("More", "Practice")
    demo = Rig(link_of(setup))
    demo.router.show_demo()
    for rig in (playing(link_of(setup)), practice, watching(setup), demo):
        for device, hand in (("touch", "right"), ("touch", "left"), ("mouse", "right")):
            rig.services.settings.choose({"hand": hand})
            for size in SIZES:
                stage, widgets = resize(rig, size, device), rig.screen.widgets()
                case = (rig.screen.name, device, hand, size)
                assert widgets[0].label == "Field"
                for widget in widgets:
                    box = widget.box
                    assert box.within(Box(0, 0, *stage[:2])) == box, (widget.label, case)
                    assert min(box[2:]) * stage.scale >= 44 * size[2], (widget.label, case)
                    assert not getattr(widget, "is_clipped", False), (widget.label, case)
                assert not any(a.box.overlaps(b.box) for a, b in combinations(widgets, 2)), case


def test_a_tall_field_stays_tall_after_a_seek():
    rig = watching(next(setup for setup in SETUPS if setup.game.name == "crossing"))
    resize(rig, UPRIGHT)
    rig.screen.seek(0)
    assert rig.screen.playback.view.size == rig.button("Field")[2:]


def test_the_seek_bar_is_a_slider_in_seconds():
    rig = watching(SETUPS[0])
    rig.press("Space")
    bar = next(control for control in rig.host.outline.controls if control.role == "slider")
    rig.send(ControlUsed(bar.id, "change", "2"))
    while rig.screen.timeline.is_seeking:
        rig.wait()
    bar = next(control for control in rig.host.outline.controls if control.role == "slider")
    assert (rig.status["tick"], bar.step, bar.value[:7]) == (120, 2, "0:02 of")


@pytest.mark.parametrize("game", ["leap", "crossing"])
def test_a_click_moves_nothing_and_the_mouse_is_told_the_keys(game):
    rig = Rig(f"game={game}", FakeHost((1280, 800)))
    rig.press("Enter")
    rig.wait(30)
    before = (rig.host.stage, rig.host.outline.controls)
    rig.tap(*rig.field.centre, finger=None)
    assert (rig.host.stage, rig.host.outline.controls) == before
    assert [line.partition(":")[0] for line in rig.area.hint().splitlines()] == ["Keys", "Mouse"]


def test_joe_is_played_by_mouse_alone():
    rig = playing("game=crossing").follow("Go", "Left")
    assert Way.DOWN in [controls.tapped for controls in rig.told]
    assert Way.LEFT in [controls.held for controls in rig.told]


def test_the_aim_follows_the_mouse_over_a_button_and_out_of_the_window():
    rig = playing("game=breakout")
    for place, aim in (((-50, -50), 0), (rig.button("New Game").centre, rig.field.width)):
        rig.point("move", *place)
        assert rig.controls.aim == aim


def test_the_score_is_spoken_only_when_a_life_or_a_level_ends():
    rig = playing("game=invaders&seed=1")
    rig.host.announced.clear()
    rig.world.score = 50
    rig.wait(5)
    rig.world.lives = 1
    rig.wait(5)
    assert rig.host.announced == ["Lives 1. Score 50."]
