"""The MP3 twin of each sound, for browsers that decode no Ogg Vorbis."""

from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped]

from tools.sound.files import ASSETS, fingerprint
from tools.sound.mixer import render
from tools.sound.score import Effect, Sound
from tools.sound.synth import RATE

TWINS = ASSETS.parent / "web" / "mp3"
"""They are kept with the page, so that the packed apps and pygbag's archive go without."""
MARGIN_SECONDS = 0.2
"""How much of a tune's end comes before it, and of its start after it. As in page/encoding.js.

An encoder pads a file with silence, which only some decoders remove. With these margins, a loop
of the tune's length is whole wherever the padding has moved it to.
"""

# From 0 (largest and best) to 1 (smallest).
EFFECT_COMPRESSION = 0.6
TUNE_COMPRESSION = 0.95


def twin_of(ogg: Path, assets: Path = ASSETS, twins: Path = TWINS) -> Path:
    return twins / ogg.relative_to(assets).with_suffix(".mp3")


def write_twin(path: Path, sound: Sound) -> None:
    samples, compression = render(sound), EFFECT_COMPRESSION
    if not isinstance(sound, Effect):
        samples = np.pad(samples, round(MARGIN_SECONDS * RATE), mode="wrap")
        compression = TUNE_COMPRESSION
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(
        path, "w", RATE, channels=1, compression_level=compression, bitrate_mode="VARIABLE"
    ) as mp3:
        mp3.comment = fingerprint(sound)
        mp3.write(samples)
