"""Imports and exports on a desktop: by the system's dialogs, or without them if there are none."""

import os
from pathlib import Path

from games.core.errors import StorageError
from games.engine.host import FileOpened, Message
from games.hosts import desktop_storage as storage
from games.hosts.desktop_dialogs import FileDialog, NoDialogError
from games.hosts.files import opened


class DesktopFiles:
    def __init__(self, has_screen: bool) -> None:
        self._has_screen = has_screen
        self._dialog: FileDialog | None = None
        self._export: tuple[str, str | bytes] | None = None
        """The name and content that the open dialog is to find a place for."""

    @property
    def is_asking(self) -> bool:
        return self._dialog is not None

    def pick(self) -> bool:
        return self._ask(None)

    def offer(self, name: str, content: str | bytes) -> str:
        """COINLESS_HOME has already said where exports go."""
        if not os.environ.get("COINLESS_HOME") and self._ask((name, content)):
            return f"Choose where to save {name}."
        return _save_unasked(name, content)

    def poll(self) -> list[FileOpened | Message]:
        """What came of the dialog, if it has just closed."""
        if self._dialog is None or self._dialog.is_open:
            return []
        dialog, self._dialog = self._dialog, None
        if self._export:
            return [Message(_finish_export(dialog, *self._export))]
        try:
            return [opened(path)] if (path := dialog.choice()) else []
        except NoDialogError:
            return [Message("Drop the file on this window.")]

    def close(self) -> None:
        if self._dialog:
            self._dialog.close()
            self._dialog = None

    def _ask(self, export: tuple[str, str | bytes] | None) -> bool:
        if not self._has_screen:
            return False
        self.close()
        try:
            self._dialog = FileDialog(storage.export_folder(), export[0] if export else "")
        except NoDialogError:
            return False
        self._export = export
        return True


def _finish_export(dialog: FileDialog, name: str, content: str | bytes) -> str:
    try:
        try:
            path = dialog.choice()
        except NoDialogError:
            return _save_unasked(name, content)
        if path is None:
            return "Nothing was saved."
        storage.replace_text(path, content, is_precious=True)
    except StorageError as error:
        return f"The file cannot be saved, because {error}."
    return _saved_as(path)


def _save_unasked(name: str, content: str | bytes) -> str:
    return _saved_as(storage.write_new(storage.export_folder() / name, content))


def _saved_as(path: Path) -> str:
    return f"Saved as {path.name} in {path.parent}."
