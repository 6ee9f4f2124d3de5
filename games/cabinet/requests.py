"""All that a screen, a link or a file can ask for. The router decides what follows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from games.cabinet.services.saves.document import Entry
from games.cabinet.services.sharing import Sendable
from games.cabinet.services.waiting_run import WaitingRun
from games.cabinet.setup import Setup
from games.core.run import Recording
from games.core.workshop.drafts import Draft
from games.engine.bindings import Bindable
from games.engine.game import Game
from games.engine.screen import Request

if TYPE_CHECKING:  # The lobby starts without these.
    from games.cabinet.services.editing import Editing
    from games.cabinet.services.session import Progress


@dataclass(eq=False, repr=False)
class SetupRequest(Request):
    """The base of the requests that concern one game and mode."""

    setup: Setup


class Visit(Request):
    """The base of the requests that lead to a title, a day, a run or a replay."""


class InRun(Request):
    """The base of the requests that concern the run in progress."""


class OpenLobby(Request): ...


class Quit(Request): ...


@dataclass(eq=False, repr=False)
class OpenGame(Visit):
    """Open a game's title screen, in the mode that the player chose last."""

    game: Game


class OpenTitle(SetupRequest, Visit): ...


class OpenInstructions(SetupRequest): ...


class OpenCustomize(SetupRequest): ...


@dataclass(eq=False, repr=False)
class OpenToday(Visit):
    day: int | None = None
    """Another day whose games are wanted."""


@dataclass(eq=False, repr=False)
class OpenCalendar(Visit):
    day: int


class OpenRecords(SetupRequest): ...


class OpenMedals(SetupRequest): ...


class OpenMore(SetupRequest): ...


class OpenWarnings(SetupRequest): ...


class InWorkshop(Request):
    """The base of the requests that concern the making of levels."""


class OpenWorkshop(SetupRequest, InWorkshop):
    """Show the levels that the player has made for this game."""


class Remix(SetupRequest, InWorkshop):
    """Edit a copy of the setup's level."""


class OpenNewLevel(SetupRequest, InWorkshop): ...


@dataclass(eq=False, repr=False)
class Edit(InWorkshop):
    game: Game
    source: Draft | str
    """What a new level starts from, or the id of one of the player's own."""


@dataclass(eq=False, repr=False)
class Rename(InWorkshop):
    game: Game
    level_id: str


@dataclass(eq=False, repr=False)
class OpenLevel(InWorkshop):
    """Name or send the level that is being edited."""

    editing: "Editing"


class OpenSettings(Request): ...


@dataclass(eq=False, repr=False)
class OpenRebinding(Request):
    device: Bindable


@dataclass(eq=False, repr=False)
class ShowDemo(Request):
    """Let the autopilot play each of these in turn."""

    setups: Sequence[Setup]


class Play(SetupRequest, Visit):
    """Start a new run."""


@dataclass(eq=False, repr=False)
class Continue(Visit):
    run: WaitingRun


@dataclass(eq=False, repr=False)
class PlayOn(SetupRequest, Visit):
    """Go on with a waiting run that has been replayed."""

    progress: "Progress"


@dataclass(eq=False, repr=False)
class Watch(SetupRequest, Visit):
    recording: Recording
    fragment: str = ""
    """The link that the replay came by, which stays in the address bar."""
    is_from_outside: bool = False
    """The run came by a link or a file, so the player is asked whether to race it."""


class Pause(InRun): ...


@dataclass(eq=False, repr=False)
class Resume(InRun):
    counts_down: bool = True


class OpenStats(InRun): ...


class OpenEnding(InRun): ...


class OpenResults(InRun): ...


@dataclass(eq=False, repr=False)
class OpenShare(Request):
    run: Sendable


@dataclass(eq=False, repr=False)
class OpenClip(Request):
    run: Sendable


class OpenReplay(Request):
    """Ask the player for a link or a replay file."""


@dataclass(eq=False, repr=False)
class FollowLink(Visit):
    text: str
    """A link that was pasted, with whatever came around it."""


@dataclass(eq=False, repr=False)
class OpenInitials(SetupRequest):
    entry: Entry | None


@dataclass(eq=False, repr=False)
class EndRun(InRun):
    """End the run in progress, after asking if there is anything to lose."""

    then: Request | None = None
    """What follows. Without it, the player returns to where the run was started from."""
    label: str = "End run"
    is_confirmed: bool = False


class OpenMatch(SetupRequest):
    """Show two players their keys."""


@dataclass(eq=False, repr=False)
class PlayMatch(SetupRequest, Visit):
    tally: Sequence[int] = (0, 0)
    """The rounds that each player has won so far."""


class InMatch(Request):
    """The base of the requests that concern two players' round."""


class PauseMatch(InMatch): ...


class OpenMatchResults(InMatch): ...


class LeaveMatch(InMatch): ...
