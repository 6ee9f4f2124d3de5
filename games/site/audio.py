"""The site's sounds and tunes, each as Ogg Vorbis and as MP3. A browser fetches one kind."""

import struct
from pathlib import Path

from games.core.assets import ASSETS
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
    return {name: _seconds(ASSETS / "music" / f"{name}.ogg") for name in names("music")}


def _seconds(ogg: Path) -> float:
    """The first page of an Ogg file has the sample rate, and the last has the count of samples."""
    data = ogg.read_bytes()
    (rate,) = struct.unpack_from("<I", data, data.index(b"\x01vorbis") + 12)
    (samples,) = struct.unpack_from("<Q", data, data.rindex(b"OggS\x00") + 6)
    return round(float(samples / rate), 6)
