"""All the services together, as the router is given them."""

from collections.abc import Sequence

from games.cabinet.services.kept_levels import KeptLevels
from games.cabinet.services.my_levels import MyLevels
from games.cabinet.services.notices import Notices
from games.cabinet.services.old_waiting_runs import migrate_waiting_runs
from games.cabinet.services.saves.store import Saves
from games.cabinet.services.settings import Settings
from games.cabinet.services.sharing import Sharing
from games.cabinet.services.storage import Storage
from games.cabinet.services.waiting_runs import WaitingRuns
from games.engine.game import Game
from games.engine.host import Host
from games.engine.input import Input
from games.engine.speaker import Speaker


class Services:
    def __init__(self, host: Host, games: Sequence[Game]) -> None:
        self.speaker = Speaker(host)
        self.input = Input("touch" if host.preferences().uses_touch else "keys")
        self.notices = notices = Notices()
        storage = Storage(host, notices.alert)
        self.saves = saves = Saves(storage, notices.alert)
        self.settings = Settings(host, saves, self.speaker, self.input)
        self.waiting_runs = WaitingRuns(storage, saves, notices, games)
        self.kept_levels = KeptLevels(storage)
        self.my_levels = MyLevels(storage, notices.alert)
        self.sharing = Sharing(host, notices)
        self.migration = migrate_waiting_runs(storage, saves, self.waiting_runs, notices, games)

    def refresh(self) -> None:
        """Take in what another window of the arcade has stored."""
        self.saves.refresh()
        self.settings.apply()
        self.waiting_runs.refresh()

    def retry_storing(self) -> None:
        if not self.saves.is_stored:
            self.saves.refresh()
        if not self.my_levels.is_stored:
            self.my_levels.refresh()
        self.waiting_runs.store()
