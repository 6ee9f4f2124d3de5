"""The router's table of the screens that simply open over the present one."""

from games.cabinet import requests
from games.cabinet.inbox import Inbox
from games.cabinet.screens.clip import ClipScreen
from games.cabinet.screens.customize import CustomizeScreen
from games.cabinet.screens.daily import DailyScreen
from games.cabinet.screens.demo import DemoScreen
from games.cabinet.screens.initials import InitialsScreen
from games.cabinet.screens.instructions import InstructionsScreen
from games.cabinet.screens.match_keys import MatchKeysScreen
from games.cabinet.screens.more import MoreScreen
from games.cabinet.screens.open_replay import OpenReplayScreen
from games.cabinet.screens.rebinding import RebindingScreen
from games.cabinet.screens.records import RecordsScreen
from games.cabinet.screens.settings import SettingsScreen
from games.cabinet.screens.share import ShareScreen
from games.cabinet.screens.warnings import WarningsScreen
from games.cabinet.services.bundle import Services
from games.engine.screen import Context, Request, Screen


def open_panel(request: Request, context: Context, services: Services, inbox: Inbox) -> Screen:
    if isinstance(request, requests.SetupRequest):
        return _panel_of_a_game(request, context, services)
    saves, settings, sharing = services.saves, services.settings, services.sharing
    match request:
        case requests.OpenSettings():
            return SettingsScreen(context, settings, saves, sharing, inbox)
        case requests.OpenRebinding(device):
            return RebindingScreen(context, settings, device)
        case requests.OpenShare(run):
            return ShareScreen(context, sharing, run)
        case requests.OpenClip(run):
            return ClipScreen(context, settings, sharing.recorder(), run)
        case requests.OpenReplay():
            return OpenReplayScreen(context, inbox)
        case requests.ShowDemo(setups):
            return DemoScreen(context, settings, saves, services.waiting_runs, setups)
    raise TypeError(request)


def _panel_of_a_game(
    request: requests.SetupRequest, context: Context, services: Services
) -> Screen:
    saves, setup = services.saves, request.setup
    match request:
        case requests.OpenInstructions():
            return InstructionsScreen(context, setup)
        case requests.OpenCustomize():
            return CustomizeScreen(context, services.settings, setup.game)
        case requests.OpenDaily():
            return DailyScreen(context, saves, setup)
        case requests.OpenRecords():
            return RecordsScreen(context, saves, services.sharing, services.notices, setup)
        case requests.OpenInitials(_, entry):
            return InitialsScreen(context, saves, setup.game, entry)
        case requests.OpenMore():
            return MoreScreen(context, saves, services.settings, services.notices, setup)
        case requests.OpenMatch():
            return MatchKeysScreen(context, setup)
        case requests.OpenWarnings():
            return WarningsScreen(context, setup)
    raise TypeError(request)
