"""Puts the games in the cabinet and switches it on."""

from games.cabinet.cabinet import Cabinet
from games.catalog import GAMES
from games.engine.host import Host
from games.engine.run import Recording, Setup


async def run_arcade(host: Host, opening: Setup | Recording | None = None) -> None:
    """Run until the host closes, starting from the lobby, a title screen or a replay."""
    cabinet = Cabinet(host, GAMES)
    if isinstance(opening, Setup):
        cabinet.open_new_level(opening)
    elif opening:
        cabinet.open_replay(opening)
    await cabinet.run()
