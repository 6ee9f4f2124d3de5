"""The licences that go with the site and the packed apps, from the notices in `web/licences/`."""

import tomllib
from typing import Literal

from games.site.node import WEB

FOLDER = WEB / "licences"
LICENCES = "licences.txt"

_RULE = "=" * 79


def licences(product: Literal["site", "app"]) -> str:
    """Each part's notice, then the whole text of each licence that a part is under."""
    table = tomllib.loads((FOLDER / "parts.toml").read_text(encoding="utf-8"))
    parts = table["both"] | table[product]
    sections = ["Coinless, and the work of others that comes with it"]
    for name, part in parts.items():
        lines = [name, part["notice"]]
        lines += [f"{key.title()}: {part[key]}" for key in ("licence", "source") if key in part]
        sections.append("\n    ".join(lines))
    for licence in sorted({part["licence"] for part in parts.values() if "licence" in part}):
        text = (FOLDER / f"{licence}.txt").read_text(encoding="utf-8")
        sections += [f"{_RULE}\nLicence: {licence}\n{_RULE}", text.strip("\n")]
    return "\n\n".join(sections) + "\n"
