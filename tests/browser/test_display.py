import inspect

import numpy as np
import pygame
import pytest

from games.engine.host import CLIP, OPAQUE, RECT, SPRITE
from games.engine.stage import Stage
from games.hosts.desktop import DesktopHost
from tests.browser import scripted
from tests.browser.probe import Probe

# Each host rounds in its own way when it blends a see-through colour.
ROUNDING = 3


@pytest.fixture
def desktop():
    yield DesktopHost()
    pygame.quit()


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def open_beside(desktop, new_arcade):
    width, height, _ = desktop.viewport()
    return Probe(new_arcade(viewport={"width": width, "height": height})).open()


def assert_same_picture(probe, desktop, scale=1):
    """Compares the middles of pixels this large: at a fractional scale, their edges may differ."""
    ours, theirs = pixels(probe.arcade.screenshot()), pixels(desktop.screen)
    middles = np.ix_(*(np.arange(scale / 2, side, scale).astype(int) for side in ours.shape[:2]))
    ours, theirs = ours[middles], theirs[middles]
    assert ours.any()
    differing = np.argwhere(np.abs(ours - theirs).max(axis=2) > ROUNDING)
    assert not len(differing), f"from {differing.min(axis=0)} to {differing.max(axis=0)}"


@pytest.mark.parametrize(
    ("link", "keys", "frames", "scene"),
    [
        ("", [], 20, "lobby"),
        ("game=breakout&seed=7", ["Enter", "ArrowLeft", "Space"], 160, "play"),
        ("game=breakout&seed=7", ["Enter", "Space", "Escape"], 120, "pause"),
    ],
)
def test_both_hosts_show_the_same_picture_for_the_same_state(
    desktop, new_arcade, link, keys, frames, scene
):
    probe = open_beside(desktop, new_arcade)
    probe.run(f"{inspect.getsource(scripted)}\nplay(host, {link!r}, {keys!r}, {frames})")
    scripted.play(desktop, link, keys, frames)
    assert probe.arcade.status()["scene"] == scene
    canvas = probe.page.locator("canvas").bounding_box()
    assert_same_picture(probe, desktop, canvas["width"] / probe.arcade.stage_size()[0])


def test_both_hosts_clip_blend_and_replace_images_alike(desktop, new_arcade):
    probe = open_beside(desktop, new_arcade)
    width, height, _ = desktop.viewport()
    stage = Stage(width // 8 + 1, height // 8 + 1, 8, 6)
    commands = [
        *(RECT, 0, 0, stage.width, stage.height, ord("b"), OPAQUE),
        *(SPRITE, -4, -4, 16, 16, 3, OPAQUE),
        *(RECT, 20, 5, 30, 30, ord("_"), 100),
        *(CLIP, 30, 10, 10, 10, 0, OPAQUE),
        *(SPRITE, 28, 8, 16, 16, 3, 100),
        *(CLIP, 50, 10, 10, 10, 0, OPAQUE),
        *(RECT, -9, -9, 200, 200, ord("Y"), OPAQUE),
    ]
    for image in ((3, 1, 1, bytes(4)), (3, 16, 16, bytes(range(256)) * 4)):
        desktop.load_image(*image)
        probe.run(f"host.load_image{image}")
    desktop.show(stage, commands)
    probe.run(f"host.show({stage}, {commands})")
    assert_same_picture(probe, desktop)


@pytest.mark.parametrize("pixel_ratio", [1.25, 3])
def test_the_stage_fills_the_screen_with_hard_edges(new_arcade, pixel_ratio):
    arcade = new_arcade(viewport={"width": 360, "height": 740}, device_scale_factor=pixel_ratio)
    Probe(arcade).open().run("""
stage = host.viewport().stage((97, 97))
commands = [RECT, 0, 0, stage.width, stage.height, ord("6"), OPAQUE]
for x in range(0, stage.width, 2):
    commands += [RECT, x, x, 1, stage.height, ord("R"), OPAQUE]
host.show(stage, commands)
""")
    colours = np.unique(pixels(arcade.screenshot()) @ [0x10000, 0x100, 1])
    assert list(colours) == [0xF2504F, 0xF7F5EF]


def test_frames_leave_nothing_behind_in_pythons_memory(probe):
    probe.run("""
import gc, sys
async def count_blocks():
    for frames in (10, 100):
        gc.collect()
        before = sys.getallocatedblocks(), len(gc.get_objects())
        for _ in range(frames):
            await host.next_frame()
            host.poll(), host.viewport(), host.load_image(0, 1, 1, bytes(4))
            host.show(Stage(1, 1, 1, 1), [SPRITE, 0, 0, 1, 1, 0, OPAQUE])
    gc.collect()
    js.growth = max(sys.getallocatedblocks() - before[0], len(gc.get_objects()) - before[1])
import asyncio
task = asyncio.ensure_future(count_blocks())
""")
    probe.arcade.wait_until("window.growth !== undefined")
    assert probe.page.evaluate("growth") < 50


def test_both_hosts_darken_the_foot_of_each_row_until_scanlines_are_off(desktop, new_arcade):
    probe = open_beside(desktop, new_arcade)
    width, height, _ = desktop.viewport()
    stage = Stage(width // 4 + 1, height // 4 + 1, 4, 11)
    commands = [RECT, 0, 0, stage.width, stage.height, ord("6"), OPAQUE]
    for on, dark_rows in ((True, list(range(3, height, 4))), (False, [])):
        desktop.set_scanlines(on)
        desktop.show(stage, commands)
        probe.run(f"host.set_scanlines({on}); host.show({stage}, {commands})")
        assert_same_picture(probe, desktop)
        assert list(np.flatnonzero(pixels(desktop.screen)[0, :, 0] < 200)) == dark_rows


def test_less_motion_is_followed_live_and_an_announcement_stays_text(probe):
    assert probe.run("tuple(host.preferences())") == (False, False)
    probe.page.emulate_media(reduced_motion="reduce")
    assert probe.run("tuple(host.preferences())") == (True, False)
    probe.run("host.announce('<b>Level</b>')")
    assert probe.page.text_content("[aria-live=polite]#announcer") == "<b>Level</b>"
