"""The sound chip: turns one note into samples."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from tools.sound.score import Note, Voice

Samples = NDArray[np.float64]

RATE = 22_050  # Half the desktop mixer's rate. At uneven ratios SDL drops samples.
ATTACK = 0.003
RELEASE = 0.008
ARPEGGIO_RATE = 30
VIBRATO_RATE = 6
VIBRATO_ONSET = 0.25
HIGHEST_HARMONIC = 10_000
CYCLE_SIZE = 4096
NOISE_STEPS_IN_A_CYCLE = 8


def play(note: Note) -> Samples:
    """The note alone, beginning and ending at zero."""
    voice = note.voice
    length = max(note.length * voice.gate, ATTACK + RELEASE)
    time = np.arange(round(length * RATE), dtype=np.float64) / RATE
    frequency = 440 * 2 ** ((_pitch(note, time) - 69) / 12)
    return voice.volume * _envelope(voice, time) * _oscillate(voice, frequency)


def _pitch(note: Note, time: Samples) -> Samples:
    arpeggio = np.take(note.pitches, (time * ARPEGGIO_RATE).astype(int), mode="wrap")
    slide = note.voice.slide * time / time[-1]
    wobble = np.sin(2 * np.pi * VIBRATO_RATE * time) * np.minimum(time / VIBRATO_ONSET, 1)
    return np.asarray(arpeggio + slide + note.voice.vibrato * wobble)


def _envelope(voice: Voice, time: Samples) -> Samples:
    body = voice.sustain + (1 - voice.sustain) * 0.5 ** (time / voice.decay)
    edges = np.minimum(time / ATTACK, (time[-1] - time) / RELEASE)
    return np.asarray(body * np.minimum(edges, 1))


def _oscillate(voice: Voice, frequency: Samples) -> Samples:
    cycles = np.cumsum(frequency) / RATE
    if voice.wave == "noise":
        return np.take(_noise(), (cycles * NOISE_STEPS_IN_A_CYCLE).astype(int), mode="wrap")
    harmonics = max(1, int(HIGHEST_HARMONIC / frequency.max()))
    cycle = _cycle(voice.wave, voice.duty, harmonics)
    return np.interp(cycles % 1 * CYCLE_SIZE, np.arange(CYCLE_SIZE + 1), np.append(cycle, cycle[0]))


@cache
def _cycle(wave: str, duty: float, harmonics: int) -> Samples:
    """One cycle of a wave, with its harmonics faded out so that it neither aliases nor rings."""
    phase = np.arange(CYCLE_SIZE) / CYCLE_SIZE
    shape = np.where(phase < duty, 1.0, -1.0) if wave == "pulse" else 4 * abs(phase - 0.5) - 1
    spectrum = np.fft.rfft(shape - shape.mean())[: harmonics + 1]
    fade = np.sinc(np.arange(len(spectrum)) / (harmonics + 1))
    return np.fft.irfft(spectrum * fade, CYCLE_SIZE)


@cache
def _noise() -> Samples:
    """The whole run of a 15-bit shift register, which is how sound chips made noise."""
    register = 0x5A3C
    levels = []
    for _ in range(2**15 - 1):
        levels.append(1.0 if register & 1 else -1.0)
        register = register >> 1 | ((register ^ register >> 1) & 1) << 14
    return np.array(levels)
