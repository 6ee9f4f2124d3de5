"""The ways to send a run to a friend."""

from functools import partial
from typing import TYPE_CHECKING

from games.cabinet.links import write_link
from games.cabinet.sharing.codec import write_run
from games.cabinet.sharing.envelope import LinkError
from games.cabinet.widgets.menu import Choice, column
from games.cabinet.widgets.panel import GamePanel
from games.engine.run import Recording, Setup

if TYPE_CHECKING:
    from games.cabinet.cabinet import Cabinet

LONGEST_CHAT_LINK = 2000


class Share(GamePanel):
    name = "share"
    heading = "Share"

    def __init__(self, cabinet: "Cabinet", recording: Recording, score: int) -> None:
        setup, host = recording.setup, cabinet.host
        site, choices = host.site_address(), []
        if not setup.level:
            challenge = Setup(setup.game, setup.mode_name, recording.seed, to_beat=score)
            send = partial(host.share, f"{site}#{write_link(challenge)}")
            choices.append(Choice("Challenge link", send))
        try:
            link = f"{site}#{write_run(recording)}"
        except LinkError:
            self.message = "A replay holds four hours at most."
        else:
            name = f"{setup.game.name}-{setup.mode_name}-{score}.coinless"
            choices.append(Choice("Replay file", partial(cabinet.offer_file, name, link + "\n")))
            if len(link) <= LONGEST_CHAT_LINK:
                choices.insert(0, Choice("Replay link", partial(host.share, link)))
                self.message = (
                    "A friend can watch the replay and race it, or just take the challenge."
                )
            else:
                choices.append(Choice("Long replay link", partial(host.share, link)))
                self.message = (
                    "This run is too long for a link in chat apps. The file holds it all."
                )
        super().__init__(cabinet, setup.game, column(*choices, Choice("Back", self.back, "back")))
