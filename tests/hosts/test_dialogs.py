"""Imports and exports, with a script in the place of the system's dialog."""

import sys

import pytest

from games.engine.host import FileOpened, Message
from games.hosts import desktop_dialogs, desktop_storage
from games.hosts.desktop import DesktopHost
from games.hosts.desktop_files import DesktopFiles
from tests.hosts.xvfb import wait_until


@pytest.fixture
def files_with(monkeypatch, tmp_path):
    """Gives the files of a desktop whose dialog runs this Python, and which exports to tmp_path."""
    monkeypatch.delenv("COINLESS_HOME")
    monkeypatch.setattr(desktop_storage, "export_folder", lambda: tmp_path)

    def files_with(script, program=sys.executable):
        command = [program, "-X", "utf8", "-c", script]
        monkeypatch.setattr(desktop_dialogs, "_command", lambda *_: command)
        return DesktopFiles(has_screen=True)

    return files_with


def outcome(files):
    news = []
    wait_until(lambda: news.extend(files.poll()) or not files.is_asking, "the dialog to close")
    return news


def test_a_file_is_saved_where_the_player_says_and_opened_from_there(files_with, tmp_path):
    path = tmp_path / "my scores ★.json"
    path.write_text("old")
    files = files_with(f"print({str(path)!r})")
    assert files.offer("save.json", "new") == "Choose where to save save.json."
    assert outcome(files) == [Message(f"Saved as {path.name} in {tmp_path}.")]
    assert files.pick()
    assert outcome(files) == [FileOpened(path.name, b"new")]


def test_a_cancelled_dialog_saves_and_opens_nothing(files_with, tmp_path):
    files = files_with("exit(1)")
    files.offer("save.json", "new")
    assert outcome(files) == [Message("Nothing was saved.")]
    files.pick()
    assert outcome(files) == list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("program", [sys.executable, "no-such-dialog"], ids=["broken", "missing"])
def test_without_a_dialog_files_go_to_downloads_and_come_by_dropping(files_with, tmp_path, program):
    files = files_with("exit(5)", program)
    files.offer("save.json", "new")
    outcome(files)
    assert (tmp_path / "save.json").read_text() == "new"
    assert not files.pick() or outcome(files) == [Message("Drop the file on this window.")]


def test_a_place_that_cannot_be_written_is_named(files_with, tmp_path):
    (tmp_path / "file").touch()
    files = files_with(f"print({str(tmp_path / 'file' / 'save.json')!r})")
    files.offer("save.json", "new")
    assert outcome(files)[0].text.endswith("file is not a folder.")


def test_an_open_dialog_holds_nothing_up_and_is_closed_with_the_window(files_with):
    files = files_with("import time; time.sleep(600)")
    assert (files.pick(), files.poll(), files.is_asking) == (True, [], True)
    files.close()
    assert not files.is_asking


def test_no_dialog_opens_without_a_screen_or_for_an_export_to_coinless_home(saves):
    assert not DesktopHost().pick_file()
    assert DesktopFiles(has_screen=True).offer("a.json", "1") == f"Saved as a.json in {saves}."
