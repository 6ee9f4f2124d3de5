"""Breakout in a real window, played with the X server's own key and mouse events."""

import pytest

from games.cabinet.services.saves.format import decode
from games.core.box import Box
from games.engine.host import Key
from games.engine.stage import Viewport
from tests.rig import FakeHost, Rig


@pytest.fixture
def twin():
    return Rig("game=breakout&seed=7")


@pytest.fixture
def window(open_window, twin):
    """On the title screen."""
    window = open_window("play", "breakout", "--seed", "7")
    window.wait_to_look_like(twin)
    return window


def start(window, twin):
    window.press("Return")
    twin.press("Enter")
    window.wait_to_look_like(twin)


def wait_for_paddle(window, twin):
    """With the ball on it, which must be where the twin has it to the pixel."""
    field, ball = twin.field, twin.world.ball.box
    middle = Box(field.x + ball.x // 64 + 1, field.y + ball.y // 64 + 1, 5, 5)
    window.wait_to_look_like(twin, middle, likeness=1)


def resize_twin(twin, width, height):
    twin.host.screen = Viewport(width, height)
    twin.wait()


def saved_record(saves):
    return decode((saves / "save.json").read_text()).records["breakout/classic"]


def test_a_game_is_lost_by_keyboard_and_saved(window, twin, saves):
    start(window, twin)
    twin.send(Key("ArrowLeft", down=True))
    twin.wait(60)
    with window.holding("Left"):
        wait_for_paddle(window, twin)
    window.press("space")
    window.wait_until((saves / "save.json").exists, "the game to be lost")

    twin.press("Space")
    twin.wait_for("results")
    twin.wait(120)
    window.wait_to_look_like(twin)
    record = saved_record(saves)
    assert (record.totals.plays, record.totals.wins) == (1, 0)
    assert record.score == twin.world.score > 0
    assert window.close() == (0, "")
    assert saved_record(saves) == record


def test_a_game_is_lost_by_mouse_and_saved(window, twin, saves):
    def point(x, y):
        scale = twin.host.stage.scale
        window.point((x + 0.5) * scale, (y + 0.5) * scale)
        twin.point("move", x, y)

    point(*twin.button("Start game").centre)
    window.click()
    twin.click("Start game")
    window.wait_to_look_like(twin)

    field = twin.field
    point(field.x + 200, field.y + 100)
    twin.wait(10)
    wait_for_paddle(window, twin)
    window.click()
    window.wait_until((saves / "save.json").exists, "the game to be lost")

    twin.press("Space")
    twin.wait_for("results")
    assert saved_record(saves).score == twin.world.score > 0


@pytest.mark.parametrize("size", [(900, 520), (480, 860)], ids=["smaller", "upright"])
def test_the_picture_follows_the_size_of_the_window(window, twin, size):
    start(window, twin)
    window.resize(*size)
    resize_twin(twin, *size)
    window.wait_to_look_like(twin)
    wait_for_paddle(window, twin)


def test_f_enters_and_leaves_full_screen_and_play_goes_on(window, twin):
    start(window, twin)
    place = window.box
    for size in [(1440, 900), (1280, 720)] * 2:
        window.press("f")
        resize_twin(twin, *size)
        window.wait_to_look_like(twin)
    assert window.box == place

    window.resize(900, 520)
    resize_twin(twin, 900, 520)
    window.wait_to_look_like(twin)


def test_holding_f_enters_full_screen_once(window, twin):
    resize_twin(twin, 1440, 900)
    with window.holding("f"):
        window.wait_to_look_like(twin)
        start(window, twin)


def test_closing_the_window_during_a_run_exits_cleanly_and_keeps_the_run(window, twin, saves):
    start(window, twin)
    twin.send(Key("ArrowRight", down=True))
    twin.wait(60)
    with window.holding("Right"):
        wait_for_paddle(window, twin)
    assert window.close() == (0, "")
    later = Rig(host=FakeHost(storage={path.stem: path.read_text() for path in saves.iterdir()}))
    later.click("Continue")
    later.wait_for("pause")
    assert later.world.paddle == twin.world.paddle


def test_the_bare_command_opens_the_lobby(open_window, saves):
    window = open_window()
    window.wait_to_look_like(Rig())
    assert window.close() == (0, "")
    assert not any(saves.glob("*.json"))
