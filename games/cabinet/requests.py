"""All that a screen, a link or a file can ask for. The router decides what follows."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.cabinet.setup import Setup
from games.core.run import Recording, Run
from games.core.timeline import Timeline
from games.engine.bindings import Bindable
from games.engine.game import Game
from games.engine.screen import Request


@dataclass(eq=False, repr=False)
class SetupRequest(Request):
    """The base of the requests that concern one game and mode."""

    setup: Setup


class Visit(Request):
    """The base of the requests that leave every screen for another place."""


class InRun(Request):
    """The base of the requests that concern the run in progress."""


class OpenLobby(Visit): ...


@dataclass(eq=False, repr=False)
class OpenGame(Visit):
    """Open a game's title screen, in the mode that the player chose last."""

    game: Game


class OpenTitle(SetupRequest, Visit): ...


class OpenInstructions(SetupRequest): ...


class OpenCustomize(SetupRequest): ...


class OpenDaily(SetupRequest): ...


class OpenRecords(SetupRequest): ...


class OpenMore(SetupRequest): ...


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
    """Bring back a game's waiting run."""

    game: Game


@dataclass(eq=False, repr=False)
class PlayOn(SetupRequest, Visit):
    """Go on with a run that has been brought back."""

    run: Run
    rival: Timeline | None


@dataclass(eq=False, repr=False)
class Watch(SetupRequest, Visit):
    recording: Recording
    fragment: str = ""
    """The link that the replay came by, which stays in the address bar."""


class Pause(InRun): ...


@dataclass(eq=False, repr=False)
class Resume(InRun):
    counts_down: bool = True


class OpenStats(InRun): ...


class OpenResults(InRun): ...


class OpenShare(InRun): ...


class OpenInitials(InRun): ...


@dataclass(eq=False, repr=False)
class EndRun(InRun):
    """Count the run in progress as over, and then do something else."""

    then: Request
