"""The ways to send a run to a friend."""

from functools import partial

from games.cabinet.parts.game_panel import GamePanel
from games.cabinet.services.links import write_link
from games.cabinet.services.session import Session
from games.cabinet.services.sharing import Sharing
from games.cabinet.setup import Setup
from games.core.links.codec import write_run
from games.core.links.envelope import LinkError
from games.engine.screen import Context
from games.ui.menu import column
from games.ui.widgets import Button

LONGEST_CHAT_LINK = 2000


class ShareScreen(GamePanel):
    name = "share"
    heading = "Share"

    def __init__(self, context: Context, sharing: Sharing, session: Session) -> None:
        setup, recording, score = session.setup, session.run.recording, session.world.score
        buttons = []
        if not setup.level:
            challenge = Setup(setup.game, setup.mode_name, recording.seed, to_beat=score)
            send = partial(sharing.send_link, sharing.link_to(write_link(challenge)))
            buttons.append(Button("Challenge link", send, icon="flag"))
        try:
            link = sharing.link_to(write_run(recording))
        except LinkError:
            self.message = "A replay holds four hours at most."
        else:
            name = f"{setup.game.name}-{setup.mode_name}-{score}.coinless"
            buttons.append(
                Button("Replay file", partial(sharing.offer_file, name, link + "\n"), icon="file")
            )
            if len(link) <= LONGEST_CHAT_LINK:
                buttons.insert(
                    0, Button("Replay link", partial(sharing.send_link, link), icon="link")
                )
                self.message = (
                    "A friend can watch the replay and race it, or just take the challenge."
                )
            else:
                buttons.append(
                    Button("Long replay link", partial(sharing.send_link, link), icon="link")
                )
                self.message = (
                    "This run is too long for a link in chat apps. The file holds it all."
                )
        if buttons:
            buttons[0].style = "primary"
        super().__init__(context, setup.game, column(*buttons))
