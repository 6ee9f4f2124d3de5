"""Where the arcade's own site is published."""

import os

from games.core.assets import ASSETS
from games.core.errors import CoinlessError, quoted

RECORDED = ASSETS / "address.txt"
"""A downloadable app is built with this file, since a double click sets no variable."""


def site_address() -> str:
    """With a closing slash. Empty if it has not been set."""
    address = os.environ.get("COINLESS_URL", "")
    if not address and RECORDED.is_file():
        address = RECORDED.read_text(encoding="utf-8").strip()
    if address and not address.startswith(("https://", "http://")):
        raise CoinlessError(f"COINLESS_URL must start with https://, but is {quoted(address)}")
    address = address.partition("#")[0].removesuffix("index.html")
    return address and address.rstrip("/") + "/"
