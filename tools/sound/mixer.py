"""Mixes notes into a finished effect or loop, with echo, at a standard loudness."""

import math
from dataclasses import replace
from functools import cache

import numpy as np

from tools.sound.score import Effect, Note, Sound, Tune
from tools.sound.synth import RATE, Samples, play

# Decibels from full scale. The peak leaves room for the encoder to overshoot.
EFFECT_LOUDNESS = -15
TUNE_LOUDNESS = -24
PEAK = -4

LOUDNESS_WINDOW = 0.05
ECHOES = 3
EFFECT_ECHO_DELAY = 0.07
TUNE_ECHOES_IN_A_BAR = 4
OPENING_SILENCE = 0.004
CLOSING_SILENCE = 0.04


def render(sound: Sound) -> Samples:
    return _render_effect(sound) if isinstance(sound, Effect) else _render_tune(sound)


def loudness(samples: Samples) -> float:
    """The RMS level of the loudest twentieth of a second, in decibels from full scale."""
    window = round(LOUDNESS_WINDOW * RATE)
    energy = np.cumsum(np.pad(samples, window) ** 2)
    return 10 * math.log10((energy[window:] - energy[:-window]).max() / window)


def peak(samples: Samples) -> float:
    """The largest sample, in decibels from full scale."""
    return 20 * math.log10(np.abs(samples).max())


def _render_effect(effect: Effect) -> Samples:
    # Vorbis smears a sound in time, so only silence makes a file begin and end at zero.
    silence = round(OPENING_SILENCE * RATE), round(CLOSING_SILENCE * RATE)
    samples = np.pad(_mix(effect.notes, EFFECT_ECHO_DELAY), silence)
    return _levelled(samples, EFFECT_LOUDNESS + effect.level)


def _render_tune(tune: Tune) -> Samples:
    samples = _mix(tune.notes, tune.bar_length / TUNE_ECHOES_IN_A_BAR)
    size = round(tune.bars * tune.bar_length * RATE)
    # Echoes that outlast the last bar wrap round to the first.
    laps = np.pad(samples, (0, -len(samples) % size)).reshape(-1, size)
    return _levelled(laps.sum(axis=0), TUNE_LOUDNESS)


def _mix(notes: tuple[Note, ...], echo_delay: float) -> Samples:
    clips, played = [], cache(play)  # A tune has the same few notes many times over.
    for note in notes:
        clip = played(replace(note, start=0))
        for repeat in range(1 + ECHOES if note.voice.echo else 1):
            start = round((note.start + repeat * echo_delay) * RATE)
            clips.append((start, clip * note.voice.echo**repeat))
    samples = np.zeros(max(start + len(clip) for start, clip in clips))
    for start, clip in clips:
        samples[start : start + len(clip)] += clip
    return samples


def _levelled(samples: Samples, target: float) -> Samples:
    gain = min(target - loudness(samples), PEAK - peak(samples))
    return samples * math.pow(10, gain / 20)
