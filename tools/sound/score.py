"""What a score is made of: voices playing notes, gathered into effects and tunes."""

from dataclasses import dataclass


class ScoreError(Exception):
    """A mistake in a score. The message says where it is."""


@dataclass(frozen=True)
class Voice:
    """An instrument. docs/sound.md gives the meaning and unit of each setting."""

    wave: str
    duty: float
    volume: float
    gate: float
    decay: float
    sustain: float
    slide: float
    vibrato: float
    echo: float


@dataclass(frozen=True)
class Note:
    """Times are in seconds. Pitches are MIDI numbers, and more than one makes an arpeggio."""

    voice: Voice
    pitches: tuple[float, ...]
    start: float
    length: float


@dataclass(frozen=True)
class Effect:
    """A sound that plays once, `level` decibels from the usual loudness."""

    name: str
    notes: tuple[Note, ...]
    level: float


@dataclass(frozen=True)
class Tune:
    """A sound that loops after `bars` bars, each of which lasts `bar_length` seconds."""

    name: str
    notes: tuple[Note, ...]
    bars: int
    bar_length: float


Sound = Effect | Tune
