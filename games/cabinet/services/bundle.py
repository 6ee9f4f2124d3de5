"""All the services together, as the router is given them."""

from collections.abc import Sequence
from typing import NamedTuple

from games.cabinet.services.inbox import Inbox
from games.cabinet.services.notices import Notices
from games.cabinet.services.saves.store import Saves
from games.cabinet.services.settings import Settings
from games.cabinet.services.sharing import Sharing
from games.cabinet.services.waiting_runs import WaitingRuns
from games.engine.game import Game
from games.engine.host import Host
from games.engine.input import Input
from games.engine.speaker import Speaker


class Services(NamedTuple):
    speaker: Speaker
    input: Input
    notices: Notices
    saves: Saves
    settings: Settings
    waiting_runs: WaitingRuns
    sharing: Sharing
    inbox: Inbox


def open_services(host: Host, games: Sequence[Game]) -> Services:
    speaker, notices = Speaker(host), Notices()
    input_ = Input("touch" if host.preferences().uses_touch else "keys")
    saves = Saves(host, notices.show)
    settings = Settings(host, saves, speaker, input_)
    waiting_runs = WaitingRuns(host, games)
    sharing, inbox = Sharing(host, notices), Inbox(games, saves, settings, notices)
    return Services(speaker, input_, notices, saves, settings, waiting_runs, sharing, inbox)
