"""The router's table of the screens that simply open over the present one."""

from games.cabinet import requests
from games.cabinet.inbox import Inbox
from games.cabinet.screens.clip import ClipScreen
from games.cabinet.screens.customize import CustomizeScreen
from games.cabinet.screens.demo import DemoScreen
from games.cabinet.screens.editor import EditorScreen
from games.cabinet.screens.initials import InitialsScreen
from games.cabinet.screens.instructions import InstructionsScreen
from games.cabinet.screens.level import LevelScreen
from games.cabinet.screens.match_keys import MatchKeysScreen
from games.cabinet.screens.medals import MedalsScreen
from games.cabinet.screens.more import MoreScreen
from games.cabinet.screens.new_level import NewLevelScreen
from games.cabinet.screens.open_replay import OpenReplayScreen
from games.cabinet.screens.rebinding import RebindingScreen
from games.cabinet.screens.records import RecordsScreen
from games.cabinet.screens.settings import SettingsScreen
from games.cabinet.screens.share import ShareScreen
from games.cabinet.screens.warnings import WarningsScreen
from games.cabinet.screens.workshop import WorkshopScreen
from games.cabinet.services.bundle import Services
from games.cabinet.services.editing import Editing, workshop_of
from games.core.errors import CoinlessError
from games.core.workshop.drafts import Draft
from games.core.workshop.plans import draft_in
from games.engine.game import Game
from games.engine.screen import Context, Request, Screen


def open_panel(request: Request, context: Context, services: Services, inbox: Inbox) -> Screen:
    """Raises CoinlessError if what the screen would show cannot be read."""
    if isinstance(request, requests.InWorkshop):
        return _panel_of_the_workshop(request, context, services, inbox)
    if isinstance(request, requests.SetupRequest):
        return _panel_of_a_game(request, context, services)
    saves, settings, sharing = services.saves, services.settings, services.sharing
    match request:
        case requests.OpenSettings():
            return SettingsScreen(context, settings, saves, services.my_levels, sharing, inbox)
        case requests.OpenRebinding(device):
            return RebindingScreen(context, settings, device)
        case requests.OpenShare(run):
            return ShareScreen(context, sharing, run)
        case requests.OpenClip(run):
            return ClipScreen(context, settings, sharing, run)
        case requests.OpenReplay():
            return OpenReplayScreen(context, inbox)
        case requests.ShowDemo(setups):
            return DemoScreen(context, settings, saves, services.waiting_runs, setups)
    raise TypeError(request)


def _panel_of_the_workshop(
    request: requests.InWorkshop, context: Context, services: Services, inbox: Inbox
) -> Screen:
    def editing_of(game: Game, source: Draft | str) -> Editing:
        start = services.my_levels.find(source) if isinstance(source, str) else source
        if start is None:
            raise CoinlessError("it has been deleted")
        return Editing(services.my_levels, services.notices, game, start, services.saves.initials)

    match request:
        case requests.OpenWorkshop(setup):
            return WorkshopScreen(context, services.my_levels, services.notices, inbox, setup)
        case requests.OpenNewLevel(setup):
            return NewLevelScreen(context, setup.game)
        case requests.Edit(game, source):
            return EditorScreen(context, services.settings, editing_of(game, source))
        case requests.Remix(setup):
            draft = setup.level and draft_in(workshop_of(setup.game).blueprint, setup.level)
            assert draft
            return EditorScreen(context, services.settings, editing_of(setup.game, draft))
        case requests.Rename(game, level_id):
            return LevelScreen(context, services.sharing, editing_of(game, level_id))
        case requests.OpenLevel(editing):
            return LevelScreen(context, services.sharing, editing)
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
        case requests.OpenRecords():
            return RecordsScreen(context, saves, services.sharing, services.notices, setup)
        case requests.OpenInitials(_, entry):
            return InitialsScreen(context, saves, setup.game, entry)
        case requests.OpenMedals():
            return MedalsScreen(context, saves, services.settings, setup.game)
        case requests.OpenMore():
            return MoreScreen(context, saves, services.settings, services.notices, setup)
        case requests.OpenMatch():
            return MatchKeysScreen(context, setup)
        case requests.OpenWarnings():
            return WarningsScreen(context, setup)
    raise TypeError(request)
