"""The way to each screen and kind of play, for a monkey that chance has not taken there."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from games.cabinet.setup import Setup
from games.core.rush import RUSH
from games.engine.host import FileOpened, LinkOpened
from tools.endurance.mail import DOUBTFUL_LEVEL


class Deed(Enum):
    """A step that is more than one press."""

    SCORE = auto()
    OPEN_LAST_RUN = auto()
    REACH_THE_ENDING = auto()
    IDLE = auto()


Step = str | LinkOpened | FileOpened | Deed
"""A string is a button's label. Labels and links may name the `{game}`, `{mode}` and `{title}`."""


class Route(NamedTuple):
    steps: Sequence[Step]
    suits: Callable[[Setup], object] = lambda _: True
    """Whether a game and mode has what the route leads to."""


LOBBY, TODAY = LinkOpened(""), LinkOpened("today")
TITLE = LinkOpened("game={game}&mode={mode}")
START = (TITLE, "Start game")
INVITATION = (*START, Deed.SCORE, Deed.OPEN_LAST_RUN)
SHARE = (*INVITATION, "Watch", "More ways to share")
PLAYERS = (TITLE, "More", "Two players")
NEW_LEVEL = (TITLE, "Workshop", "New level")


def _has_workshop(setup: Setup) -> object:
    return setup.game.load().workshop


ROUTES = {
    "attract": Route((LOBBY, Deed.IDLE)),
    "settings": Route((LOBBY, "Settings")),
    "rebinding": Route((LOBBY, "Settings", "Keys")),
    "open": Route((LOBBY, "Open a replay")),
    "today": Route((TODAY,)),
    "calendar": Route((TODAY, "Calendar")),
    "daily game": Route((TODAY, "{title}"), lambda setup: setup.mode_name == RUSH),
    "warnings": Route((DOUBTFUL_LEVEL, "Warnings")),
    "instructions": Route((TITLE, "Instructions"), lambda setup: setup.mode.pages),
    "customize": Route((TITLE, "Customize"), lambda setup: setup.game.load().wardrobe),
    "medals": Route((TITLE, "Medals"), lambda setup: setup.game.medals),
    "records": Route((TITLE, "Records")),
    "initials": Route((TITLE, "Records", "Initials")),
    "more": Route((TITLE, "More")),
    "practice": Route((TITLE, "More", "Practice")),
    "challenge": Route((LinkOpened(f"{TITLE.fragment}&seed=1&beat=50"), "Start game")),
    "play": Route(START),
    "pause": Route((*START, "Pause")),
    "stats": Route((*START, "Pause", "Stats")),
    "confirm": Route((*START, Deed.SCORE, "Pause", "Exit")),
    "resuming": Route((*START, Deed.SCORE, TITLE, "Continue")),
    "ending": Route((*START, Deed.REACH_THE_ENDING), lambda setup: setup.mode.ending),
    "replay": Route((*INVITATION, "Watch")),
    "race": Route((*INVITATION, "Race")),
    "share": Route(SHARE),
    "clip": Route((*SHARE, "Clip")),
    "players": Route(PLAYERS),
    "match": Route((*PLAYERS, "Start")),
    "results": Route((*PLAYERS, "Start", "Pause", "End round")),
    "workshop": Route((TITLE, "Workshop"), _has_workshop),
    "new-level": Route(NEW_LEVEL, _has_workshop),
    "editor": Route((*NEW_LEVEL, "Edit"), _has_workshop),
    "level": Route((*NEW_LEVEL, "Edit", "Share"), _has_workshop),
}
"""By what each leads to. Only the lobby and a title, which most pass through, have none."""

WAYS_TO_PLAY = ("play", "play", "play", "challenge", "practice", "daily game", "match")
