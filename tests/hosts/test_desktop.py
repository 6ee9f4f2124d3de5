"""The desktop host's window and saves, when they work and when they cannot."""

import asyncio
import errno
import os

import pygame
import pytest

from games.core.errors import CoinlessError, StorageError
from games.engine.host import Control, Outline, Pointer
from games.hosts.desktop import DesktopHost
from tests.hosts.virtual_pad import loaded_sdl


def test_sdl_falling_back_on_an_unseen_driver_means_there_is_no_display(monkeypatch):
    pygame.display.init()
    monkeypatch.delenv("SDL_VIDEODRIVER")
    with pytest.raises(CoinlessError, match=r"^cannot open a window: there is no display$"):
        DesktopHost()


def test_a_video_driver_that_will_not_start_is_named(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "teletype")
    with pytest.raises(CoinlessError, match=r"^cannot open a window: .*teletype"):
        DesktopHost()


def test_the_window_fits_a_small_screen(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1000, 600)])
    assert DesktopHost().viewport()[:2] == (900, 540)


def test_frames_end_once_the_window_is_closed():
    host = DesktopHost()
    assert asyncio.run(host.next_frame()) is not None
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    host.poll()
    assert asyncio.run(host.next_frame()) is None


def test_the_desktop_can_quit():
    host = DesktopHost()
    assert host.abilities().can_quit
    host.quit()
    assert asyncio.run(host.next_frame()) is None


def test_text_input_is_on_only_while_there_is_a_text_box():
    host, sdl = DesktopHost(), loaded_sdl()
    assert not sdl.SDL_IsTextInputActive()
    for role in ("textbox", "img"):
        host.show_outline(None, Outline((), (Control(0, role, "", None, True),), False))
        assert sdl.SDL_IsTextInputActive() == (role == "textbox")


def test_a_mouse_that_leaves_is_reported_where_it_is_on_the_desktop(monkeypatch):
    host = DesktopHost()
    left, top = host._window.position
    monkeypatch.setattr(pygame.mouse, "get_pos", lambda desktop: (left - 70, top + 20))
    pygame.event.post(pygame.event.Event(pygame.WINDOWLEAVE))
    assert Pointer("move", -70, 20) in host.poll()


def test_nothing_is_saved_at_first():
    assert DesktopHost().read_text("save") is None


def test_text_outlasts_the_host_in_a_folder_made_for_it(saves, monkeypatch):
    folder = saves / "not" / "yet"
    monkeypatch.setenv("COINLESS_HOME", str(folder))
    DesktopHost().write_text("save", "★ 50\n")
    assert DesktopHost().read_text("save") == "★ 50\n"
    assert list(folder.iterdir()) == [folder / "save.json"]


def test_a_file_that_is_not_text_can_be_set_aside_byte_for_byte(saves):
    (saves / "save.json").write_bytes(b"\xff\x00{\r\n\x80")
    host = DesktopHost()
    host.write_text("aside", host.read_text("save"))
    assert (saves / "aside.json").read_bytes() == b"\xff\x00{\r\n\x80"


def test_a_save_that_cannot_be_read_is_named(saves):
    (saves / "save.json").mkdir()
    with pytest.raises(StorageError, match=r"^the file .*save\.json cannot be read \(\w"):
        DesktopHost().read_text("save")


def test_a_save_that_cannot_be_written_is_named(saves, monkeypatch):
    (saves / "file").touch()
    monkeypatch.setenv("COINLESS_HOME", str(saves / "file"))
    with pytest.raises(StorageError, match=r"file is not a folder$"):
        DesktopHost().write_text("save", "new")


def test_empty_text_removes_the_file(saves):
    host = DesktopHost()
    for text in ("", "old", ""):
        host.write_text("save", text)
    assert host.read_text("save") is None
    assert not any(saves.iterdir())


@pytest.mark.parametrize(
    ("number", "cause"),
    [
        (errno.ENOSPC, "the disk is full"),
        (errno.EDQUOT, "the disk is full"),
        (errno.EROFS, "the folder {} is read-only"),
        (errno.EACCES, "the folder {} is read-only"),
    ],
)
def test_a_failed_save_or_export_says_why_and_leaves_the_old_save_and_no_litter(
    saves, monkeypatch, number, cause
):
    def refuse(_descriptor):
        raise OSError(number, os.strerror(number))

    host = DesktopHost()
    host.write_text("save", "old")
    monkeypatch.setattr(os, "fsync", refuse)
    for write in (host.write_text, host.offer_file):
        with pytest.raises(StorageError) as failure:
            write("save", "new")
        assert str(failure.value) == cause.format(saves)
    assert host.read_text("save") == "old"
    assert list(saves.iterdir()) == [saves / "save.json"]
