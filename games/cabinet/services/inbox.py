"""Takes in the links and files that arrive from outside, and says where each leads."""

from collections.abc import Sequence

from games.cabinet.requests import OpenLobby, OpenTitle, Watch
from games.cabinet.services.links import read_link, read_replay
from games.cabinet.services.notices import Notices
from games.cabinet.services.own_levels import fit_level
from games.cabinet.services.saves.document import UnreadableSaveError
from games.cabinet.services.saves.store import Saves
from games.cabinet.services.settings import Settings
from games.cabinet.setup import Setup
from games.core.errors import CoinlessError
from games.core.links.envelope import is_run
from games.core.text import text_of
from games.engine.game import Game
from games.engine.host import MOST_FILE_BYTES, FileOpened
from games.engine.screen import Request

MOST_WARNINGS_SHOWN = 3


class Inbox:
    def __init__(
        self, games: Sequence[Game], saves: Saves, settings: Settings, notices: Notices
    ) -> None:
        self._games = games
        self._saves = saves
        self._settings = settings
        self._notices = notices

    def follow(self, fragment: str) -> Request:
        """A link that is refused leads to the lobby."""
        try:
            if is_run(fragment):
                return Watch(*read_replay(self._games, fragment), fragment)
            if setup := read_link(self._games, fragment):
                return OpenTitle(setup)
        except CoinlessError as error:
            self._notices.show(f"That link cannot be opened: {error}.")
        return OpenLobby()

    def open(self, file: FileOpened, current: Setup | None) -> Request | None:
        """A file is a replay, a level or a save. Raises CoinlessError."""
        if file.data is None:
            raise CoinlessError("it cannot be read")
        if len(file.data) > MOST_FILE_BYTES:
            raise CoinlessError("it is too large: a level may be 1 MB, and a replay 8 MB")
        text = text_of(file.data)
        if text.lstrip().startswith("{"):
            self._import_save(text)
            return None
        if is_run(text):
            return Watch(*read_replay(self._games, text))
        setup = fit_level(self._games, current, file.name, file.data)
        self.tell_warnings(setup)
        return OpenTitle(setup)

    def tell_warnings(self, setup: Setup) -> None:
        if setup.level:
            self._notices.show("\n".join(setup.level.warnings[:MOST_WARNINGS_SHOWN]))

    def _import_save(self, text: str) -> None:
        try:
            self._saves.take_in(text)
        except UnreadableSaveError as fault:
            raise CoinlessError(f"the save {fault}") from fault
        self._settings.apply()
        self._notices.show("Its scores and settings have joined yours.")
