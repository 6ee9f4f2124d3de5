"""Saves and exported files on a desktop's disk."""

import errno
import glob
import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from platformdirs import user_data_path, user_downloads_path

from games.core.errors import StorageError

LOCK_PATIENCE_SECONDS = 1.0
LOCK_RETRY_SECONDS = 0.002
STALE_DRAFT_SECONDS = 60
"""No save takes this long, so an older draft is that of a process that was killed."""

if sys.platform == "win32":
    import msvcrt

    def _try_lock(descriptor: int) -> None:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except PermissionError as error:
            raise BlockingIOError from error

    def _unlock(descriptor: int) -> None:
        with suppress(OSError):
            msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _try_lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _unlock(descriptor: int) -> None:
        with suppress(OSError):
            fcntl.flock(descriptor, fcntl.LOCK_UN)


def save_folder() -> Path:
    return Path(os.environ.get("COINLESS_HOME") or user_data_path("coinless", appauthor=False))


def export_folder() -> Path:
    return Path(os.environ.get("COINLESS_HOME") or user_downloads_path())


def read_text(path: Path) -> str | None:
    try:
        # Bytes that are not UTF-8 survive the trip, so a damaged file can be kept as it was.
        return path.read_bytes().decode("utf-8", "surrogateescape")
    except FileNotFoundError:
        return None
    except NotADirectoryError as error:
        raise _cannot_write(path, error) from error
    except OSError as error:
        raise StorageError(f"the file {path} cannot be read ({error.strerror})") from error


def remove(path: Path) -> None:
    try:
        if os.path.lexists(path):  # A read-only disk refuses even to remove what is not there.
            path.unlink(missing_ok=True)
    except OSError as error:
        raise _cannot_write(path, error) from error


def replace_text(path: Path, text: str | bytes, is_precious: bool) -> None:
    """Whenever the process dies, the file holds all of the old text or all of the new."""
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    try:
        _write(draft, text, "wb", is_precious)
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise _cannot_write(path, error) from error
    for leftover in path.parent.glob(f"{glob.escape(path.stem)}.[0-9]*.tmp"):
        with suppress(OSError):
            if time.time() - leftover.stat().st_mtime > STALE_DRAFT_SECONDS:
                leftover.unlink()


def write_new(wanted: Path, text: str | bytes) -> Path:
    """Write to a name that is free: `name.json`, or else `name-2.json` and so on."""
    names = (wanted.with_stem(f"{wanted.stem}-{n}") if n > 1 else wanted for n in count(1))
    path = next(name for name in names if not os.path.lexists(name))
    try:
        _write(path, text, "xb")
    except OSError as error:
        if not isinstance(error, FileExistsError):  # Then the file is someone else's.
            with suppress(OSError):
                path.unlink()
        raise _cannot_write(path, error) from error
    return path


def _cannot_write(path: Path, error: OSError) -> StorageError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return StorageError("the disk is full")
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return StorageError(f"the folder {path.parent} is read-only")
    if error.errno in (errno.EEXIST, errno.ENOTDIR) and not path.parent.is_dir():
        return StorageError(f"{path.parent} is not a folder")
    return StorageError(f"the file {path} cannot be written ({error.strerror})")


def _write(path: Path, text: str | bytes, mode: str, waits_for_disk: bool = True) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open(mode) as file:
        file.write(text.encode("utf-8", "surrogateescape") if isinstance(text, str) else text)
        if waits_for_disk:
            file.flush()
            os.fsync(file.fileno())


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """The system frees the lock of a process that dies. If it cannot be had soon, do without."""
    with ExitStack() as stack:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            descriptor = stack.enter_context(path.open("ab")).fileno()
            _wait_for_lock(descriptor)
            stack.callback(_unlock, descriptor)
        yield


def _wait_for_lock(descriptor: int) -> None:
    deadline = time.monotonic() + LOCK_PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(BlockingIOError):
            return _try_lock(descriptor)
        time.sleep(LOCK_RETRY_SECONDS)
    raise TimeoutError
