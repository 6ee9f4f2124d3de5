"""Desktop saves when processes die or race, and files that are handed to the player."""

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from games.cabinet.services.saves.store import Saves
from games.cabinet.services.storage import Storage
from games.core.errors import StorageError
from games.hosts import desktop_storage
from games.hosts.desktop import DesktopHost
from tests.hosts.saver import SETUP, save


@pytest.fixture
def start_savers():
    """Starts a process for each list of arguments, and lets them all go at the same moment."""
    with ExitStack() as stack:

        def start(*argument_lists):
            savers = []
            for arguments in argument_lists:
                command = [sys.executable, "-m", "tests.hosts.saver", *map(str, arguments)]
                pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
                saver = subprocess.Popen(command, cwd=Path(__file__).parents[2], **pipes)
                savers.append(stack.enter_context(saver))
                stack.callback(saver.kill)
            for saver in savers:
                assert "ready\n" in saver.stdout
            for saver in savers:
                print(file=saver.stdin, flush=True)
            return savers

        yield start


def open_saves():
    return Saves(Storage(DesktopHost(), pytest.fail), pytest.fail)


def top_scores():
    return [entry.score for entry in open_saves().record(SETUP).top]


def test_a_process_killed_while_it_saves_leaves_a_whole_save_and_no_lock(
    start_savers, saves, monkeypatch
):
    (saver,) = start_savers([10, "--stall", 20])
    assert saver.stdout.readline() == "stalled\n"
    saver.kill()
    saver.wait()
    assert top_scores() == [10]

    (draft,) = saves.glob("*.tmp")
    os.utime(draft, (0, 0))
    monkeypatch.setattr(desktop_storage.time, "sleep", lambda _: pytest.fail("still locked"))
    save(open_saves(), 30)
    assert top_scores() == [30, 10]
    assert not draft.exists()


def test_a_process_that_hangs_with_the_lock_does_not_stop_another(start_savers, saves, monkeypatch):
    (saver,) = start_savers(["--stall", 20])
    assert saver.stdout.readline() == "stalled\n"
    monkeypatch.setattr(desktop_storage, "LOCK_PATIENCE_SECONDS", 0.01)
    save(open_saves(), 30)
    assert top_scores() == [30]
    assert len(list(saves.glob("*.tmp"))) == 1


def test_two_processes_saving_at_once_lose_no_score(start_savers):
    for saver in start_savers(range(1, 41, 2), range(2, 41, 2)):
        assert saver.wait() == 0
    record = open_saves().record(SETUP)
    assert (record.totals.plays, record.totals.points) == (40, sum(range(41)))
    assert top_scores() == list(range(40, 30, -1))


def test_a_file_is_offered_under_a_free_name_and_its_place_is_told(saves):
    host = DesktopHost()
    assert host.offer_file("mine.json", "one") == f"Saved as mine.json in {saves}."
    assert host.offer_file("mine.json", "two") == f"Saved as mine-2.json in {saves}."
    files = {path.name: path.read_text() for path in saves.iterdir()}
    assert files == {"mine.json": "one", "mine-2.json": "two"}


def test_without_a_home_of_its_own_a_file_goes_to_downloads(tmp_path, monkeypatch):
    host = DesktopHost()
    monkeypatch.delenv("COINLESS_HOME")
    monkeypatch.setattr(desktop_storage, "user_downloads_path", lambda: tmp_path)
    host.offer_file("mine.json", "one")
    assert (tmp_path / "mine.json").read_text() == "one"


def test_a_folder_that_cannot_be_made_fails_the_file_but_not_the_lock(saves, monkeypatch):
    (saves / "file").touch()
    monkeypatch.setenv("COINLESS_HOME", str(saves / "file"))
    host = DesktopHost()
    with pytest.raises(StorageError, match=r"file is not a folder$"), host.lock_storage():
        host.offer_file("mine.json", "one")


def test_a_file_whose_name_looks_like_a_pattern_is_saved_and_clears_no_other(tmp_path):
    (other := tmp_path / "a.1.tmp").touch()
    os.utime(other, (0, 0))
    for name in ("[a].json", *["best**.json"] * (sys.platform != "win32")):
        desktop_storage.replace_text(tmp_path / name, "kept", is_precious=False)
        assert (tmp_path / name).read_text() == "kept"
    assert other.exists()
