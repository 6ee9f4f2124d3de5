"""The base of what is stored under one key, which several windows may change at once."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from games.cabinet.services.storage import Storage
from games.core.errors import StorageError

Content = TypeVar("Content")


class Stored(ABC, Generic[Content]):
    """A change waits in a list until it has been stored, and is made again on whatever is read.

    So nothing is lost while storage fails, even if another window stores changes meanwhile.
    """

    def __init__(self, storage: Storage, empty: Content) -> None:
        self._storage = storage
        self._stored = empty
        """What this window has seen in storage."""
        self._current = empty
        """The same, with the waiting changes made."""
        self._changes: list[Callable[[Content], object]] = []

    @abstractmethod
    def _read(self) -> None:
        """Bring `_stored` up to date. Raises StorageError."""

    @abstractmethod
    def _copy_of_stored(self) -> Content: ...

    @abstractmethod
    def _write(self) -> None:
        """Store `_current`. Raises StorageError."""

    @property
    def is_stored(self) -> bool:
        return not self._changes

    def refresh(self) -> None:
        """Take in what other windows have stored, and store any change that is waiting."""
        with suppress(StorageError), self._storage.lock():
            try:
                self._read()
            finally:
                self._current = self._copy_of_stored()
                for change in self._changes:
                    change(self._current)
            if self._changes:
                self._write()
                self._stored, self._changes = self._current, []

    def _change(self, change: Callable[[Content], object]) -> None:
        self._changes.append(change)
        self.refresh()
