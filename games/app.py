"""Makes the services, puts the games in the cabinet, and starts the loop."""

from collections.abc import Sequence

from games.cabinet.requests import OpenTitle
from games.cabinet.router import Router
from games.cabinet.services.bundle import open_services
from games.cabinet.shell import Shell
from games.catalog import GAMES
from games.engine.game import Game
from games.engine.host import Host
from games.engine.loop import Loop
from games.engine.screen import Request


class Arcade:
    def __init__(self, host: Host, games: Sequence[Game] = GAMES) -> None:
        self.services = open_services(host, games)
        self.router = Router(host, games, self.services)
        self.shell = Shell(host, self.router, self.services)
        self.loop = Loop(host, self.shell, self.services.speaker, self.services.input)


async def run_arcade(host: Host, opening: Request | None = None) -> None:
    """Run until the host closes, starting from the lobby unless something else is asked for."""
    arcade = Arcade(host)
    if opening:
        arcade.router.ask(opening)
    if isinstance(opening, OpenTitle):
        arcade.services.inbox.tell_warnings(opening.setup)
    await arcade.loop.run()
