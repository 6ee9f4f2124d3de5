"""Takes in the links and files that arrive from outside, and says where each leads."""

import re
from collections.abc import Sequence
from typing import Literal

from games.cabinet.requests import OpenLobby, OpenTitle, OpenToday, Watch
from games.cabinet.services.kept_levels import LOADED, KeptLevels
from games.cabinet.services.links import is_day_link, read_day, read_level, read_link, read_replay
from games.cabinet.services.my_levels import MyLevels, levels_in
from games.cabinet.services.notices import Notices
from games.cabinet.services.own_levels import fit_level, names_its_format, with_level
from games.cabinet.services.saves.format import NewerSaveError, UnreadableSaveError, decode
from games.cabinet.services.saves.salvage import salvage
from games.cabinet.services.saves.store import Saves
from games.cabinet.setup import Setup
from games.core.errors import CoinlessError, quoted
from games.core.links.envelope import NewerLinkError, holds_level_link, is_level_link, is_run
from games.core.text import text_of
from games.engine.game import Game
from games.engine.host import MOST_FILE_BYTES, FileOpened, Host
from games.engine.screen import Request

FileKind = Literal["save", "replay", "level"]

UPDATE = "Reload the page or update the app, and try again."
_FRAGMENT = re.compile(r"#(?=[a-z]+(=|%3D)|today\b)")
"""Where a link's fragment starts, in a message that may have other `#` signs."""
_SAVE = re.compile(r'"records"\s*:\s*\{|\A\s*\{\s*("version"\s*:\s*\d+\s*([,}]|\Z)|\Z)')
"""A save is known by its start or by its records, so that a damaged one is known too."""


class Inbox:
    def __init__(
        self,
        host: Host,
        games: Sequence[Game],
        saves: Saves,
        kept_levels: KeptLevels,
        my_levels: MyLevels,
        notices: Notices,
    ) -> None:
        self.wanted: FileKind | None = None
        """What the player has been asked for. A file that comes unasked may be of any kind."""
        self._host = host
        self._games = games
        self._saves = saves
        self._kept_levels = kept_levels
        self._my_levels = my_levels
        self._notices = notices

    def ask_for(self, kind: FileKind) -> None:
        self.wanted = kind
        if not self._host.pick_file():
            self._notices.show("Drop the file on this window.")

    def follow(self, fragment: str) -> Request:
        """A link that is refused leads to the lobby."""
        try:
            if is_day_link(fragment):
                return OpenToday(read_day(fragment))
            if is_level_link(fragment):
                return OpenTitle(read_level(self._games, fragment))
            if is_run(fragment):
                return Watch(*read_replay(self._games, fragment), fragment, is_from_outside=True)
            if setup := read_link(self._games, fragment):
                if restored := self._kept_levels.restored(setup, fragment):
                    return OpenTitle(restored)
                self._notices.alert("That level is not on this device. Load it from its file.")
                return OpenTitle(setup)
        except CoinlessError as error:
            advice = (
                UPDATE
                if isinstance(error, NewerLinkError)
                else "Ask for the link again, or pick a game."
            )
            self._notices.alert(f"That link cannot be opened: {error}. {advice}")
        return OpenLobby()

    def follow_pasted(self, text: str) -> Request:
        fragment = text[found.end() :] if (found := _FRAGMENT.search(text)) else text
        is_known = is_run(fragment) or is_level_link(fragment) or is_day_link(fragment)
        if not (is_known or re.search("game=|challenge=", fragment)):
            self._notices.alert("That is not a Coinless link. Copy all of the link, and try again.")
            return OpenLobby()
        return self.follow(fragment.strip())

    def open(self, file: FileOpened, current: Setup | None) -> Request | None:
        """Nothing follows from a save, or from a file that is refused."""
        wanted, self.wanted = self.wanted, None
        try:
            return self._open(file, wanted, current)
        except CoinlessError as error:
            is_newer = isinstance(error, NewerLinkError) or isinstance(
                error.__cause__, NewerSaveError
            )
            advice = UPDATE if is_newer else "Mend it, or choose another file."
            self._notices.alert(f"{quoted(file.name)} cannot be opened: {error}. {advice}")
            return None

    def _open(
        self, file: FileOpened, wanted: FileKind | None, current: Setup | None
    ) -> Request | None:
        if file.data is None:
            raise CoinlessError("it cannot be read")
        if len(file.data) > MOST_FILE_BYTES:
            limits = "it is too large: a level may be 1 MB, and a replay 8 MB"
            raise CoinlessError("it is not a save" if wanted == "save" else limits)
        text = text_of(file.data)
        kind = _kind_of(text)
        if kind == "level link" and wanted != "save":
            return OpenTitle(read_level(self._games, text))
        if wanted not in (None, kind):
            raise CoinlessError(f"it is not a {wanted}")
        if kind == "save":
            self._import_save(text)
            return None
        if kind == "replay":
            return Watch(*read_replay(self._games, text), is_from_outside=True)
        if wanted and current and not names_its_format(text):
            setup = with_level(current, file.name, file.data)
        else:
            setup = fit_level(self._games, current, file.name, file.data)
        self._kept_levels.keep(setup, LOADED)
        return OpenTitle(setup)

    def _import_save(self, text: str) -> None:
        remark = "Its scores and settings have joined yours."
        if levels := levels_in(text):
            remark = "Its scores, levels and settings have joined yours."
        try:
            save = decode(text)
        except UnreadableSaveError as fault:
            save, remark = salvage(text), "It is damaged, but its sound scores have joined yours."
            if isinstance(fault, NewerSaveError) or not (save.records or levels):
                raise CoinlessError(f"the save {fault}") from fault
        self._saves.take_in(save)
        self._my_levels.take_in(levels)
        self._notices.show(remark)


def _kind_of(text: str) -> FileKind | Literal["level link"]:
    if names_its_format(text):  # Its name may look like a link or a save.
        return "level"
    if holds_level_link(text):
        return "level link"
    if _SAVE.search(text):
        return "save"
    return "replay" if is_run(text) else "level"
