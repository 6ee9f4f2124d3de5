# /// script
# dependencies = ["pygame-ce"]
# ///
"""Starts the arcade: on a desktop, on the site, and on pygbag's stock runtime."""

import asyncio

from games.app import run_arcade
from games.hosts import open_host


async def main() -> None:
    await run_arcade(open_host())


# On the stock runtime asyncio.run returns at once, so nothing may follow or wrap it.
if __name__ == "__main__":
    asyncio.run(main())
