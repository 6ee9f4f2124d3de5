"""Puts the games in the cabinet and switches it on."""

from games.cabinet.cabinet import Cabinet
from games.catalog import GAMES
from games.engine.host import Host
from games.engine.run import Setup


async def run_arcade(host: Host, setup: Setup | None = None) -> None:
    """Run until the host closes, starting from the lobby or from a game's title screen."""
    cabinet = Cabinet(host, GAMES)
    if setup:
        cabinet.open_new_level(setup)
    await cabinet.run()
