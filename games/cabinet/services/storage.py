"""The host's storage, with its failures told to the player."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from zlib import crc32

from games.core.errors import StorageError
from games.engine.host import Host

KEPT_RUNS = "runs"
"""The key of the replays that are given up when anything else needs their room."""


class Storage:
    """Each kind of failure is told once. It is raised every time, so that the caller can retry."""

    def __init__(self, host: Host, tell: Callable[[str], None]) -> None:
        self._host = host
        self._tell = tell
        self._told: set[str] = set()

    def read(self, key: str) -> str:
        """Stored text, which is empty if there is none. Raises StorageError."""
        with self._telling():
            return self._host.read_text(key) or ""

    def write(self, key: str, text: str, is_precious: bool = True) -> None:
        """Empty text removes the key. Raises StorageError."""
        with self._telling():
            try:
                self._host.write_text(key, text, is_precious)
            except StorageError:
                if not (text and self._host.read_text(KEPT_RUNS)):
                    raise
                self._host.write_text(KEPT_RUNS, "")
                self._host.write_text(key, text, is_precious)

    def try_to_write(self, key: str, text: str) -> None:
        """Store something that the arcade can do without."""
        with suppress(StorageError):
            self._host.write_text(key, text, is_precious=False)

    def set_aside(self, key: str, text: str) -> str:
        """Keep text that cannot be read under a name of its own, and give that name."""
        self.write(name := aside_name(key, text), text)
        return name

    def lock(self) -> AbstractContextManager[object]:
        return self._host.lock_storage()

    @contextmanager
    def _telling(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            if str(error) not in self._told:
                self._told.add(str(error))
                self._tell(
                    f"Scores cannot be kept, because {error}. "
                    "To keep them, choose Export save in Settings before you leave."
                )
            raise


def aside_name(key: str, text: str) -> str:
    return f"{key}-aside-{checksum(text)}"


def checksum(text: str) -> str:
    return f"{crc32(text.encode('utf-8', 'replace')):08x}"
