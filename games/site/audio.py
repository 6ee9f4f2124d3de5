"""The site's sounds and tunes, each as Ogg Vorbis and as MP3. A browser fetches one kind."""

from pathlib import Path

from games.core.assets import ASSETS
from games.hosts.ogg import length_seconds
from games.site.node import WEB
from games.site.staging import AUDIO_FOLDERS, files_under

ENCODINGS = {"ogg": ASSETS, "mp3": WEB / "mp3"}
PROBE = "probe.ogg"
"""The page decodes this to find out which kind it needs."""


def audio_files() -> dict[str, Path]:
    """Each file, by its place in a build's folder."""
    files = {
        f"{name}.{encoding}": folder / f"{name}.{encoding}"
        for encoding, folder in ENCODINGS.items()
        for name in (f"{kind}/{name}" for kind in AUDIO_FOLDERS for name in names(kind))
    }
    oggs = (path for path in files.values() if path.suffix == ".ogg")
    return files | {PROBE: min(oggs, key=lambda path: path.stat().st_size)}


def names(kind: str) -> list[str]:
    """What the host calls the files in `assets/sounds` or `assets/music`."""
    oggs = (path for path in files_under(ASSETS / kind) if path.suffix == ".ogg")
    return [path.relative_to(ASSETS / kind).with_suffix("").as_posix() for path in oggs]


def tune_seconds() -> dict[str, float]:
    """The true length of each tune, which an MP3 does not tell."""
    return {name: length_seconds(ASSETS / "music" / f"{name}.ogg") for name in names("music")}
