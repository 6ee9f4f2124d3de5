"""Where each sound's Ogg file lives, and whether it still matches its table."""

import hashlib
from pathlib import Path

import soundfile  # type: ignore[import-untyped]

from tools.sound.mixer import render
from tools.sound.reader import read_score
from tools.sound.score import Effect, ScoreError, Sound
from tools.sound.synth import RATE

SCORES = Path(__file__).parent / "scores"
ASSETS = Path(__file__).parents[2] / "assets"

# From 0 (largest and best) to 1 (smallest).
EFFECT_COMPRESSION = 0.5
TUNE_COMPRESSION = 0.9


def read_groups(scores: Path, assets: Path, groups: list[str]) -> dict[Path, Sound]:
    """The sounds of the named groups, or of all when none is named, by the file that holds each."""
    known = sorted(path.stem for path in scores.glob("*.toml"))
    for group in groups:
        if group not in known:
            raise ScoreError(f"there is no group {group!r}; the groups are {', '.join(known)}")
    sounds: dict[Path, Sound] = {}
    for group in sorted(set(groups or known)):
        for sound in read_score(scores / f"{group}.toml"):
            folder = assets / "sounds" / group if isinstance(sound, Effect) else assets / "music"
            path = folder / f"{sound.name}.ogg"
            if path in sounds:
                raise ScoreError(f"{group}.toml: another group has a tune named {sound.name!r}")
            sounds[path] = sound
    return sounds


def is_current(path: Path, sound: Sound) -> bool:
    """Whether the file was rendered from exactly these notes.

    The bytes cannot tell, because every Ogg stream gets a random serial number. So each file
    carries a fingerprint of its notes as a comment.
    """
    try:
        with soundfile.SoundFile(path) as ogg:
            return bool(ogg.comment == fingerprint(sound))
    except soundfile.LibsndfileError:
        return False


def write(path: Path, sound: Sound) -> None:
    samples = render(sound)
    compression = EFFECT_COMPRESSION if isinstance(sound, Effect) else TUNE_COMPRESSION
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, channels=1, compression_level=compression) as ogg:
        ogg.comment = fingerprint(sound)
        # The encoder puts a whole write on the stack, so a tune goes in a second at a time.
        for start in range(0, len(samples), RATE):
            ogg.write(samples[start : start + RATE])


def fingerprint(sound: Sound) -> str:
    return hashlib.sha256(repr(sound).encode()).hexdigest()[:16]
