"""Makes the services, puts the games in the cabinet, and starts the loop."""

from collections.abc import Sequence
from importlib import import_module

from games.cabinet.inbox import Inbox
from games.cabinet.parts.lobby_art import sign, upright
from games.cabinet.router import Router
from games.cabinet.services.bundle import Services
from games.cabinet.shell import Shell
from games.catalog import GAMES, all_games
from games.engine.game import Game
from games.engine.host import Host
from games.engine.loop import Loop
from games.engine.screen import Request


class Arcade:
    def __init__(self, host: Host, games: Sequence[Game] = GAMES) -> None:
        self.services = services = Services(host, games)
        inbox = Inbox(
            host, games, services.saves, services.kept_levels, services.my_levels, services.notices
        )
        self.router = Router(host, games, services, inbox)
        self.shell = Shell(host, self.router, services, inbox)
        self.loop = Loop(host, self.shell, self.services.speaker, self.services.input)


def get_ready() -> None:
    """Import and draw whatever is the same for every player, for the site's snapshot."""
    for screens in ("visits", "in_play", "panels"):
        import_module(f"games.cabinet.{screens}")

    sign()
    for game in all_games():
        game.load().logo()
        for is_lit in (False, True):
            upright(game, is_lit, game.accent)


async def run_arcade(host: Host, opening: Request | None = None) -> None:
    """Run until the host closes, starting from the lobby unless something else is asked for."""
    arcade = Arcade(host, all_games())
    if opening:
        arcade.router.ask(opening)
    await arcade.loop.run()
