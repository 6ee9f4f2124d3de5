"""Where the sprites, sounds and levels are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent

# A wheel carries the project's data inside the package. A checkout and the site keep it beside.
ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent
ASSETS = ROOT / "assets"


def read_asset(path: str) -> str:
    return (ASSETS / path).read_text(encoding="utf-8")
