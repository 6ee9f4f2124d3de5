"""The end of two players' round: who won, the tally, and either run to share."""

from functools import partial

from games.cabinet.parts.match_area import MatchArea
from games.cabinet.parts.match_dialog import MatchDialog
from games.cabinet.requests import LeaveMatch, PlayMatch
from games.cabinet.services.match import NAMES
from games.cabinet.services.sharing import Sharing
from games.core.clock import as_time
from games.engine.screen import Context
from games.ui.widgets import Button


class MatchResultsScreen(MatchDialog):
    name = "results"
    is_unasked = True
    follows_enter = True

    def __init__(self, context: Context, sharing: Sharing, area: MatchArea) -> None:
        match = area.match
        again = Button(
            "Next round",
            context.asking(PlayMatch(match.setup, match.tally)),
            "start",
            "restart",
            "primary",
        )
        sharers = [
            Button(f"Share {name}", partial(sharing.send, match.for_sending(seat)), icon="share")
            for seat, name in enumerate(NAMES)
        ]
        super().__init__(
            context, area, [[again], sharers, [Button("Exit", self.back, "back", "exit")]]
        )
        self.heading = "Dead heat" if match.winner is None else f"{NAMES[match.winner]} wins!"
        self.figures = [
            *(
                (each.by, f"{each.score:,} in {as_time(each.ticks or 0)}")
                for each in match.standings
            ),
            ("★ Rounds", " to ".join(map(str, match.tally))),
        ]
        context.speaker.play("cabinet/win")

    def back(self) -> None:
        self.context.ask(LeaveMatch())
