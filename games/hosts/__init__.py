"""The only code that touches a platform."""

import sys

from games.engine.host import Host


def open_host() -> Host:
    """The host for wherever this Python is running."""
    if "emscripten" not in sys.platform:
        from games.hosts.desktop import DesktopHost

        return DesktopHost()
    try:
        # Both web runtimes answer to `pyodide`. Only our page registers this module.
        __import__("coinless_page")
    except ImportError:
        from games.hosts.stock import StockHost

        return StockHost()
    from games.hosts.browser import BrowserHost

    return BrowserHost()
