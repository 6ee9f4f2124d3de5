"""Reads a file that the player has named or dropped."""

from pathlib import Path

from games.core.errors import CoinlessError
from games.engine.host import MOST_FILE_BYTES, FileOpened


def read_file(path: Path) -> bytes:
    """No more of it than is needed to see that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_FILE_BYTES + 1)
    except OSError as error:
        raise CoinlessError(f"cannot read {path}: {error.strerror}") from error


def opened(path: Path) -> FileOpened:
    try:
        return FileOpened(path.name, read_file(path))
    except CoinlessError:
        return FileOpened(path.name, None)
